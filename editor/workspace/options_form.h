#pragma once

#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"

namespace daub {

/// A Form whose controls edit the workspace's tool settings, and follow them.
class OptionsForm : public Form {
public:
    /// Picks one of the settings.
    template <class Value>
    using Setting = Value& (*)(ToolSettings&);

    OptionsForm(Workspace& workspace, const QString& heading);

    NumberField* addNumber(const char* id, const QString& label, const NumberRange& range, Setting<double> setting,
                           const QString& toolTip = {});
    QCheckBox* addCheck(const char* id, const QString& label, Setting<bool> setting, const QString& toolTip = {});
    /// Says that a layer with a crisp edge shows nothing at half weight or less, while that is a risk.
    void addCrispEdgeNote(const char* id, Setting<double> opacity);

    /// Calls `show` now, and whenever the settings or the active layer change.
    void follow(const std::function<void(ToolSettings)>& show);

private:
    Workspace& m_workspace;
};

} // namespace daub
