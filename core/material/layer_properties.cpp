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
    using enum LayerProperty::Recorded;
    static const std::vector<LayerProperty> properties{
        {"texture", LayerProperty::Image{&Layer::texture}, QT_TRANSLATE_NOOP("Tr", "Texture")},
        {"color", LayerProperty::Color{&Layer::color}, QT_TRANSLATE_NOOP("Tr", "Tint"),
         QT_TRANSLATE_NOOP("Tr", "Multiplies the texture. Its alpha fades the layer."), Always},
        {"softness", Number{&Layer::softness}, QT_TRANSLATE_NOOP("Tr", "Softness"),
         QT_TRANSLATE_NOOP("Tr", "At 0 the layer has a crisp edge at half weight. More lets it fade."), UnlessDefault},
        {"roughness", Number{&Layer::roughness}, QT_TRANSLATE_NOOP("Tr", "Roughness"),
         QT_TRANSLATE_NOOP("Tr", "From glossy to matt"), Always},
        {"scale", Number{&Layer::scale, Layer::minScale, Layer::maxScale, Number::Unit::Factor},
         QT_TRANSLATE_NOOP("Tr", "Repeat"), QT_TRANSLATE_NOOP("Tr", "2 repeats the texture twice as often"),
         UnlessDefault, "uv_scale"},
        {"tiling",
         choiceOf<&Layer::tiling>(tilingNames,
                                  {QT_TRANSLATE_NOOP("Tr", "Automatic"), QT_TRANSLATE_NOOP("Tr", "Mesh UVs"),
                                   QT_TRANSLATE_NOOP("Tr", "Planar")}),
         QT_TRANSLATE_NOOP("Tr", "Tiling"),
         QT_TRANSLATE_NOOP("Tr", "Planar repeats once a metre, whatever the mesh's UVs. Automatic takes the UVs on "
                                 "faces where they are fit for tiling.")}};
    return properties;
}

} // namespace daub
