#pragma once

#include "core/paint/brush/brush.h"
#include "core/paint/brush/fill.h"
#include "editor/workspace/options_form.h"
#include "editor/workspace/tool.h"

namespace daub {

/// The settings of the painting tools. They belong to the user, and are no part of a project.
struct PaintingSettings {
    Brush brush{.hardness = 0.5, .turnsTip = true};
    bool drawsLines = false;
    glm::dvec4 color{0.8, 0.2, 0.15, 1}; ///< The colour brush's colour, in sRGB.
    Flow fill;
    FillExtent fillExtent = FillExtent::Face;
};

using PaintingForm = OptionsForm<PaintingSettings>;

class PaintingTool : public Tool {
public:
    PaintingTool(Workspace& workspace, Observed<PaintingSettings>& settings) : Tool(workspace), m_settings(settings) {}

protected:
    Observed<PaintingSettings>& settings() const { return m_settings; }
    /// Adds a note, shown while it applies, that a layer with a crisp edge is invisible at half weight or less.
    void addCrispEdgeNote(PaintingForm& form, const char* id, PaintingForm::Setting<double> opacity) const;

private:
    Observed<PaintingSettings>& m_settings;
};

std::unique_ptr<Tool> makeBrushTool(Workspace& workspace, Observed<PaintingSettings>& settings);
std::unique_ptr<Tool> makeColorTool(Workspace& workspace, Observed<PaintingSettings>& settings);
std::unique_ptr<Tool> makeFillTool(Workspace& workspace, Observed<PaintingSettings>& settings);
std::unique_ptr<Tool> makePickTool(Workspace& workspace);

} // namespace daub
