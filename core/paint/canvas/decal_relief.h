#pragma once

#include "core/paint/canvas/tiled_image.h"

namespace daub {

/// The normals and roughness of the decals on a face. They are weighted by the decals' alpha, so erasing the colour
/// erases them too. Each plane is stored as a mask, and goes with the masks to the GPU and into an export.
struct DecalRelief {
    /// The normal's x and y along the canvas, the roughness premultiplied by its weight, and the roughness's weight.
    enum Plane { TiltX, TiltY, Roughness, RoughnessShare, PlaneCount };
    static constexpr std::array<std::uint8_t, PlaneCount> neutral{128, 128, 0, 0};

    std::array<Mask, PlaneCount> planes{Mask(neutral[0]), Mask(neutral[1]), Mask(neutral[2]), Mask(neutral[3])};

    bool isBlank() const { return std::ranges::none_of(planes, &Mask::hasTiles); }
    bool hasTileIn(const Rect& texels) const
    {
        bool isFound = false;
        for (const Mask& plane : planes)
            plane.forEachTile([&](TileIndex index, const auto&) {
                isFound = isFound || !index.texels().clippedTo(texels).isEmpty();
            });
        return isFound;
    }
};

} // namespace daub
