#pragma once

#include "core/base/id.h"
#include "core/image/color.h"
#include "core/image/texture.h"
#include "core/material/rule.h"

#include <array>
#include <bitset>

namespace daub {

using LayerId = Id<struct LayerTag>;

/// The coordinates that a layer's texture repeats through.
enum class Tiling {
    Auto,      ///< For each smooth region: its UVs if they are fit for tiling, or else planar or triplanar.
    Uv,        ///< TEXCOORD_0.
    Planar,    ///< A projection onto the face.
    Triplanar, ///< Projections along the world's three axes, each where the surface faces it.
};

/// The names of the tilings in scripts and projects.
inline constexpr std::array tilingNames{"auto", "uv", "planar", "triplanar"};

/// Which way a normal map's green points: up the image, or down it.
enum class NormalFormat { OpenGl, DirectX };
inline constexpr std::array normalFormatNames{"gl", "dx"};

enum class AlphaMeaning { Opacity, Height, Unused };
inline constexpr std::array alphaMeaningNames{"opacity", "height", "unused"};

/// How a layer's colour is combined with the colour under it.
enum class BlendMode { Normal, Multiply, Overlay };
inline constexpr std::array blendModeNames{"normal", "multiply", "overlay"};

/// What a layer can change. Occlusion and height go with the normals.
enum class LayerChannel { Color, Normal, Roughness, Metallic, Emission };
inline constexpr std::array layerChannelNames{"color", "normal", "roughness", "metallic", "emission"};
/// A bit for each LayerChannel.
using LayerChannels = std::bitset<layerChannelNames.size()>;

inline LayerChannels channelsOf(std::initializer_list<LayerChannel> list)
{
    LayerChannels channels;
    for (const LayerChannel channel : list)
        channels.set(std::size_t(channel));
    return channels;
}

/// The linear light of an emission colour, which is in sRGB and fades with its alpha.
inline glm::vec3 glowOf(glm::dvec4 emission, double strength)
{
    return glm::vec3(linearFromSrgb(glm::vec4(emission))) * float(emission.a * strength);
}

/// A single-channel map: one channel of an image, which other maps may share.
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
    static constexpr double maxEmissionStrength = 1000;

    LayerId id;
    QString name;
    TexturePtr texture;  ///< The colour map. Without one, the layer is its flat colour.
    glm::dvec4 color{1}; ///< sRGB. It tints the texture, and its alpha fades the layer.
    double opacity = 1;
    double roughness = 0.8; ///< Multiplies roughnessMap, as `metallic` multiplies metallicMap.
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
    double sizeMetres = 0; ///< The size of one repeat. 0 means one UV unit, or one metre in a projection.
    Tiling tiling = Tiling::Auto;
    double rotationDegrees = 0; ///< Anticlockwise.
    glm::dvec2 offset{0};       ///< In repeats.
    double variation = 0;       ///< How much the texture is shifted from place to place, to hide that it repeats.

    BlendMode blend = BlendMode::Normal;
    LayerChannels channels = LayerChannels().set();
    double hueDegrees = 0;
    double saturation = 1;
    double brightness = 1;
    double contrast = 1;
    glm::dvec2 roughnessRange{0, 1}; ///< What black and white mean in roughnessMap.
    glm::dvec4 emission{0, 0, 0, 1}; ///< sRGB. It multiplies emissionMap, and its alpha fades the glow.
    TexturePtr emissionMap;
    double emissionStrength = 1;
    bool liesOverDecals = false; ///< If this is set, it is set for all higher layers too.

    bool isHidden = false; ///< A hidden layer is neither shown nor exported, and cannot be painted.
    bool isLocked = false; ///< A locked layer cannot be painted.

    std::vector<Rule> rules; ///< Without rules, the layer lies only where paths and hand paint put it.

    bool operator==(const Layer&) const = default;

    /// Whether this is a complete layer, such as a preset or a saved layer, rather than only a set of maps.
    bool isWhole() const { return id != LayerId(); }
    bool changes(LayerChannel channel) const { return channels[std::size_t(channel)]; }
    /// The linear light that multiplies emissionMap.
    glm::vec3 glow() const { return glowOf(emission, changes(LayerChannel::Emission) ? emissionStrength : 0); }
    bool glows() const { return glow() != glm::vec3(0); }
    /// Whether it takes the place of all that is under it, where it shows fully.
    bool replacesAll() const { return blend == BlendMode::Normal && channels.all(); }
    bool adjustsColor() const { return hueDegrees != 0 || saturation != 1 || brightness != 1 || contrast != 1; }
    /// Whether it does more than put its maps, as they are, in the place of what is under it.
    bool hasEffects() const
    {
        return !replacesAll() || adjustsColor() || roughnessRange != glm::dvec2(0, 1) || glows();
    }
    bool hasHeights() const { return heightMap.image || (texture && alphaIs == AlphaMeaning::Height); }
    /// Whether the texture is seamless where the UVs jump by a whole number.
    bool repeatsWithUvs() const
    {
        return sizeMetres == 0 && scale == std::round(scale) && rotationDegrees == 0 && variation == 0;
    }
    /// The rotation and scale from a projection's coordinates to the texture's, at `repeats` repeats per unit.
    glm::dmat2 turn(double repeats) const
    {
        const double radians = glm::radians(rotationDegrees);
        return glm::dmat2(std::cos(radians), std::sin(radians), -std::sin(radians), std::cos(radians)) * repeats;
    }
    /// The linear colour that multiplies the texture.
    glm::vec4 tint() const { return linearFromSrgb(glm::vec4(color * glm::dvec4(1, 1, 1, opacity))); }
    /// Sets emissionMap. Under the usual black, a new map would not show, so the colour then becomes white.
    void setEmissionMap(const TexturePtr& map)
    {
        if (map && glm::dvec3(emission) == glm::dvec3(0))
            emission = glm::dvec4(1);
        else if (!map && emissionMap && emission == glm::dvec4(1))
            emission = Layer().emission;
        emissionMap = map;
    }
    /// Pointers to all of a layer's image members, including those that are null.
    template <class Self>
    static auto imagesOf(Self& layer)
    {
        return std::array{&layer.texture,           &layer.normalMap,          &layer.roughnessMap.image,
                          &layer.metallicMap.image, &layer.occlusionMap.image, &layer.heightMap.image,
                          &layer.emissionMap};
    }
};

} // namespace daub
