#pragma once

#include "editor/workspace/observed.h"
#include "widgets/controls/form.h"

#include <QCheckBox>

namespace daub {

/// A Form whose controls edit a tool's settings, and follow them.
template <class Settings>
class OptionsForm : public Form {
public:
    /// An accessor for one of the settings.
    template <class Value>
    using Setting = Value& (*)(Settings&);

    OptionsForm(Observed<Settings>& settings, const QString& heading) : m_settings(settings)
    {
        if (!heading.isEmpty())
            addText(heading, LabelRole::Heading);
    }

    NumberField* addNumber(const char* id, const QString& label, const NumberRange& range, Setting<double> setting,
                           const QString& toolTip = {})
    {
        NumberField* field = Form::addNumber(id, label, range, toolTip);
        connect(field, &NumberField::edited, this, setterOf(setting));
        follow([field, setting](const Settings& shown) {
            Settings values = shown;
            field->setValue(setting(values));
        });
        return field;
    }

    QCheckBox* addCheck(const char* id, const QString& label, Setting<bool> setting, const QString& toolTip = {})
    {
        QCheckBox* box = Form::addCheck(id, label, toolTip);
        connect(box, &QCheckBox::clicked, this, setterOf(setting));
        follow([box, setting](const Settings& shown) {
            Settings values = shown;
            box->setChecked(setting(values));
        });
        return box;
    }

    /// Calls `show` now, and whenever the settings change.
    void follow(const std::function<void(const Settings&)>& show)
    {
        m_settings.follow(this, [this, show] { show(*m_settings); });
    }
    Observed<Settings>& settings() const { return m_settings; }

private:
    template <class Value>
    auto setterOf(Setting<Value> setting)
    {
        return [this, setting](Value value) { m_settings.change([&](Settings& values) { setting(values) = value; }); };
    }

    Observed<Settings>& m_settings;
};

} // namespace daub
