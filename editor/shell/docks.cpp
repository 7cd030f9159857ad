#include "editor/shell/docks.h"

#include "editor/collision/audit_panel.h"
#include "editor/collision/probes_panel.h"
#include "editor/collision/voxels_panel.h"
#include "editor/files/reimport_panel.h"
#include "editor/library/library_panel.h"
#include "editor/objects/objects_panel.h"
#include "editor/painting/layers_panel.h"
#include "editor/shell/history_panel.h"
#include "editor/shell/warnings_panel.h"
#include "widgets/viewport/viewport.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QStackedWidget>

namespace daub {

namespace {

/// A small window scrolls a panel instead of squeezing it.
QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(240);
    return area;
}

QWidget* toolOptions(ToolBox& tools)
{
    auto* pages = new QStackedWidget;
    for (const std::unique_ptr<Tool>& tool : tools.tools())
        pages->addWidget(scrolling(tool->createOptions()));
    QObject::connect(&tools, &ToolBox::activated, pages,
                     [pages](std::size_t index) { pages->setCurrentIndex(int(index)); });
    return pages;
}

} // namespace

void addDocks(QMainWindow& window, QMenu& menu, Workspace& workspace, Viewport& viewport, ToolBox& tools,
              Reimporter& reimporter, Auditor& auditor, WalkMode& walk)
{
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    const auto add = [&](const char* id, const QString& title, Qt::DockWidgetArea area, QWidget* content,
                         QDockWidget* behind = nullptr) {
        auto* dock = new QDockWidget(title);
        dock->setObjectName(id);
        dock->setFeatures(QDockWidget::DockWidgetClosable);
        dock->setTitleBarWidget(new QWidget);
        dock->setWidget(content);
        window.addDockWidget(area, dock);
        if (behind)
            window.tabifyDockWidget(behind, dock);
        menu.addAction(dock->toggleViewAction());
        return dock;
    };

    QDockWidget* options = add("optionsPanel", Tr::tr("Tool Options"), Qt::LeftDockWidgetArea, toolOptions(tools));

    QDockWidget* library = add("libraryPanel", Tr::tr("Library"), Qt::LeftDockWidgetArea, new LibraryPanel(workspace));
    add("historyPanel", Tr::tr("History"), Qt::LeftDockWidgetArea, new HistoryPanel(workspace), library);
    library->raise();
    window.resizeDocks({options, library}, {360, 270}, Qt::Vertical);

    constexpr Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
    QDockWidget* layers = add("layersPanel", Tr::tr("Layers"), right, scrolling(new LayersPanel(workspace)));
    add("objectsPanel", Tr::tr("Objects"), right, scrolling(new ObjectsPanel(workspace)), layers);
    auto* voxels = new VoxelsPanel(workspace);
    QObject::connect(&viewport, &Viewport::voxelCoarseningChanged, voxels, &VoxelsPanel::setCoarsening,
                     Qt::QueuedConnection);
    add("voxelsPanel", Tr::tr("Voxels"), right, scrolling(voxels), layers);
    add("probesPanel", Tr::tr("Probes"), right, scrolling(new ProbesPanel(workspace)), layers);
    add("auditPanel", Tr::tr("Audit"), right, scrolling(new AuditPanel(workspace, auditor, walk, viewport)), layers);
    layers->raise();
    window.resizeDocks({options, layers}, {250, 296}, Qt::Horizontal);

    auto* warnings = new WarningsPanel(workspace);
    QDockWidget* bottom = add("warningsPanel", Tr::tr("Warnings"), Qt::BottomDockWidgetArea, warnings);
    bottom->hide();
    QObject::connect(warnings, &WarningsPanel::countChanged, bottom,
                     [bottom](int count) { bottom->setVisible(count > 0); });

    auto* report = new ReimportPanel(workspace);
    QDockWidget* reportDock = add("reimportPanel", Tr::tr("Reimport Report"), Qt::BottomDockWidgetArea, report);
    reportDock->hide();
    QObject::connect(report, &ReimportPanel::dismissed, reportDock, &QWidget::hide);
    QObject::connect(&reimporter, &Reimporter::reimported, report,
                     [report, reportDock](const std::vector<FaceReport>& faces) {
                         report->setFaces(faces);
                         reportDock->show();
                     });

    QObject::connect(&workspace, &Workspace::panelWanted, &window,
                     [&window](const QString& id) { window.findChild<QDockWidget*>(id)->raise(); });
}

} // namespace daub
