#pragma once

#include "core/paint/canvas/tiled_image.h"

namespace daub {

/// The normals, roughness and flatness of the decals on a face. They are weighted by the decals' alpha, so erasing the
/// colour erases them too. Each plane is stored as a mask, and goes with the masks to the GPU and into an export.
struct DecalRelief {
    enum Plane {
        TiltX, ///< The normal's x along the canvas.
        TiltY,
        Roughness, ///< Premultiplied by RoughnessShare.
        RoughnessShare,
        Flatness, ///< How far the relief under the decals is hidden. Files leave this plane out while it is blank.
        PlaneCount
    };
    static constexpr std::array<std::uint8_t, PlaneCount> neutral{128, 128, 0, 0, 0};

    std::array<Mask, PlaneCount> planes{Mask(neutral[0]), Mask(neutral[1]), Mask(neutral[2]), Mask(neutral[3]),
                                        Mask(neutral[4])};

    /// The number of planes in a file that has any.
    static constexpr int storedPlanes(bool hasFlatness) { return hasFlatness ? PlaneCount : Flatness; }

    bool isBlank() const { return std::ranges::none_of(planes, &Mask::hasTiles); }
    /// The number of planes that a file needs: none, all, or all but the flatness.
    int neededPlanes() const { return isBlank() ? 0 : storedPlanes(planes[Flatness].hasTiles()); }
    /// The number of planes that a file of only `texels` needs.
    int neededPlanesIn(const Rect& texels) const
    {
        const auto shows = [&](const Mask& plane) {
            bool isFound = false;
            plane.forEachTile([&](TileIndex index, const auto&) {
                isFound = isFound || !index.texels().clippedTo(texels).isEmpty();
            });
            return isFound;
        };
        return std::ranges::any_of(planes, shows) ? storedPlanes(shows(planes[Flatness])) : 0;
    }
};

} // namespace daub
