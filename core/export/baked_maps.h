#pragma once

#include "core/paint/pages.h"

namespace daub {

/// What baking does with one of a material's maps, given that TEXCOORD_0 becomes the page's own coordinate.
enum class MapFate {
    Blended,   ///< It is part of what the paint is blended over.
    Resampled, ///< It gets a new image in the page's space.
    Kept,      ///< It uses another UV set.
    Dropped,   ///< Its image cannot be decoded, or its meaning cannot be carried over.
};

MapFate fateOf(const MaterialMap& map);

/// Which of the surface's normals and occlusion the paint on a page changes. Baking blends those, and does not just
/// resample them.
struct BakedRelief {
    bool hasNormals = false;
    bool hasOcclusion = false;

    auto operator<=>(const BakedRelief&) const = default;
    /// Whether `map` goes into those.
    bool takesIn(const MaterialMap& map) const
    {
        return (map.role == MapRole::Normal && hasNormals) || (map.role == MapRole::Occlusion && hasOcclusion);
    }
};

/// Occlusion in another UV set, such as a lightmap's, stays as it is, and leaves no place for that of layers.
BakedRelief reliefOf(const Material& material, const Paint& paint, const PaintedPage& page);

/// Whether roughness or metal may differ from place to place on the baked page.
bool finishMayVary(const Material& material, const Paint& paint, const PaintedPage& page);
/// The most images that baking the page can give.
int mostBakedImages(const Material& material, const Paint& paint, const PaintedPage& page);

} // namespace daub
