#pragma once

#include "core/paint/tiled_image.h"

namespace daub {

/// The bumps and the roughness of the decals on a face. They count as far as the decals' colour is opaque, so erasing
/// that erases them. Each plane is like a mask, and so travels with the masks to the GPU and into an export.
struct DecalRelief {
    /// A normal's x and y along the canvas, the roughness times the share of the decals that has one, and that share.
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
