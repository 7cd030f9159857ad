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

/// Whether roughness or metal may differ from place to place on the baked page.
bool finishMayVary(const Material& material, const Paint& paint, const PaintedPage& page);
/// The most images that baking the page can give.
int mostBakedImages(const Material& material, const Paint& paint, const PaintedPage& page);

} // namespace daub
