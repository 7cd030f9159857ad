#pragma once

#include "core/paint/pages.h"

namespace daub {

/// What baking does with one of a material's maps, given that TEXCOORD_0 becomes the page's own coordinate.
enum class MapFate {
    Blended,   ///< The paint is blended over the map.
    Resampled, ///< The map gets a new image in the page's space.
    Kept,      ///< The map uses another UV set, and stays as it is.
    Dropped,   ///< The map cannot be decoded, or its meaning cannot be carried over.
};

MapFate fateOf(const MaterialMap& map);

/// Whether the paint on a page changes the surface's normals, its occlusion and its emission. Baking blends the maps
/// that change, instead of just resampling them.
struct BakedRelief {
    bool hasNormals = false;
    bool hasOcclusion = false;
    bool hasGlow = false;

    auto operator<=>(const BakedRelief&) const = default;
    /// Whether `map` is blended into the baked normals, occlusion or emission.
    bool takesIn(const MaterialMap& map) const
    {
        return (map.role == MapRole::Normal && hasNormals) || (map.role == MapRole::Occlusion && hasOcclusion) ||
               (map.role == MapRole::Emissive && hasGlow);
    }
};

/// A material with occlusion in another UV set, such as a lightmap's, keeps it, and the layers' occlusion is lost.
BakedRelief reliefOf(const Material& material, const Paint& paint, const PaintedPage& page);

/// The emission that white stands for in a baked map: at least 1, and enough for any layer over this material.
float brightestGlow(const Material& material, const Paint& paint);

/// Whether roughness or metal may differ from place to place on the baked page.
bool finishMayVary(const Material& material, const Paint& paint, const PaintedPage& page);
/// The most images that baking the page can give.
int mostBakedImages(const Material& material, const Paint& paint, const PaintedPage& page);

} // namespace daub
