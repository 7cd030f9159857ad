#pragma once

#include "core/export/bake/layer_sampler.h"
#include "core/export/export_page.h"
#include "core/image/mip_chain.h"
#include "core/paint/paint.h"

namespace daub {

/// A page with its paint blended in. All images have the page's image size, and are padded beyond the face.
struct BakedPage {
    ColorBitmap color;
    /// Roughness in green and metallic in blue. Empty if both are constant; then the two factors below hold them.
    ColorBitmap metallicRoughness;
    float roughness = 1;
    float metallic = 1;
    bool hasOcclusion = false; ///< The red channel of `metallicRoughness` holds occlusion.
    float glowStrength = 0;    ///< What white stands for in the emission map. 0 if the paint does not glow.
    /// The resampled maps, by their JSON pointer in the material.
    std::map<std::string, ColorBitmap> maps;
};

/// The mips of all images that one bake reads. The level's own maps get theirs on demand.
struct BakeMips {
    MipCache cache;
    std::map<LayerId, LayerMips> ofLayers;
};

inline constexpr const char* colorPlace = "/pbrMetallicRoughness/baseColorTexture";
inline constexpr const char* finishPlace = "/pbrMetallicRoughness/metallicRoughnessTexture";
inline constexpr const char* normalPlace = "/normalTexture";
inline constexpr const char* emissionPlace = "/emissiveTexture";

BakedPage bakePage(const Level& level, const Paint& paint, const ExportPage& page, BakeMips& mips,
                   const Progress& progress = {});

} // namespace daub
