#pragma once

#include "core/paint/brush.h"
#include "core/paint/fill.h"
#include "editor/workspace/options_form.h"
#include "editor/workspace/tool.h"

namespace daub {

/// What the painting tools are set to. It is the user's, and no part of a project.
struct PaintingSettings {
    Brush brush{.hardness = 0.5, .turnsTip = true};
    bool drawsLines = false;
    glm::dvec4 color{0.8, 0.2, 0.15, 1}; ///< Of the colour brush, in sRGB.
    Flow fill;
    FillExtent fillExtent = FillExtent::Face;
};

using PaintingForm = OptionsForm<PaintingSettings>;

class PaintingTool : public Tool {
public:
    PaintingTool(Workspace& workspace, Observed<PaintingSettings>& settings) : Tool(workspace), m_settings(settings) {}

protected:
    Observed<PaintingSettings>& settings() const { return m_settings; }
    /// Says that a layer with a crisp edge shows nothing at half weight or less, while that is a risk.
    void addCrispEdgeNote(PaintingForm& form, const char* id, PaintingForm::Setting<double> opacity) const;

private:
    Observed<PaintingSettings>& m_settings;
};

std::unique_ptr<Tool> makeBrushTool(Workspace& workspace, Observed<PaintingSettings>& settings);
std::unique_ptr<Tool> makeColorTool(Workspace& workspace, Observed<PaintingSettings>& settings);
std::unique_ptr<Tool> makeFillTool(Workspace& workspace, Observed<PaintingSettings>& settings);
std::unique_ptr<Tool> makePickTool(Workspace& workspace);

} // namespace daub
