#pragma once

#include "core/base/id.h"
#include "core/image/color.h"
#include "core/image/texture.h"
#include "core/material/rule.h"

#include <array>

namespace daub {

using LayerId = Id<struct LayerTag>;

/// The coordinates that a layer's texture repeats through.
enum class Tiling {
    Auto,      ///< For each smooth region: its UVs if they are fit for tiling, or else planar or triplanar.
    Uv,        ///< TEXCOORD_0.
    Planar,    ///< A projection onto the face.
    Triplanar, ///< Projections along the world's three axes, each where the surface faces it.
};

/// As scripts and projects spell them.
inline constexpr std::array tilingNames{"auto", "uv", "planar", "triplanar"};

/// Which way a normal map's green points: up the image, or down it.
enum class NormalFormat { OpenGl, DirectX };
inline constexpr std::array normalFormatNames{"gl", "dx"};

enum class AlphaMeaning { Opacity, Height, Unused };
inline constexpr std::array alphaMeaningNames{"opacity", "height", "unused"};

inline constexpr std::array channelNames{"r", "g", "b", "a"};

/// A map of one number, which may share its image with others.
struct ChannelMap {
    TexturePtr image;
    int channel = 0;
    bool isInverted = false;

    bool operator==(const ChannelMap&) const = default;
};

/// A level has any number of layers, but one face shows at most this many.
inline constexpr std::size_t maxLayersPerFace = 8;

/// A material that can be painted anywhere on the level.
struct Layer {
    static constexpr double minScale = 0.001;
    static constexpr double maxScale = 1000;

    LayerId id;
    QString name;
    TexturePtr texture;  ///< With none, the layer is its flat colour.
    glm::dvec4 color{1}; ///< sRGB. It tints the texture, and its alpha fades the layer.
    double opacity = 1;
    double roughness = 0.8; ///< It multiplies its map, and so does `metallic`.
    double metallic = 0;
    double softness = 0;    ///< From a crisp edge at half weight (0) to a fade over all weights (1).
    double heightBlend = 0; ///< How far heights shift the edge.

    AlphaMeaning alphaIs = AlphaMeaning::Opacity;
    TexturePtr normalMap;
    NormalFormat normalFormat = NormalFormat::OpenGl;
    double normalStrength = 1;
    ChannelMap roughnessMap;
    ChannelMap metallicMap;
    ChannelMap occlusionMap;
    ChannelMap heightMap;

    double scale = 1;      ///< 2 repeats the texture twice as often.
    double sizeMetres = 0; ///< Of one repeat. At 0 that is one unit of the UVs, or a metre in a projection.
    Tiling tiling = Tiling::Auto;
    double rotationDegrees = 0; ///< Anticlockwise.
    glm::dvec2 offset{0};       ///< In repeats.
    double variation = 0;       ///< How much the texture is shifted from place to place, to hide that it repeats.

    bool isHidden = false; ///< It is neither shown nor exported, and takes no paint.
    bool isLocked = false; ///< It takes no paint.

    std::vector<Rule> rules; ///< With none, it lies only where paths and hand paint put it.

    bool operator==(const Layer&) const = default;

    /// Whether it has all its settings, as a preset and a saved layer do, and is more than a set of maps.
    bool isWhole() const { return id != LayerId(); }
    bool hasHeights() const { return heightMap.image || (texture && alphaIs == AlphaMeaning::Height); }
    /// Whether a jump of the UVs by a whole number leaves its texture as it is.
    bool repeatsWithUvs() const
    {
        return sizeMetres == 0 && scale == std::round(scale) && rotationDegrees == 0 && variation == 0;
    }
    /// From a projection's coordinates to the texture's, at so many repeats in one unit.
    glm::dmat2 turn(double repeats) const
    {
        const double radians = glm::radians(rotationDegrees);
        return glm::dmat2(std::cos(radians), std::sin(radians), -std::sin(radians), std::cos(radians)) * repeats;
    }
    /// The linear colour that multiplies the texture.
    glm::vec4 tint() const { return linearFromSrgb(glm::vec4(color * glm::dvec4(1, 1, 1, opacity))); }
    /// The places of all its images, those that are null too.
    template <class Self>
    static auto imagesOf(Self& layer)
    {
        return std::array{&layer.texture,           &layer.normalMap,          &layer.roughnessMap.image,
                          &layer.metallicMap.image, &layer.occlusionMap.image, &layer.heightMap.image};
    }
};

} // namespace daub
