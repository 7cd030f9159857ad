#include "editor/painting/layer_form.h"

#include "core/material/texture_sets.h"
#include "core/paint/edits/layer_edits.h"
#include "core/sample/builtin_textures.h"
#include "editor/painting/material_menu.h"
#include "editor/painting/rules_form.h"
#include "editor/workspace/image_drag.h"
#include "editor/workspace/texture_menu.h"
#include "widgets/controls/color_button.h"
#include "widgets/controls/form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>

namespace daub {

namespace {

NumberRange rangeOf(const LayerProperty::Number& number)
{
    switch (number.unit) {
    case LayerProperty::Number::Unit::Factor:
        return {number.min, number.max, 3, " ×", 1, {{0.0625, 16}}};
    case LayerProperty::Number::Unit::Metres:
        return {std::max(number.min, 0.01), number.max, 2, " m", 1, {{0.25, 16}}};
    case LayerProperty::Number::Unit::Degrees:
        return {number.min, number.max, 0, "°", 1, {}, {{-180, 180}}};
    case LayerProperty::Number::Unit::Strength:
        return {number.min, number.max, 2, " ×", 1, {}, {{0, number.max > 10 ? 10 : 2}}};
    case LayerProperty::Number::Unit::Share:
        break;
    }
    return {number.min, number.max, 0, " %", 100};
}

/// Controls side by side, of which the first takes the focus.
QWidget* rowOf(QWidget* first, QWidget* second)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(first);
    layout->addWidget(second);
    row->setFocusProxy(first);
    return row;
}

} // namespace

LayerForm::LayerForm(Workspace& workspace) : m_workspace(workspace)
{
    using Page = LayerProperty::Page;
    setObjectName("layerPages");
    setMaximumHeight(470);
    std::map<Page, Form*> forms;
    for (const auto& [page, title] : {std::pair(Page::Look, Tr::tr("Look")),
                                      {Page::Effects, Tr::tr("Effects")},
                                      {Page::Tiling, Tr::tr("Tiling")},
                                      {Page::Maps, Tr::tr("Maps")}}) {
        addTab(scrolling(forms[page] = new Form), title);
        forms[page]->layout()->setContentsMargins(0, 8, 0, 0);
    }
    forms[Page::Look]->add("layerMaterial", Tr::tr("Material"), createMaterialButton());
    for (const LayerProperty& property : layerProperties()) {
        if (property.page == Page::None)
            continue;
        const QByteArray key = property.key;
        const QByteArray id = "layer" + key.first(1).toUpper() + key.sliced(1);
        const QString label = Tr::tr(property.label);
        QWidget* control = std::visit([&](const auto& type) { return createControl(label, type); }, property.type);
        forms[property.page]->add(id.constData(), label, control, Tr::tr(property.toolTip));
    }
    for (const auto& [page, form] : forms)
        form->addStretch();
    addTab(scrolling(new RulesForm(workspace)), Tr::tr("Rules"));
    workspace.activeLayer.follow(this, [this] { setEnabled(m_workspace.activeLayer.get() != nullptr); });
}

QWidget* LayerForm::createMaterialButton()
{
    auto* button = new TextureButton({}, Tr::tr("Flat Colour"));
    const auto take = [this](const Layer& material) {
        change(Tr::tr("Material"), [&](Layer& layer) { layer = withMaterial(layer, material); });
    };
    button->setMenu(new MaterialMenu(m_workspace, take, button));
    acceptImageDrops(*button, [take](const Layer& material, QPointF) { take(material); });
    follow([button](const Layer& layer) { button->setTexture(layer.texture); });
    return button;
}

QWidget* LayerForm::createControl(const QString& label, const LayerProperty::Number& number)
{
    // A layer from a script or an earlier release may have a scale, and no size. The size then takes its place.
    const bool isSize = number.member == &Layer::sizeMetres;
    auto* field = new NumberField(label, rangeOf(number));
    connect(field, &NumberField::edited, this, [this, label, &number, isSize](double value, Step step) {
        change(
            label,
            [&](Layer& layer) {
                layer.*number.member = value;
                layer.scale = isSize ? 1 : layer.scale;
            },
            step);
    });
    follow([field, &number, isSize](const Layer& layer) {
        const double value = layer.*number.member;
        field->setValue(isSize ? (value == 0 ? 1 : value) / layer.scale : value);
    });
    return field;
}

QWidget* LayerForm::createControl(const QString& label, const LayerProperty::Channel& map)
{
    auto* button = new TextureButton({}, Tr::tr("None"));
    button->setAccessibleName(label);
    connect(button, &TextureButton::chosen, this, [this, label, &map](const TexturePtr& image) {
        change(label, [&](Layer& layer) {
            // A map multiplies its factor, and would hardly show under the usual ones.
            if (image && !(layer.*map.member).image) {
                layer.roughness = map.member == &Layer::roughnessMap ? 1 : layer.roughness;
                layer.metallic = map.member == &Layer::metallicMap ? 1 : layer.metallic;
            }
            layer.*map.member = {image};
        });
    });
    QComboBox* channel = makeChoice({"R", "G", "B", "A", "1−R", "1−G", "1−B", "1−A"});
    channel->setFixedWidth(fontMetrics().horizontalAdvance("1−G") + 34);
    channel->setAccessibleName(Tr::tr("Channel"));
    channel->setToolTip(
        plainToolTip(Tr::tr("The channel that holds the map. 1−R turns it over, as for gloss or depth.")));
    connect(channel, &QComboBox::activated, this, [this, label, &map](int index) {
        change(label, [&](Layer& layer) { layer.*map.member = {(layer.*map.member).image, index % 4, index >= 4}; });
    });
    follow([button, channel, &map](const Layer& layer) {
        const ChannelMap& value = layer.*map.member;
        button->setTexture(value.image);
        channel->setCurrentIndex(value.channel + (value.isInverted ? 4 : 0));
        channel->setVisible(value.image != nullptr);
    });
    return rowOf(button, channel);
}

QWidget* LayerForm::createControl(const QString& label, const LayerProperty::Pair& pair)
{
    const auto boxFor = [&](int axis) {
        QDoubleSpinBox* box = makeSpinBox({std::max(pair.min, -1000.0), std::min(pair.max, 1000.0), 2});
        box->setAccessibleName(label + ' ' + QChar('X' + axis));
        box->setStepType(QAbstractSpinBox::DefaultStepType);
        box->setSingleStep(0.05);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, label, &pair, axis](double value) {
            change(label, [&](Layer& layer) { (layer.*pair.member)[axis] = value; });
        });
        follow([box, &pair, axis](const Layer& layer) {
            const QSignalBlocker blocker(box);
            box->setValue((layer.*pair.member)[axis]);
        });
        return box;
    };
    QWidget* across = boxFor(0);
    return rowOf(across, boxFor(1));
}

QWidget* LayerForm::createControl(const QString& label, const LayerProperty::Color& color)
{
    auto* button = new ColorButton;
    connect(button, &ColorButton::edited, this, [this, label, &color](glm::dvec4 value) {
        change(label, [&](Layer& layer) { layer.*color.member = value; });
    });
    connect(button, &ColorButton::previewed, this, [this, label, &color](glm::dvec4 value) {
        if (!m_workspace.document.isInTransaction())
            m_preview.emplace(m_workspace.document, label);
        if (m_preview)
            m_preview->apply(editOf([&](Layer& layer) { layer.*color.member = value; }));
    });
    connect(button, &ColorButton::previewEnded, this, [this] { m_preview.reset(); });
    follow([button, &color](const Layer& layer) { button->setColor(layer.*color.member); });
    return button;
}

QWidget* LayerForm::createControl(const QString& label, const LayerProperty::Image& image)
{
    auto* button =
        new TextureButton(image.member == &Layer::texture ? builtinTextures : TextureChoices(), Tr::tr("None"));
    connect(button, &TextureButton::chosen, this, [this, label, &image](const TexturePtr& texture) {
        change(label, [&](Layer& layer) {
            if (image.member == &Layer::emissionMap)
                layer.setEmissionMap(texture);
            layer.*image.member = texture;
        });
    });
    follow([button, &image](const Layer& layer) { button->setTexture(layer.*image.member); });
    return button;
}

QWidget* LayerForm::createControl(const QString& label, const LayerProperty::Channels& channels)
{
    auto* boxes = new QWidget;
    auto* grid = new QGridLayout(boxes);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    for (int index = 0; const QString& name :
                        {Tr::tr("Colour"), Tr::tr("Relief"), Tr::tr("Roughness"), Tr::tr("Metal"), Tr::tr("Glow")}) {
        auto* box = new QCheckBox(name);
        box->setObjectName(layerChannelNames[index]);
        grid->addWidget(box, index / 2, index % 2);
        connect(box, &QCheckBox::clicked, this, [this, label, &channels, index](bool isOn) {
            change(label, [&](Layer& layer) { (layer.*channels.member)[index] = isOn; });
        });
        follow([box, &channels, index](const Layer& layer) { box->setChecked((layer.*channels.member)[index]); });
        ++index;
    }
    boxes->setFocusProxy(boxes->findChild<QCheckBox*>());
    return boxes;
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

PaintEdit LayerForm::editOf(const std::function<void(Layer&)>& edit) const
{
    if (!m_workspace.activeLayer.get())
        return {};
    Layer layer = *m_workspace.activeLayer.get();
    edit(layer);
    return changeLayer(m_workspace.paint(), layer);
}

void LayerForm::change(const QString& label, const std::function<void(Layer&)>& edit, Step step)
{
    if (m_workspace.activeLayer.get())
        m_workspace.document.edit(m_workspace.activeLayer.step(label), editOf(edit), step);
}

} // namespace daub
