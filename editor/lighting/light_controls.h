#pragma once

#include "core/level/lights.h"
#include "editor/workspace/observed.h"
#include "widgets/controls/form.h"
#include "widgets/render/frame/lighting.h"

namespace daub {

/// A pop-up that edits the lighting. It deletes itself when it is closed.
class LightControls : public Form {
    Q_OBJECT

public:
    LightControls(Observed<Lighting>& lighting, const LevelLights& ofLevel, const Camera& camera, QWidget* parent);

Q_SIGNALS:
    /// The user wants to choose a panorama, and the pop-up has closed for that.
    void skyWanted();

private:
    void addSunDial(const std::optional<Sun>& ofLevel, const Camera& camera);
    void addSkyButtons();
    void addSetting(const char* id, const QString& label, const NumberRange& range, double LightSetup::* member);

    Observed<Lighting>& m_lighting;
};

} // namespace daub
