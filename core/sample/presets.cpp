#include "core/sample/presets.h"

#include "core/level/backdrops.h"
#include "core/level/terrain.h"
#include "core/material/packed_maps.h"
#include "core/sample/builtin_textures.h"

namespace daub {

namespace {

double spanOf(const Box3& bounds)
{
    return std::hypot(bounds.size().x, bounds.size().z);
}

QStringList objectNamesOf(const Level& level, const std::set<SurfaceId>& surfaces)
{
    QStringList names;
    for (const SurfaceId id : surfaces)
        names << level.surface(id).name;
    names.removeDuplicates();
    return names;
}

/// Adds a rule that keeps the layer off backdrops, where its patches would only cost memory.
void spareBackdrops(Layer& layer, const Level& level)
{
    if (const QStringList names = objectNamesOf(level, backdropsOf(level)); !names.isEmpty())
        layer.rules.push_back({.kind = RuleKind::Objects, .names = names, .isInverted = true});
}

Layer lookOf(Layer layer, const QString& name, double softness, double heightBlend)
{
    layer.id = {1};
    layer.name = name;
    layer.softness = softness;
    layer.heightBlend = heightBlend;
    layer.sizeMetres = 2;
    layer.variation = layer.normalMap ? 1 : 0;
    return layer;
}

/// A thin layer that uses only the colour map of `grain`, so that the relief under it still shows.
Layer filmOf(BuiltinTexture grain, glm::dvec4 color, double opacity)
{
    return {.texture = builtin(grain).texture,
            .color = color,
            .opacity = opacity,
            .roughness = 0.95,
            .heightMap = builtin(grain).heightMap};
}

/// A layer that only shades what is under it, and changes its roughness. `grain` breaks up its edge.
Layer stainOf(BuiltinTexture grain, BlendMode blend, glm::dvec4 color, double roughness)
{
    return {.color = color,
            .roughness = roughness,
            .heightMap = builtin(grain).heightMap,
            .blend = blend,
            .channels = channelsOf({LayerChannel::Color, LayerChannel::Roughness})};
}

/// Broken faces of what is under it: a little paler, and with a relief of their own.
Layer chips()
{
    Layer layer = stainOf(BuiltinTexture::Rock, BlendMode::Overlay, {0.84, 0.83, 0.81, 1}, 0.9);
    layer.channels.set(std::size_t(LayerChannel::Normal));
    layer.normalMap = builtin(BuiltinTexture::Rock).normalMap;
    layer.normalStrength = 2;
    return layer;
}

/// Level water, through which the ground shows darker.
Layer water()
{
    Layer layer = withMapsOf({.color = {0.55, 0.55, 0.53, 1}, .roughness = 0.03, .blend = BlendMode::Multiply},
                             builtin(BuiltinTexture::Puddle));
    layer.texture = nullptr;
    return layer;
}

} // namespace

Layer presetLook(Preset preset)
{
    switch (preset) {
    case Preset::Cliffs:
        return lookOf(builtin(BuiltinTexture::Rock), Tr::tr("Rock on cliffs"), 0.3, 0.9);
    case Preset::Moss:
        return lookOf(builtin(BuiltinTexture::Moss), Tr::tr("Moss at the foot of walls"), 0.4, 0.9);
    case Preset::Grime:
        return lookOf(stainOf(BuiltinTexture::Earth, BlendMode::Multiply, {0.58, 0.55, 0.5, 1}, 0.95),
                      Tr::tr("Grime in corners"), 1, 0.4);
    case Preset::WornEdges:
        return lookOf(chips(), Tr::tr("Worn edges"), 0.1, 1);
    case Preset::Snow:
        return lookOf(builtin(BuiltinTexture::Snow), Tr::tr("Snow on top"), 0.3, 0.7);
    case Preset::Dust:
        return lookOf(filmOf(BuiltinTexture::Sand, {0.9, 0.92, 0.98, 1}, 0.55), Tr::tr("Dust on top"), 1, 0.6);
    case Preset::Wetness:
        return lookOf(stainOf(BuiltinTexture::Earth, BlendMode::Multiply, {0.76, 0.76, 0.76, 1}, 0.22),
                      Tr::tr("Wetness"), 0.8, 0.5);
    case Preset::Puddles:
        break;
    }
    return lookOf(water(), Tr::tr("Puddles"), 0.25, 0.7);
}

Layer presetLayer(Preset preset, const Level& level)
{
    using enum RuleKind;
    // A town is far larger than a courtyard, but its walls are only somewhat larger, and it is seen from further away.
    constexpr double courtyardMetres = 16;
    const double span = spanOf(boundsWithoutBackdrops(level));
    const double ratio = span / courtyardMetres;
    const double scale = std::clamp(std::pow(ratio, ratio < 1 ? 0.8 : 0.25), 0.1, 4.0);
    const auto sized = [&](double metres) { return std::max(std::round(metres * scale * 100) / 100, 0.01); };

    Layer layer = presetLook(preset);
    switch (preset) {
    case Preset::Cliffs:
        layer.sizeMetres = sized(2.5);
        // Naming the terrains keeps the rock off the roofs of houses.
        if (const QStringList terrains = objectNamesOf(level, terrainsOf(level)); terrains.isEmpty())
            layer.rules = {{.kind = Slope, .range = {75, 115}, .fade = 20}};
        else
            layer.rules = {{.kind = Slope, .range = {42, 180}, .fade = 14}, {.kind = Objects, .names = terrains}};
        break;
    case Preset::Moss:
        layer.rules = {{.kind = Corners, .metres = sized(0.55), .needsFloor = true, .skipsTerrain = true},
                       {.kind = Noise, .metres = sized(0.9), .amount = 0.55, .fade = 0.9}};
        break;
    case Preset::Grime:
        layer.rules = {{.kind = Corners, .metres = sized(0.35), .skipsTerrain = true},
                       {.kind = Noise, .metres = sized(0.7), .seed = 2, .fade = 0.9, .strength = 0.8}};
        break;
    case Preset::WornEdges:
        layer.rules = {{.kind = Edges, .metres = sized(0.09), .skipsTerrain = true},
                       {.kind = Noise, .metres = sized(0.16), .amount = 0.45, .seed = 3, .fade = 0.55}};
        break;
    case Preset::Snow:
        layer.rules = {{.kind = Slope, .range = {0, 32}, .fade = 22}, {.kind = Sky, .fade = sized(0.4)}};
        break;
    case Preset::Dust:
        layer.rules = {{.kind = Slope, .range = {0, 15}, .fade = 30},
                       {.kind = Noise, .metres = sized(2), .seed = 4, .fade = 0.9, .strength = 0.6}};
        break;
    case Preset::Wetness:
        layer.rules = {{.kind = Slope, .range = {0, 20}, .fade = 25},
                       {.kind = Noise, .metres = sized(1.8), .amount = 0.45, .seed = 5, .fade = 0.5}};
        break;
    case Preset::Puddles:
        layer.rules = {{.kind = Slope, .range = {0, 2}},
                       {.kind = Noise, .metres = sized(1.8), .amount = 0.16, .seed = 5, .fade = 0.25},
                       {.kind = Edges, .metres = sized(0.4), .isInverted = true},
                       {.kind = Hollows, .metres = sized(3), .fade = 0.01}};
        break;
    }
    if (preset == Preset::Dust || preset == Preset::Puddles || preset == Preset::Wetness)
        spareBackdrops(layer, level);
    return layer;
}

} // namespace daub
