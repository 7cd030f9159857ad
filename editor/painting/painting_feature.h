#pragma once

#include "editor/painting/painting_tools.h"
#include "editor/workspace/workbench.h"

namespace daub {

/// Layers, and the tools that paint with them.
class PaintingFeature {
public:
    explicit PaintingFeature(const Workbench& bench);

    void showLayers() const { m_layersPanel->raise(); }

private:
    void rememberSettings();
    void addActions(const Workbench& bench);

    Observed<PaintingSettings> m_settings;
    QWidget* m_layersPanel;
};

} // namespace daub
