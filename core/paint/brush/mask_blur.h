#pragma once

#include "core/paint/paint.h"

namespace daub {

/// A blurred snapshot of a layer's weights. The blur reaches across faces and objects.
class MaskBlur {
public:
    /// `level` and `visibility` must outlive this.
    MaskBlur(const Level& level, const Visibility& visibility, const Paint& paint, LayerId layer, double reachMetres);

    /// The blurred weights of one tile. `triangle` is any of the face's triangles in or near the tile.
    Mask::Tile tile(const FaceMap& map, TileIndex index, const MappedTriangle& triangle) const;

private:
    /// The unblurred weight at `texel`, which may lie on a neighbouring face. None where there is no surface.
    std::optional<float> weightAt(const FaceMap& map, glm::dvec2 texel, const MappedTriangle& triangle) const;
    float weightOn(FaceId face, glm::dvec3 point) const;

    const Level& m_level;
    const Visibility& m_visibility;
    double m_reachMetres;
    std::map<FaceId, std::pair<FaceMapPtr, Mask>> m_masks;
};

} // namespace daub
