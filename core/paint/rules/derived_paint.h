#pragma once

#include "core/paint/rules/fields/field_masks.h"

#include <variant>

namespace daub {

/// The paint that one layer's rules, or one path, produce.
struct DerivedPart {
    /// Everything that the part depends on, besides the level.
    struct Source {
        LayerId layer; ///< None for a ribbon.
        std::variant<std::vector<Rule>, Path> shape;
        double texelsPerMetre = 0;

        bool operator==(const Source&) const = default;
    };

    Source source;
    std::map<FaceId, Canvas> canvases; ///< Each has one mask, or a decal layer.
    bool isDraft = false;              ///< Computed coarsely, to be quick.
    int finestLevel = 0;               ///< See FieldMasks::finestLevel.
    bool isTooLarge = false;           ///< A limit was passed, so some or all canvases are missing.

    /// Whether the part uses the same texel grids as the canvases that `paint` has or would have.
    bool fits(const Paint& paint, const Survey& survey) const;
};

DerivedPart derivePart(const DerivedPart::Source& source, const Survey& survey, const Paint& paint, Sharpness sharpness,
                       const Progress& progress);

/// A face's canvas as it is shown: hand paint over derived paint.
struct ComposedCanvas {
    Canvas canvas;
    bool isCrowded = false; ///< Rules or paths would put more layers on the face than it can hold. Hand paint wins.
};

/// The paint that the rules and paths of the visible layers produce on one level. It is never saved. A copy is cheap,
/// and any thread may read it.
class DerivedPaint {
public:
    using Parts = std::vector<std::shared_ptr<const DerivedPart>>;

    /// Starts empty. `level` must outlive this, and every DerivedPaint made from it.
    explicit DerivedPaint(const Level& level) : m_survey(std::make_shared<const Survey>(level)) {}

    /// The derived paint of `paint`. Parts of this one that are still valid are reused.
    DerivedPaint following(const Paint& paint, Sharpness sharpness, const Progress& progress = {}) const;
    bool holdsFor(const Paint& paint, Sharpness sharpness) const;

    const Survey& survey() const { return *m_survey; }
    const Parts& parts() const { return m_parts; }

    /// False if the face's hand paint now uses another texel grid than its derived paint.
    bool fits(const Paint& paint, FaceId face) const;
    /// The face's derived paint, under the hand paint of `paint`.
    ComposedCanvas composed(const Paint& paint, FaceId face) const;
    /// Updates `composed` after only `tiles` of the hand paint have changed. False if it must be composed anew.
    bool recompose(Canvas& composed, const Canvas& hand, const std::set<TileIndex>& tiles) const;

    /// `paint` with its rules and paths turned into hand paint. What does not come out as asked goes to `warnings`.
    Paint flattened(const Paint& paint, Warnings& warnings) const;

    /// Why some derived paint is missing. Empty if it is complete.
    QString refusal(const Paint& paint) const;
    /// A sentence for each part that has been kept coarser than it would need.
    QStringList notes(const Paint& paint) const;

private:
    std::shared_ptr<const DerivedPart> find(const DerivedPart::Source& source, const Paint& paint,
                                            Sharpness sharpness) const;

    std::shared_ptr<const Survey> m_survey;
    Parts m_parts;
    /// All parts merged, by face. These canvases may have any number of masks.
    std::shared_ptr<const std::map<FaceId, Canvas>> m_canvases = std::make_shared<const std::map<FaceId, Canvas>>();
};

/// Throws an Error if rules or a path that `paint` has, and `before` had not, cover more than can be held.
void checkNewRulesAndPaths(const Survey& survey, const Paint& before, const Paint& paint, const Progress& progress);

/// A warning about `faces`, which cannot hold all their layers.
QString describeCrowding(const Level& level, const std::set<FaceId>& faces);

} // namespace daub
