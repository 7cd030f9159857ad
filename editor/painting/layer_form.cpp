#include "editor/painting/layer_form.h"

#include "core/paint/layer_edits.h"
#include "core/sample/builtin_textures.h"
#include "editor/workspace/texture_menu.h"
#include "widgets/controls/color_button.h"

#include <QComboBox>

namespace daub {

namespace {

NumberRange rangeOf(const LayerProperty::Number& number)
{
    if (number.unit == LayerProperty::Number::Unit::Factor)
        return {number.min, number.max, 3, " ×", 1, {{0.0625, 16}}};
    return {number.min, number.max, 0, " %", 100};
}

} // namespace

LayerForm::LayerForm(Workspace& workspace) : m_workspace(workspace)
{
    setMargin(0);
    for (const LayerProperty& property : layerProperties()) {
        const QByteArray key = property.key;
        const QByteArray id = "layer" + key.first(1).toUpper() + key.sliced(1);
        const QString label = Tr::tr(property.label);
        QWidget* control = std::visit([&](const auto& type) { return createControl(label, type); }, property.type);
        add(id.constData(), label, control, Tr::tr(property.toolTip));
    }
    workspace.activeLayer.follow(this, [this] { setEnabled(m_workspace.activeLayer.get() != nullptr); });
}

QWidget* LayerForm::createControl(const QString& label, const LayerProperty::Number& number)
{
    auto* field = new NumberField(label, rangeOf(number));
    connect(field, &NumberField::edited, this, [this, label, &number](double value, Step step) {
        change(label, [&](Layer& layer) { layer.*number.member = value; }, step);
    });
    follow([field, &number](const Layer& layer) { field->setValue(layer.*number.member); });
    return field;
}

QWidget* LayerForm::createControl(const QString& label, const LayerProperty::Color& color)
{
    auto* button = new ColorButton;
    connect(button, &ColorButton::edited, this, [this, label, &color](glm::dvec4 value) {
        change(label, [&](Layer& layer) { layer.*color.member = value; });
    });
    follow([button, &color](const Layer& layer) { button->setColor(layer.*color.member); });
    return button;
}

QWidget* LayerForm::createControl(const QString& label, const LayerProperty::Image& image)
{
    auto* button = new TextureButton(builtinTextures(), Tr::tr("Flat Colour"));
    connect(button, &TextureButton::chosen, this, [this, label, &image](const TexturePtr& texture) {
        change(label, [&](Layer& layer) { layer.*image.member = texture; });
    });
    follow([button, &image](const Layer& layer) { button->setTexture(layer.*image.member); });
    return button;
}

QWidget* LayerForm::createControl(const QString& label, const LayerProperty::Choice& choice)
{
    QStringList labels;
    for (const char* each : choice.labels)
        labels << Tr::tr(each);
    QComboBox* box = makeChoice(labels);
    connect(box, &QComboBox::activated, this,
            [this, label, &choice](int index) { change(label, [&](Layer& layer) { choice.set(layer, index); }); });
    follow([box, &choice](const Layer& layer) { box->setCurrentIndex(int(choice.get(layer))); });
    return box;
}

void LayerForm::follow(const std::function<void(const Layer&)>& show)
{
    const ActiveLayer& active = m_workspace.activeLayer;
    active.follow(this, [&active, show] { show(active.get() ? *active.get() : Layer()); });
}

void LayerForm::change(const QString& label, const std::function<void(Layer&)>& edit, Step step)
{
    if (!m_workspace.activeLayer.get())
        return;
    Layer layer = *m_workspace.activeLayer.get();
    edit(layer);
    m_workspace.document.edit(Tr::tr("Layer %1").arg(label), changeLayer(m_workspace.paint(), layer), step);
}

} // namespace daub
