#pragma once

#include "editor/painting/painting_tools.h"

#include <QPushButton>

namespace daub {

/// Offers the brushes that come with Daub and those that the user has saved, and saves the present one.
class BrushPresetButton : public QPushButton {
public:
    explicit BrushPresetButton(Observed<PaintingSettings>& settings);

private:
    void fillMenu();
    /// Applies a preset, but keeps the present limits and erase flag.
    void use(const QString& name, Brush brush);
    void savePresent();

    Observed<PaintingSettings>& m_settings;
};

} // namespace daub
