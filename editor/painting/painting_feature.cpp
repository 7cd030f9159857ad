#include "editor/painting/painting_feature.h"

#include "core/paint/edits/density.h"
#include "editor/painting/layers_panel.h"
#include "editor/painting/project_settings_dialog.h"
#include "editor/workspace/remembered.h"
#include "widgets/controls/jobs.h"

namespace daub {

namespace {

void applySettings(Document& document, const PaintSettings& settings, QWidget& window)
{
    PaintEdit edit;
    const auto resample = [&, project = document.project()](const Progress& progress) {
        edit = changeDensity(*project.level, project.paint, settings.texelsPerMetre, progress);
    };
    if (!runJob(&window, Tr::tr("Resampling the paint…"), Tr::tr("The density could not be changed."), resample))
        return;
    if (settings != document.paint().settings)
        edit.settings = settings;
    document.edit(Tr::tr("Project Settings"), std::move(edit));
}

} // namespace

PaintingFeature::PaintingFeature(const Workbench& bench)
    : m_layersPanel(bench.panels.add("layersPanel", Tr::tr("Layers"), Qt::RightDockWidgetArea, new LayersPanel(bench),
                                     Activity::Painting))
{
    rememberSettings();
    bench.tools.add(makeBrushTool(bench.workspace, m_settings));
    bench.tools.add(makeFillTool(bench.workspace, m_settings));
    bench.tools.add(makePickTool(bench.workspace));
    bench.tools.add(makeColorTool(bench.workspace, m_settings));
    bench.tools.refreshOn(m_settings);
    addActions(bench);
}

/// Erasing and limits are not remembered: an editor that starts with them would seem broken.
void PaintingFeature::rememberSettings()
{
    remember(
        m_settings, "brush/radius", [](auto& s) -> auto& { return s.brush.radiusMetres; }, Brush::minRadiusMetres,
        Brush::maxRadiusMetres);
    remember(
        m_settings, "brush/spacing", [](auto& s) -> auto& { return s.brush.spacing; }, Brush::minSpacing,
        Brush::maxSpacing);
    remember(m_settings, "brush/hardness", [](auto& s) -> auto& { return s.brush.hardness; });
    remember(m_settings, "brush/opacity", [](auto& s) -> auto& { return s.brush.flow.opacity; });
    remember(m_settings, "brush/pressureSizes", [](auto& s) -> auto& { return s.brush.pressureSizes; });
    remember(m_settings, "brush/pressureFades", [](auto& s) -> auto& { return s.brush.pressureFades; });
    remember(m_settings, "brush/red", [](auto& s) -> auto& { return s.color.r; });
    remember(m_settings, "brush/green", [](auto& s) -> auto& { return s.color.g; });
    remember(m_settings, "brush/blue", [](auto& s) -> auto& { return s.color.b; });
    remember(m_settings, "fill/opacity", [](auto& s) -> auto& { return s.fill.opacity; });
}

void PaintingFeature::addActions(const Workbench& bench)
{
    Document& document = bench.workspace.document;
    bench.actions.add({MenuSection::Settings, "projectSettings", Tr::tr("Project &Settings…"), {}, true},
                      [&document, &window = bench.window] {
                          ProjectSettingsDialog dialog(document.paint().settings, &window);
                          if (dialog.exec() == QDialog::Accepted)
                              applySettings(document, dialog.settings(), window);
                      });

    QAction* lines =
        bench.actions.add({MenuSection::ToolOptions, "straightLines", Tr::tr("Straight Lines"), Qt::Key_L}, [this] {
            m_settings.change([](PaintingSettings& settings) { settings.drawsLines = !settings.drawsLines; });
        });
    lines->setCheckable(true);
    m_settings.follow(lines, [this, lines] { lines->setChecked(m_settings->drawsLines); });
}

} // namespace daub
