#include "editor/collision/collision_feature.h"

#include "editor/collision/audit/audit_display.h"
#include "editor/collision/audit/audit_panel.h"
#include "editor/collision/audit/audit_tool.h"
#include "editor/collision/audit/goals_panel.h"
#include "editor/collision/probes/probe_display.h"
#include "editor/collision/probes/probe_tool.h"
#include "editor/collision/probes/probes_panel.h"
#include "editor/collision/repair/edits_panel.h"
#include "editor/collision/repair/repair_tool.h"
#include "editor/collision/scan/scan_tool.h"
#include "editor/collision/voxels_panel.h"
#include "widgets/controls/theme.h"
#include "widgets/viewport/marker_layer.h"

namespace daub {

CollisionFeature::CollisionFeature(const Workbench& bench, ProjectFiles& projects)
    : m_state(bench.workspace), m_files(bench, m_state, projects), m_scans(bench, m_state, projects),
      m_auditor(bench.workspace.document), m_walk(m_state, m_auditor, bench.viewport)
{
    addPanelsAndTools(bench);
    addActions(bench.actions);
    showIn(bench.viewport);
}

void CollisionFeature::addPanelsAndTools(const Workbench& bench)
{
    constexpr Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
    auto* voxels = new VoxelsPanel(m_state, m_files, m_scans, m_builder);
    QWidget* voxelsPanel = bench.panels.add("voxelsPanel", tr("Voxels"), right, voxels, Activity::Collision);
    QWidget* probesPanel = bench.panels.add("probesPanel", tr("Probes"), right,
                                            new ProbesPanel(m_state, bench.viewport), Activity::Collision);
    QWidget* auditPanel =
        bench.panels.add("auditPanel", tr("Audit"), right, new AuditPanel(m_state, m_auditor, m_walk, bench.viewport),
                         Activity::Collision);
    bench.panels.add("goalsPanel", tr("Goals"), right, new GoalsPanel(m_state, m_auditor, bench.viewport),
                     Activity::Collision);

    auto* edits = new EditsPanel(m_state, bench.viewport);
    QWidget* editsPanel = bench.panels.add("editsPanel", tr("Edits"), right, edits, Activity::Collision);

    ToolBox& tools = bench.tools;
    Tool& probeTool = tools.add(makeProbeTool(m_state), probesPanel);
    Tool& auditTool = tools.add(makeAuditTool(m_state, m_auditor), auditPanel);
    Tool& repairTool = tools.add(makeRepairTool(m_state), editsPanel);
    connect(edits, &EditsPanel::editClicked, this, [&tools, &repairTool] { tools.switchTo(repairTool); });
    tools.refreshOn(m_state.edit);
    Tool& scanTool = tools.add(makeScanTool(m_state, m_builder, bench.viewport), voxelsPanel);
    tools.refreshOn(m_builder);
    tools.refreshOn(m_state.voxels);
    tools.refreshOn(m_state.showsAudit);
    connect(&m_auditor, &Auditor::stateChanged, &tools, &ToolBox::feedbackChanged);
    connect(&m_auditor, &Auditor::selectionChanged, this, [this, auditPanel] {
        if (m_auditor.selected())
            auditPanel->raise();
    });
    connect(&tools, &ToolBox::activated, &m_walk, &WalkMode::stop);

    connect(&tools, &ToolBox::activated, this, [this, &tools, voxelsPanel, last = Activity::Painting]() mutable {
        const Activity before = std::exchange(last, tools.active().activity());
        if (last == Activity::Collision && !m_state.collision().hasVoxels())
            QTimer::singleShot(0, voxelsPanel, &QWidget::raise); // After the tool's own panel, which is empty.
        if (before == Activity::Collision && last == Activity::Painting && m_state.workspace.document.hasLevel()) {
            m_state.voxels.change([](VoxelDisplay& display) { display.isVisible = false; });
            m_state.showsAudit.set(false);
        }
    });

    const auto startProbing = [&tools, &probeTool] { tools.switchTo(probeTool); };
    connect(voxels, &VoxelsPanel::clipHandlesShown, this, startProbing);
    const auto showFiles = [this, &tools, &scanTool, startProbing, voxelsPanel] {
        if (!m_state.collision().hasVoxels() && !m_state.collision().scanPath.isEmpty())
            tools.switchTo(scanTool);
        else if (tools.active().activity() != Activity::Collision || &tools.active() == &scanTool)
            startProbing();
        voxelsPanel->raise();
    };
    connect(&m_files, &VoxelFiles::otherVoxelsOpened, this, showFiles);
    connect(&m_scans, &ScanFiles::opened, this, showFiles);
    bench.workspace.document.onChange(
        ProjectPart::Project, this, [this, &tools, &auditTool, showFiles](const Change& change) {
            const Project& project = m_state.workspace.document.project();
            const bool isAlone =
                !project.level && (project.collision.hasVoxels() || !project.collision.scanPath.isEmpty());
            const bool wasOnCollision = change.outlook && change.outlook->isOnCollision;
            if (wasOnCollision && project.collision.audit.spawn) {
                tools.choose(auditTool);
            } else if (wasOnCollision || isAlone) {
                m_state.showVoxels();
                showFiles();
            } else if (change.outlook && tools.active().activity() == Activity::Collision) {
                tools.choose(*tools.tools().front());
            }
        });
    connect(&bench.viewport, &Viewport::voxelCoarseningChanged, voxels, &VoxelsPanel::setCoarsening,
            Qt::QueuedConnection);
}

void CollisionFeature::addActions(ActionHost& actions)
{
    actions.add({MenuSection::Export, "buildVoxels", tr("&Build Voxels…"), {}, true}, [this] { m_files.build(); });
    QAction* save = actions.add({MenuSection::Export,
                                 "exportVoxels",
                                 tr("Export &Voxels…"),
                                 {},
                                 false,
                                 ToolBarSection::Export,
                                 Activity::Collision},
                                [this] { m_files.exportAs(".voxel.json"); });
    save->setIcon(themeIcon("export"));
    QAction* scan = actions.add({MenuSection::Overlays, "scan", tr("&Scan"), Qt::SHIFT | Qt::Key_V},
                                [this] { m_state.showsScan.set(!*m_state.showsScan); });
    QAction* voxels =
        actions.add({MenuSection::Overlays, "voxels", tr("&Voxels"), Qt::Key_V, false, ToolBarSection::View}, [this] {
            m_state.voxels.change([](VoxelDisplay& display) { display.isVisible = !display.isVisible; });
        });
    QAction* walking =
        actions.add({MenuSection::Overlays, "walk", tr("&Walk"), Qt::Key_F5}, [this] { m_walk.toggle(); });
    for (QAction* action : {voxels, scan, walking})
        action->setCheckable(true);
    const auto refresh = [this, voxels, scan, save, walking] {
        save->setEnabled(m_state.collision().hasVoxels());
        scan->setEnabled(*m_state.workspace.scan != nullptr);
        scan->setChecked(scan->isEnabled() && *m_state.showsScan);
        voxels->setEnabled(m_state.collision().hasVoxels());
        voxels->setChecked(voxels->isEnabled() && m_state.voxels->isVisible);
        walking->setEnabled(voxels->isEnabled());
        walking->setChecked(m_walk.isWalking());
    };
    m_state.workspace.document.onChange(ProjectPart::Voxels, this, refresh);
    connect(&m_walk, &WalkMode::changed, this, refresh);
    m_state.voxels.follow(this, refresh);
    m_state.showsScan.follow(this, refresh);
    m_state.workspace.scan.follow(this, refresh);
}

void CollisionFeature::showIn(Viewport& viewport)
{
    auto* layer = new MarkerLayer(viewport);
    const auto refresh = [this, layer, &viewport] {
        viewport.setDisplayed(&Display::voxels, *m_state.voxels);
        viewport.setDisplayed(&Display::tintedFloor, *m_state.showsAudit ? m_auditor.floor() : nullptr);
        Markers markers =
            collisionMarkers(m_state.workspace.document.project(), *m_state.voxels, m_state.probe.index());
        markers.add(auditMarkers(m_state, m_auditor, m_walk.isWalking()));
        // A scan has no surfaces by which to judge where a line lies, so there lines are drawn at their depths.
        viewport.setDisplayed(&Display::scan, *m_state.showsScan ? *m_state.workspace.scan : nullptr);
        viewport.setDisplayed(&Display::lines,
                              viewport.display().scan ? markers.takeStrongLines() : std::vector<WorldLine>());
        layer->setMarkers(std::move(markers));
    };
    m_state.onCollisionChange(layer, refresh);
    m_state.voxels.follow(layer, refresh);
    m_state.showsAudit.follow(layer, refresh);
    m_state.showsScan.follow(layer, refresh);
    m_state.workspace.scan.follow(layer, refresh);
    m_state.workspace.document.onChange(ProjectPart::AcceptedFindings, layer, refresh);
    connect(&m_auditor, &Auditor::selectionChanged, layer, refresh);
    connect(&m_auditor, &Auditor::findingsChanged, layer, refresh);
    connect(&m_walk, &WalkMode::changed, layer, refresh);
}

} // namespace daub
