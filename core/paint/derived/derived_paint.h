#pragma once

#include "core/paint/derived/field_masks.h"

#include <variant>

namespace daub {

/// What the rules of one layer give, or what one path does.
struct DerivedPart {
    /// All that it follows from, besides the level.
    struct Source {
        LayerId layer; ///< None for a ribbon.
        std::variant<std::vector<Rule>, Path> shape;
        double texelsPerMetre = 0;

        bool operator==(const Source&) const = default;
    };

    Source source;
    std::map<FaceId, Canvas> canvases; ///< Each has one mask, or a decal layer.
    bool isDraft = false;              ///< It would be sharper with more time.
    int finestLevel = 0;               ///< As in FieldMasks.
    bool isTooLarge = false;           ///< Then it lacks some or all of its canvases.

    /// Whether it lies on the canvases that `paint` has or would have.
    bool fits(const Paint& paint, const Survey& survey) const;
};

DerivedPart derivePart(const DerivedPart::Source& source, const Survey& survey, const Paint& paint, Sharpness sharpness,
                       const Progress& progress);

/// A face as it shows.
struct ComposedCanvas {
    Canvas canvas;
    bool isCrowded = false; ///< Rules or paths would put more layers on it than it can hold. Hand paint goes first.
};

/// What the rules and paths of the layers that show give on one level. It is never saved. A copy is cheap, and any
/// thread may read it.
class DerivedPaint {
public:
    using Parts = std::vector<std::shared_ptr<const DerivedPart>>;

    /// With nothing in it yet. `level` must outlive it and all that follow from it.
    explicit DerivedPaint(const Level& level) : m_survey(std::make_shared<const Survey>(level)) {}

    /// That of `paint`. The parts that still hold are shared.
    DerivedPaint following(const Paint& paint, Sharpness sharpness, const Progress& progress = {}) const;
    bool holdsFor(const Paint& paint, Sharpness sharpness) const;

    const Survey& survey() const { return *m_survey; }
    const Parts& parts() const { return m_parts; }

    /// False if hand paint has come to lie on another canvas than this was worked out for.
    bool fits(const Paint& paint, FaceId face) const;
    /// With the hand paint of `paint`.
    ComposedCanvas composed(const Paint& paint, FaceId face) const;
    /// Brings that up to date, where only `tiles` of the hand paint have changed. False if it must be composed anew.
    bool recompose(Canvas& composed, const Canvas& hand, const std::set<TileIndex>& tiles) const;

    /// `paint` as if all had been painted by hand. What does not come out as asked is added to `warnings`.
    Paint flattened(const Paint& paint, Warnings& warnings) const;

    /// Why some of it is missing. Empty if none is.
    QString refusal(const Paint& paint) const;
    /// A sentence for each part that has been kept coarser than it would need.
    QStringList notes(const Paint& paint) const;

private:
    std::shared_ptr<const DerivedPart> find(const DerivedPart::Source& source, const Paint& paint,
                                            Sharpness sharpness) const;

    std::shared_ptr<const Survey> m_survey;
    Parts m_parts;
    /// All parts together. Each may have any number of masks.
    std::shared_ptr<const std::map<FaceId, Canvas>> m_canvases = std::make_shared<const std::map<FaceId, Canvas>>();
};

/// Throws an Error if rules or a path that `paint` has, and `before` had not, cover more than can be held.
void checkNewRulesAndPaths(const Survey& survey, const Paint& before, const Paint& paint, const Progress& progress);

/// A sentence on the faces that cannot hold all their layers.
QString describeCrowding(const Level& level, const std::set<FaceId>& faces);

} // namespace daub
