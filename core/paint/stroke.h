#pragma once

#include "core/paint/brush.h"
#include "core/paint/paint.h"

namespace daub {

class BrushSight;

/// One stroke of the brush. Each texel gets the greatest coverage that any part of the path gave it, so opacity does
/// not build up, however slowly the stroke is drawn or often it crosses itself.
class Stroke {
public:
    /// `level` and `paint` must outlive the stroke, and only its own edits may change `paint` meanwhile.
    Stroke(const Level& level, const Paint& paint, LayerId layer, const Brush& brush);

    /// Puts the brush down at `point`, without a line from where it was.
    void dabAt(const SurfacePoint& point);
    /// Sweeps the brush in a straight line to `point`.
    void lineTo(const SurfacePoint& point);

    /// What has changed since the last call.
    PaintEdit takeEdit();
    /// The last edit, which also frees the places of masks that were left empty.
    PaintEdit finish();

    /// The faces that were passed over because they hold all the layers that they can.
    std::size_t fullFaces() const { return m_fullFaces.size(); }

private:
    struct Face {
        Canvas canvas;
        Mask before;
        Mask now;
        std::map<TileIndex, std::vector<Span>> spans;
        bool changed = false;
        bool reported = true;
    };
    struct Segment {
        glm::dvec3 from{};
        glm::dvec3 to{};
    };

    /// `end` is the point of the surface that the brush looks from.
    void sweep(const Segment& segment, const SurfacePoint& end);
    /// Null if the face cannot take this stroke.
    Face* prepare(FaceId id);
    /// The tile's new pixels, if they differ.
    std::optional<Mask::TilePtr> paintTile(const Face& face, TileIndex index, const Segment& segment,
                                           const BrushSight& sight) const;

    const Level& m_level;
    const Paint& m_paint;
    LayerId m_layer;
    Brush m_brush;
    std::optional<glm::dvec3> m_position;
    std::map<FaceId, std::optional<Face>> m_faces;
    std::set<FaceId> m_fullFaces;
};

} // namespace daub
