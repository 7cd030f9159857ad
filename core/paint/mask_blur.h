#pragma once

#include "core/paint/paint.h"

namespace daub {

/// A layer's weights as they were when this was made, blurred. The blur reaches across faces and objects.
class MaskBlur {
public:
    /// `level` and `visibility` must outlive this.
    MaskBlur(const Level& level, const Visibility& visibility, const Paint& paint, LayerId layer, double reachMetres);

    /// `triangle` is any of the face's in or near the tile.
    Mask::Tile tile(const FaceMap& map, TileIndex index, const MappedTriangle& triangle) const;

private:
    /// None where there is no surface.
    std::optional<float> weightAt(const FaceMap& map, glm::dvec2 texel, const MappedTriangle& triangle) const;
    float weightOn(FaceId face, glm::dvec3 point) const;

    const Level& m_level;
    const Visibility& m_visibility;
    double m_reachMetres;
    std::map<FaceId, std::pair<FaceMapPtr, Mask>> m_masks;
};

} // namespace daub
