#include "editor/painting/layer_form.h"

#include "core/base/error.h"
#include "core/paint/layer_edits.h"
#include "core/sample/builtin_textures.h"
#include "editor/workspace/texture_menu.h"
#include "widgets/controls/color_button.h"

#include <QComboBox>

namespace daub {

LayerProperties::LayerProperties(Workspace& workspace)
    : m_workspace(workspace),
      m_texture(add("layerTexture", tr("Texture"), new TextureButton(builtinTextures(), tr("Flat Colour")))),
      m_color(add("layerColor", tr("Tint"), new ColorButton, tr("Multiplies the texture. Its alpha fades the layer.")))
{
    setMargin(0);

    addProperty("layerSoftness", tr("Softness"), NumberRange::percent(), &Layer::softness,
                tr("At 0 the layer has a crisp edge at half weight. More lets it fade."));
    addProperty("layerRoughness", tr("Roughness"), NumberRange::percent(), &Layer::roughness,
                tr("From glossy to matt"));
    addProperty("layerScale", tr("Repeat"), {Layer::minScale, Layer::maxScale, 3, " ×", 1, {{0.0625, 16}}},
                &Layer::scale, tr("2 repeats the texture twice as often"));
    m_tiling = addChoice("layerTiling", tr("Tiling"), {tr("Automatic"), tr("Mesh UVs"), tr("Planar")},
                         tr("Planar repeats once a metre, whatever the mesh's UVs. Automatic takes the UVs on faces "
                            "where they are fit for tiling."));

    connect(m_texture, &TextureButton::chosen, this,
            [this](const TexturePtr& texture) { change(tr("Texture"), &Layer::texture, texture); });
    connect(m_color, &ColorButton::edited, this,
            [this](glm::dvec4 color) { change(tr("Tint"), &Layer::color, color); });
    connect(m_tiling, &QComboBox::activated, this,
            [this](int tiling) { change(tr("Tiling"), &Layer::tiling, Tiling(tiling)); });
    connect(&workspace, &Workspace::activeLayerChanged, this, &LayerProperties::refresh);
    refresh();
}

NumberField* LayerProperties::addProperty(const char* id, const QString& label, const NumberRange& range,
                                          double Layer::* property, const QString& toolTip)
{
    NumberField* field = addNumber(id, label, range, toolTip);
    connect(field, &NumberField::edited, this,
            [this, label, property](double value, Step step) { change(label, property, value, step); });
    m_numbers.emplace_back(field, property);
    return field;
}

template <class Value>
void LayerProperties::change(const QString& label, Value Layer::* property, const Value& value, Step step)
{
    if (!m_workspace.activeLayer())
        return;
    Layer layer = *m_workspace.activeLayer();
    layer.*property = value;
    m_workspace.document().edit(Tr::tr("Layer %1").arg(label), changeLayer(m_workspace.paint(), layer), step);
}

void LayerProperties::refresh()
{
    setEnabled(m_workspace.activeLayer() != nullptr);
    const Layer layer = m_workspace.activeLayer() ? *m_workspace.activeLayer() : Layer();
    m_texture->setTexture(layer.texture);
    m_color->setColor(layer.color);
    for (const auto& [field, property] : m_numbers)
        field->setValue(layer.*property);
    m_tiling->setCurrentIndex(int(layer.tiling));
}

} // namespace daub
