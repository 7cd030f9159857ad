#include "editor/shell/main_window.h"

#include "core/gltf/asset.h"
#include "editor/collision/audit_display.h"
#include "editor/collision/probe_display.h"
#include "editor/shell/docks.h"
#include "editor/shell/preferences.h"
#include "editor/shell/status_bar.h"
#include "widgets/controls/banner.h"
#include "widgets/controls/questions.h"
#include "widgets/viewport/marker_layer.h"

#include <QAbstractButton>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QSettings>
#include <QVBoxLayout>

namespace daub {

namespace {

QStringList localFiles(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : m_viewport(new Viewport(m_workspace.document())), m_files(m_workspace, *this), m_reimporter(m_workspace, *this),
      m_autosaver(m_workspace.document()), m_auditor(m_workspace), m_walk(m_workspace, m_auditor, *m_viewport),
      m_tools(m_workspace, *m_viewport),
      m_actions(*this, m_workspace, m_files, m_reimporter, *m_viewport, m_tools, m_walk)
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(1280, 720);
    addCentre();
    addMarkers();
    addDocks(*this, m_actions.panelsMenu(), m_workspace, *m_viewport, m_tools, m_reimporter, m_auditor, m_walk);
    addStatusBar();
    restoreLastRun();
    applyPreferences();
    connect(&m_tools, &ToolBox::activated, &m_walk, &WalkMode::stop);
    connect(&m_actions, &Actions::preferencesChanged, this, &MainWindow::applyPreferences);
    connect(&m_autosaver, &Autosaver::failed, this,
            [this](const QString& message) { Q_EMIT m_workspace.warned({tr("Autosave failed: %1.").arg(message)}); });

    connect(&m_workspace.document().history(), &History::changed, this, &MainWindow::updateTitle);
    connect(&m_files, &ProjectFiles::nameChanged, this, &MainWindow::updateTitle);
    updateTitle();
    m_tools.activate(0);
    m_viewport->resetCamera();
    m_viewport->setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the workspace, so they must go before it does.
    m_viewport->disconnect(&m_tools);
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

bool MainWindow::offerRecovery()
{
    for (const Recovery& recovery : Recovery::findAll()) {
        const auto answer = ask(
            this, tr("Recover Work"),
            tr("Daub was cut off with unsaved changes to \"%1\". Recover them, as of %2?")
                .arg(recovery.name, locale().toString(recovery.time, QLocale::ShortFormat)),
            {{QMessageBox::Yes, tr("Recover")}, {QMessageBox::Discard}, {QMessageBox::Cancel, tr("Ask Next Time")}});
        if (answer == QMessageBox::Discard)
            recovery.discard();
        if (answer == QMessageBox::Yes && m_files.recover(recovery.file, recovery.original)) {
            m_autosaver.inherit(recovery);
            return true;
        }
    }
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.confirmClose());
    if (!event->isAccepted())
        return;
    // The panels at the bottom are about one project.
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        if (dockWidgetArea(dock) == Qt::BottomDockWidgetArea)
            dock->hide();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/panels", saveState());
    saveToolSettings(m_workspace.settings());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (localFiles(*event->mimeData()).isEmpty())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Opening may ask questions, and the program that the files came from waits until this returns.
    QTimer::singleShot(0, this, [this, paths = localFiles(*event->mimeData())] { m_files.openAll(paths); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::addCentre()
{
    auto* banner = new Banner;
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(banner);
    layout->addWidget(m_viewport, 1);

    for (const auto signal : {&Document::wasReset, &Document::levelChanged})
        connect(&m_workspace.document(), signal, banner, [this, banner] { offerRepairs(*banner); });
    connect(&m_workspace.document(), &Document::wasReset, m_viewport, &Viewport::resetCamera);
    connect(&m_reimporter, &Reimporter::offered, banner, &Banner::offer);

    connect(&m_workspace.document(), &Document::collisionChanged, banner,
            [banner](bool moved) { banner->setVisible(banner->isVisible() && !moved); });
    connect(&m_files, &ProjectFiles::sampleOpened, banner, [this, banner] {
        banner->offer(tr("This is the sample. Drag on it to paint, or bring a level of your own."), tr("Open…"),
                      [this] { m_files.chooseAndOpen(); });
    });
    connect(&m_files, &ProjectFiles::backupOpened, banner, [this, banner](const QDateTime& saved) {
        banner->offer(tr("This is the backup of %1. Saving puts it in the place of \"%2\".")
                          .arg(locale().toString(saved, QLocale::ShortFormat), m_files.displayName()),
                      tr("Save As…"), [this] { m_files.saveAs(); });
        connect(&m_files, &ProjectFiles::nameChanged, banner, &QWidget::hide, Qt::SingleShotConnection);
    });

    connect(
        m_viewport, &Viewport::failed, this, [this](const QString& message) { Q_EMIT m_workspace.warned({message}); },
        Qt::QueuedConnection);
}

void MainWindow::offerRepairs(Banner& banner)
{
    const Project& project = m_workspace.document().project();
    banner.hide();
    if (project.source.lacksSidecars)
        banner.offer(tr("This level's paint is kept in sidecar files, and some are missing."), tr("Locate…"),
                     [this] { m_files.locateSidecars(); });
    else if (project.level && !project.level->asset().missingTextures.isEmpty())
        banner.offer(
            tr("Textures of this level that were not found: %L1.").arg(project.level->asset().missingTextures.size()),
            tr("Locate…"), [this] { m_reimporter.locateTextures(); });
}

void MainWindow::addMarkers()
{
    auto* layer = new MarkerLayer(*m_viewport);
    layer->lower();
    const auto refresh = [this, layer] {
        m_viewport->setLook(m_workspace.look());
        Markers markers =
            collisionMarkers(m_workspace.document().project(), m_workspace.look().voxels, m_workspace.selectedProbe());
        markers.add(auditMarkers(m_workspace, m_auditor, m_walk.isWalking()));
        layer->setMarkers(std::move(markers));
    };
    connect(&m_workspace, &Workspace::lookChanged, layer, refresh);
    connect(&m_workspace, &Workspace::collisionChanged, layer, refresh);
    connect(&m_auditor, &Auditor::selectionChanged, layer, refresh);
    connect(&m_walk, &WalkMode::changed, layer, refresh);
    connect(&m_workspace, &Workspace::framingWanted, m_viewport, &Viewport::frame);
}

void MainWindow::addStatusBar()
{
    auto* bar = new StatusBar(m_workspace);
    setStatusBar(bar);
    connect(m_viewport, &Viewport::pointerMoved, bar, &StatusBar::describe);
    connect(m_viewport, &Viewport::pointerLeft, bar, &StatusBar::clearDescription);
    const auto showHint = [this, bar] {
        m_walk.isWalking() ? bar->showWalkingHint() : bar->setHint(m_tools.active().info().hint);
    };
    connect(&m_tools, &ToolBox::activated, bar, showHint);
    connect(&m_walk, &WalkMode::changed, bar, showHint);
}

void MainWindow::applyPreferences()
{
    const Preferences preferences = Preferences::load();
    m_autosaver.setInterval(preferences.autosaveInterval);
    m_workspace.document().history().setBudget(preferences.undoMebibytes << 20);
}

void MainWindow::restoreLastRun()
{
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/panels").toByteArray());
    m_workspace.changeSettings(loadToolSettings);
}

void MainWindow::updateTitle()
{
    m_autosaver.setProject(m_files.displayName(), m_files.savedFile());
    setWindowTitle(m_files.displayName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(!m_workspace.document().history().isClean());
}

} // namespace daub
