#include "editor/workspace/options_form.h"

#include <QCheckBox>
#include <QLabel>

namespace daub {

OptionsForm::OptionsForm(Workspace& workspace, const QString& heading) : m_workspace(workspace)
{
    addText(heading, LabelRole::Heading);
}

NumberField* OptionsForm::addNumber(const char* id, const QString& label, const NumberRange& range,
                                    Setting<double> setting, const QString& toolTip)
{
    NumberField* field = Form::addNumber(id, label, range, toolTip);
    connect(field, &NumberField::edited, this, [this, setting](double value) {
        m_workspace.changeSettings([&](ToolSettings& settings) { setting(settings) = value; });
    });
    follow([field, setting](ToolSettings settings) { field->setValue(setting(settings)); });
    return field;
}

QCheckBox* OptionsForm::addCheck(const char* id, const QString& label, Setting<bool> setting, const QString& toolTip)
{
    QCheckBox* box = Form::addCheck(id, label, toolTip);
    connect(box, &QCheckBox::clicked, this, [this, setting](bool isOn) {
        m_workspace.changeSettings([&](ToolSettings& settings) { setting(settings) = isOn; });
    });
    follow([box, setting](ToolSettings settings) { box->setChecked(setting(settings)); });
    return box;
}

void OptionsForm::addCrispEdgeNote(const char* id, Setting<double> opacity)
{
    QLabel* note = addText(Tr::tr("This layer has no softness, so it shows only where its weight is over 50 %. "
                                  "Raise the layer's softness to let it fade."),
                           LabelRole::Problem);
    note->setObjectName(id);
    follow([this, note, opacity](ToolSettings settings) {
        const Layer* layer = m_workspace.activeLayer();
        note->setVisible(layer && layer->softness == 0 && opacity(settings) < 1);
    });
}

void OptionsForm::follow(const std::function<void(ToolSettings)>& show)
{
    const auto update = [this, show] { show(m_workspace.settings()); };
    connect(&m_workspace, &Workspace::settingsChanged, this, update);
    connect(&m_workspace, &Workspace::activeLayerChanged, this, update);
    update();
}

} // namespace daub
