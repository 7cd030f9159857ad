#include "editor/main_window.h"

#include "editor/panels/layers_panel.h"
#include "editor/panels/status_bar.h"
#include "editor/panels/warnings_panel.h"
#include "widgets/controls/banner.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenu>
#include <QMimeData>
#include <QStackedWidget>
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
    addPanels();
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
    QTimer::singleShot(0, this, [this, paths = localFiles(*event->mimeData())] {
        for (const QString& path : paths)
            m_files.open(path);
    });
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

void MainWindow::addPanels()
{
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    auto* options = new QStackedWidget;
    for (const std::unique_ptr<Tool>& tool : m_tools.tools())
        options->addWidget(tool->createOptions());
    connect(&m_tools, &ToolBox::activated, options,
            [options](std::size_t index) { options->setCurrentIndex(int(index)); });
    QDockWidget* left = addPanel("optionsPanel", tr("Tool Options"), Qt::LeftDockWidgetArea, options);
    QDockWidget* right = addPanel("layersPanel", tr("Layers"), Qt::RightDockWidgetArea, new LayersPanel(m_workspace));
    resizeDocks({left, right}, {250, 270}, Qt::Horizontal);

    auto* warnings = new WarningsPanel(m_workspace);
    QDockWidget* bottom = addPanel("warningsPanel", tr("Warnings"), Qt::BottomDockWidgetArea, warnings);
    bottom->hide();
    connect(warnings, &WarningsPanel::countChanged, bottom, [bottom](int count) { bottom->setVisible(count > 0); });
}

QDockWidget* MainWindow::addPanel(const char* id, const QString& title, Qt::DockWidgetArea area, QWidget* content)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new QWidget);
    dock->setWidget(content);
    addDockWidget(area, dock);
    m_actions.panelsMenu().addAction(dock->toggleViewAction());
    return dock;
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
