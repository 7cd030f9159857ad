#include "editor/main_window.h"

#include "editor/collision/probe_display.h"
#include "editor/panels/docks.h"
#include "editor/panels/status_bar.h"
#include "widgets/controls/banner.h"
#include "widgets/viewport/marker_layer.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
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
    : m_viewport(new Viewport(m_workspace.document())), m_files(m_workspace, *this), m_tools(m_workspace, *m_viewport),
      m_actions(*this, m_workspace, m_files, *m_viewport, m_tools)
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(1280, 720);
    addCentre();
    addMarkers();
    addDocks(*this, m_actions.panelsMenu(), m_workspace, *m_viewport, m_tools);
    addStatusBar();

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

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.confirmClose());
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

    connect(&m_workspace.document(), &Document::wasReset, banner, [this, banner] {
        banner->hide();
        if (m_workspace.document().project().source.lacksSidecars)
            banner->offer(tr("This level's paint is kept in sidecar files, and some are missing."), tr("Locate…"),
                          [this] { m_files.locateSidecars(); });
    });
    connect(&m_workspace.document(), &Document::wasReset, m_viewport, &Viewport::resetCamera);
    connect(&m_files, &ProjectFiles::sampleOpened, banner, [this, banner] {
        banner->offer(tr("This is the sample. Drag on it to paint, or bring a level of your own."), tr("Open…"),
                      [this] { m_files.chooseAndOpen(); });
    });
    connect(
        m_viewport, &Viewport::failed, this,
        [this](const QString& message) {
            Q_EMIT m_workspace.warned({tr("The view cannot be drawn: %1").arg(message)});
        },
        Qt::QueuedConnection);
}

void MainWindow::addMarkers()
{
    auto* layer = new MarkerLayer(*m_viewport);
    layer->lower();
    const auto refresh = [this, layer] {
        m_viewport->setLook(m_workspace.look());
        layer->setMarkers(
            collisionMarkers(m_workspace.document().project(), m_workspace.look().voxels, m_workspace.selectedProbe()));
    };
    connect(&m_workspace, &Workspace::lookChanged, layer, refresh);
    connect(&m_workspace, &Workspace::collisionChanged, layer, refresh);
    connect(&m_workspace, &Workspace::framingWanted, m_viewport, &Viewport::frame);
}

void MainWindow::addStatusBar()
{
    auto* bar = new StatusBar(m_workspace);
    setStatusBar(bar);
    connect(m_viewport, &Viewport::pointerMoved, bar, &StatusBar::describe);
    connect(m_viewport, &Viewport::pointerLeft, bar, &StatusBar::clearDescription);
    connect(&m_tools, &ToolBox::activated, bar, [this, bar] { bar->setHint(m_tools.active().info().hint); });
}

void MainWindow::updateTitle()
{
    setWindowTitle(m_files.displayName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(!m_workspace.document().history().isClean());
}

} // namespace daub
