#include "editor/painting/painting_feature.h"

#include "core/paint/edits/density.h"
#include "editor/painting/layers_panel.h"
#include "editor/painting/project_settings_dialog.h"
#include "editor/workspace/paint_target.h"
#include "editor/workspace/remembered.h"
#include "editor/workspace/view_menu.h"
#include "widgets/controls/application.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/thumbnail.h"

#include <ranges>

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

/// An entry for each layer that has paint at `point`, topmost first, which makes it the active one.
void addLayerEntries(QMenu& menu, Workspace& workspace, FaceId face, glm::dvec3 point)
{
    const auto canvas = workspace.live.canvases().find(face);
    if (canvas == workspace.live.canvases().end())
        return;
    for (const Layer& layer : std::views::reverse(workspace.paint().layers))
        if (!layer.isHidden && canvas->second.mask(layer.id).at(canvas->second.map->texelUnder(point)) > 0)
            menu.addAction(thumbnail(layer), Tr::tr("Paint with \"%1\"").arg(nameInMenu(layer.name)),
                           [&workspace, id = layer.id] { workspace.activeLayer.choose(id); });
    menu.addSeparator();
}

void addFillEntries(QMenu& menu, Workspace& workspace, FaceId face)
{
    if (!layerRefusal(workspace).isEmpty() || !workspace.scope->takesPaint(face.surface))
        return;
    const auto add = [&](const QString& text, FillExtent extent) {
        menu.addAction(themeIcon("fill"), text.arg(nameInMenu(workspace.activeLayer->name)),
                       reportingFailure([&workspace, face, extent] {
                           Fill fill = fillFrom(workspace.document.level(), workspace.paint(), face, extent,
                                                *workspace.scope, workspace.activeLayer.id(), {});
                           workspace.document.edit(workspace.activeLayer.step(Tr::tr("Fill")), std::move(fill.edit));
                           reportFullFaces(workspace, fill.fullFaces);
                       }));
    };
    add(Tr::tr("Fill the Face with \"%1\""), FillExtent::Face);
    add(Tr::tr("Fill the Object with \"%1\""), FillExtent::Object);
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
    offerOnLevel(bench, [bench](QMenu& menu, const SurfacePoint& point) {
        const std::optional<FaceId> face = bench.workspace.document.level().faceOf(point.triangle);
        if (face && bench.tools.active().activity() == Activity::Painting) {
            addLayerEntries(menu, bench.workspace, *face, point.position);
            addFillEntries(menu, bench.workspace, *face);
        }
    });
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
