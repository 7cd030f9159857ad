#include "core/material/layer_properties.h"

#include "core/base/overloaded.h"

namespace daub {

namespace {

template <auto Member>
LayerProperty::Choice choiceOf(std::span<const char* const> names, std::vector<const char*> labels)
{
    return {
        [](const Layer& layer) { return std::size_t(layer.*Member); },
        [](Layer& layer, std::size_t index) { layer.*Member = std::remove_cvref_t<decltype(layer.*Member)>(index); },
        names, std::move(labels)};
}

} // namespace

bool LayerProperty::isDefaultIn(const Layer& layer) const
{
    static const Layer usual;
    return std::visit(Overloaded{[&](const Choice& choice) { return choice.get(layer) == choice.get(usual); },
                                 [&](const auto& other) { return layer.*other.member == usual.*other.member; }},
                      type);
}

const std::vector<LayerProperty>& layerProperties()
{
    using Number = LayerProperty::Number;
    using Channel = LayerProperty::Channel;
    using Page = LayerProperty::Page;
    using enum Number::Unit;
    using enum LayerProperty::Recorded;
    static const std::vector<LayerProperty> properties{
        {"color", LayerProperty::Color{&Layer::color}, Page::Look, QT_TRANSLATE_NOOP("Tr", "Tint"),
         QT_TRANSLATE_NOOP("Tr", "Multiplies the texture. Its alpha fades the layer."), Always},
        {"opacity", Number{&Layer::opacity}, Page::Look, QT_TRANSLATE_NOOP("Tr", "Opacity")},
        {"softness", Number{&Layer::softness}, Page::Look, QT_TRANSLATE_NOOP("Tr", "Softness"),
         QT_TRANSLATE_NOOP("Tr", "At 0 the layer has a crisp edge at half weight. More lets it fade."), UnlessDefault},
        {"heightBlend", Number{&Layer::heightBlend}, Page::Look, QT_TRANSLATE_NOOP("Tr", "By height"),
         QT_TRANSLATE_NOOP("Tr",
                           "Thin paint fills the hollows under it first. Without a height map, the edge is broken up."),
         UnlessDefault, "height_blend"},
        {"roughness", Number{&Layer::roughness}, Page::Look, QT_TRANSLATE_NOOP("Tr", "Roughness"),
         QT_TRANSLATE_NOOP("Tr", "From glossy to matt"), Always},
        {"metallic", Number{&Layer::metallic}, Page::Look, QT_TRANSLATE_NOOP("Tr", "Metal"), "", UnlessDefault},
        {"normalStrength", Number{&Layer::normalStrength, 0, 4}, Page::Look, QT_TRANSLATE_NOOP("Tr", "Relief"),
         QT_TRANSLATE_NOOP("Tr", "The strength of the normal map"), UnlessDefault, "normal_strength"},

        {"blend",
         choiceOf<&Layer::blend>(blendModeNames, {QT_TRANSLATE_NOOP("Tr", "Cover"), QT_TRANSLATE_NOOP("Tr", "Multiply"),
                                                  QT_TRANSLATE_NOOP("Tr", "Overlay")}),
         Page::Effects, QT_TRANSLATE_NOOP("Tr", "Blend"),
         QT_TRANSLATE_NOOP(
             "Tr", "Multiply darkens what is under the layer. Overlay lightens or darkens it, and keeps its pattern."),
         UnlessDefault},
        {"channels", LayerProperty::Channels{&Layer::channels}, Page::Effects, QT_TRANSLATE_NOOP("Tr", "Changes"),
         QT_TRANSLATE_NOOP("Tr", "What is not ticked stays as it is under the layer"), UnlessDefault},
        {"hue", Number{&Layer::hueDegrees, -360, 360, Degrees}, Page::Effects, QT_TRANSLATE_NOOP("Tr", "Hue"), "",
         UnlessDefault},
        {"saturation", Number{&Layer::saturation, 0, 10, Strength}, Page::Effects,
         QT_TRANSLATE_NOOP("Tr", "Saturation"), "", UnlessDefault},
        {"brightness", Number{&Layer::brightness, 0, 10, Strength}, Page::Effects,
         QT_TRANSLATE_NOOP("Tr", "Brightness"), "", UnlessDefault},
        {"contrast", Number{&Layer::contrast, 0, 10, Strength}, Page::Effects, QT_TRANSLATE_NOOP("Tr", "Contrast"), "",
         UnlessDefault},
        {"emission", LayerProperty::Color{&Layer::emission}, Page::Effects, QT_TRANSLATE_NOOP("Tr", "Glow"),
         QT_TRANSLATE_NOOP("Tr", "The light that the layer gives off. Black is none."), UnlessDefault},
        {"emissionStrength", Number{&Layer::emissionStrength, 0, Layer::maxEmissionStrength, Strength}, Page::Effects,
         QT_TRANSLATE_NOOP("Tr", "Its strength"), "", UnlessDefault, "emission_strength"},
        {"overDecals", LayerProperty::Flag{&Layer::liesOverDecals}, Page::None, "", "", UnlessDefault, "over_decals"},

        {"tiling",
         choiceOf<&Layer::tiling>(tilingNames,
                                  {QT_TRANSLATE_NOOP("Tr", "Automatic"), QT_TRANSLATE_NOOP("Tr", "Mesh UVs"),
                                   QT_TRANSLATE_NOOP("Tr", "Planar"), QT_TRANSLATE_NOOP("Tr", "Triplanar")}),
         Page::Tiling, QT_TRANSLATE_NOOP("Tr", "Tiling"),
         QT_TRANSLATE_NOOP("Tr", "Automatic takes the mesh's UVs where they are fit for tiling. Elsewhere it is planar "
                                 "on flat faces, and triplanar on curved ones.")},
        {"scale", Number{&Layer::scale, Layer::minScale, Layer::maxScale, Factor}, Page::None, "", "", UnlessDefault,
         "uv_scale"},
        {"size", Number{&Layer::sizeMetres, 0, 1000, Metres}, Page::Tiling, QT_TRANSLATE_NOOP("Tr", "Size"),
         QT_TRANSLATE_NOOP("Tr", "Of one repeat of the texture"), UnlessDefault},
        {"rotation", Number{&Layer::rotationDegrees, -360, 360, Degrees}, Page::Tiling,
         QT_TRANSLATE_NOOP("Tr", "Rotation"), "", UnlessDefault},
        {"offset", LayerProperty::Pair{&Layer::offset}, Page::Tiling, QT_TRANSLATE_NOOP("Tr", "Offset"),
         QT_TRANSLATE_NOOP("Tr", "Across and down, in repeats"), UnlessDefault},
        {"variation", Number{&Layer::variation}, Page::Tiling, QT_TRANSLATE_NOOP("Tr", "Variation"),
         QT_TRANSLATE_NOOP("Tr", "Hides that the texture repeats. It suits rock and grass, but not bricks."),
         UnlessDefault},

        {"texture", LayerProperty::Image{&Layer::texture}, Page::Maps, QT_TRANSLATE_NOOP("Tr", "Colour")},
        {"alphaIs",
         choiceOf<&Layer::alphaIs>(alphaMeaningNames,
                                   {QT_TRANSLATE_NOOP("Tr", "Opacity"), QT_TRANSLATE_NOOP("Tr", "Height"),
                                    QT_TRANSLATE_NOOP("Tr", "Unused")}),
         Page::Maps, QT_TRANSLATE_NOOP("Tr", "Its alpha")},
        {"normalMap", LayerProperty::Image{&Layer::normalMap}, Page::Maps, QT_TRANSLATE_NOOP("Tr", "Normal")},
        {"normalFormat", choiceOf<&Layer::normalFormat>(normalFormatNames, {"OpenGL", "DirectX"}), Page::Maps,
         QT_TRANSLATE_NOOP("Tr", "Its format"),
         QT_TRANSLATE_NOOP("Tr", "If bumps seem lit from below, choose the other.")},
        {"roughnessMap", Channel{&Layer::roughnessMap}, Page::Maps, QT_TRANSLATE_NOOP("Tr", "Roughness")},
        {"roughnessRange", LayerProperty::Pair{&Layer::roughnessRange, 0, 1}, Page::Maps,
         QT_TRANSLATE_NOOP("Tr", "Its range"),
         QT_TRANSLATE_NOOP(
             "Tr",
             "The roughness of the map's black, and of its white. Raise the first if the layer looks like plastic."),
         UnlessDefault, "roughness_range"},
        {"metallicMap", Channel{&Layer::metallicMap}, Page::Maps, QT_TRANSLATE_NOOP("Tr", "Metal")},
        {"occlusionMap", Channel{&Layer::occlusionMap}, Page::Maps, QT_TRANSLATE_NOOP("Tr", "Occlusion")},
        {"heightMap", Channel{&Layer::heightMap}, Page::Maps, QT_TRANSLATE_NOOP("Tr", "Height")},
        {"emissionMap", LayerProperty::Image{&Layer::emissionMap}, Page::Maps, QT_TRANSLATE_NOOP("Tr", "Glow")}};
    return properties;
}

} // namespace daub
