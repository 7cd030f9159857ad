#pragma once

#include "core/export/export_plan.h"
#include "core/image/mip_chain.h"

namespace daub {

/// What baking does with one of a material's maps, given that TEXCOORD_0 becomes the page's own coordinate.
enum class MapFate {
    Blended,   ///< It is part of what the paint is blended over.
    Resampled, ///< It gets a new image in the page's space.
    Kept,      ///< It uses another UV set.
    Dropped,   ///< Its image cannot be decoded, or its meaning cannot be carried over.
};

MapFate fateOf(const MaterialMap& map);

/// A page with its paint blended in. All images have the page's image size, and are padded beyond the face.
struct BakedPage {
    ColorBitmap color;
    /// Roughness in green and metallic in blue. Empty if they are the same all over; then the factors hold them.
    ColorBitmap metallicRoughness;
    float roughness = 1;
    float metallic = 1;
    /// The resampled maps, by their place in the material.
    std::map<std::string, ColorBitmap> maps;
};

/// The most images that baking the page can give.
int mostBakedImages(const Material& material, const Paint& paint, const PaintedPage& page);

BakedPage bakePage(const Level& level, const Paint& paint, const ExportPage& page, MipCache& mips,
                   const Progress& progress = {});

} // namespace daub
