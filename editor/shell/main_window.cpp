#include "editor/shell/main_window.h"

#include "editor/shell/app_dialogs.h"
#include "editor/shell/common_actions.h"
#include "editor/shell/history_panel.h"
#include "editor/shell/preferences.h"
#include "editor/shell/status_bar.h"
#include "editor/shell/warnings_panel.h"
#include "widgets/controls/application.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QUrl>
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
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(1280, 720);
    addCentre();

    const Workbench bench = this->bench();
    addUndoActions(m_menus, m_workspace.document.history());
    addShadingActions(m_menus, m_workspace);
    m_features = std::make_unique<Features>(bench);
    addToolActions(m_menus, m_tools);
    addFramingActions(m_menus, bench);
    addPictureAction(m_menus, bench);
    addHelpActions(m_menus, *this);
    m_menus.add({MenuSection::Settings, "preferences", tr("&Preferences…"), Qt::CTRL | Qt::Key_Comma}, [this] {
        if (editPreferences(*this))
            applyPreferences();
    });
    addCommonPanels();
    m_docks.arrange(m_tools);
    setStatusBar(new StatusBar(bench));
    m_link.emplace(bench);
    connect(m_viewport, &Viewport::windowContextLost, this, &MainWindow::renewNativeWindow);
    connect(
        Application::instance(), &Application::failed, this,
        [this](const QString& cause) { m_workspace.notices.warn({tr("That could not be done: %1.").arg(cause)}); },
        Qt::QueuedConnection);

    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/panels").toByteArray());
    applyPreferences();
    m_tools.choose(m_tools.active());
    m_viewport->resetCamera();
    m_viewport->setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the features and the workspace, so they must go first.
    m_tools.cancelDrag();
    m_link.reset();
    m_viewport->disconnect(&m_tools);
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_features->files.projects().confirmClose());
    if (!event->isAccepted())
        return;
    m_features->files.exporter().finish();
    m_features->files.autosaver().discard();
    // The panels at the bottom are about one project.
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        if (dockWidgetArea(dock) == Qt::BottomDockWidgetArea)
            dock->hide();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/panels", saveState());
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    // Return the focus to the view when typing ends. The field would otherwise keep the tools' keys too.
    const bool endsTyping =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape;
    if (endsTyping && (qobject_cast<QAbstractSpinBox*>(focusWidget()) || qobject_cast<QLineEdit*>(focusWidget())))
        m_viewport->setFocus();
    else
        QMainWindow::keyPressEvent(event);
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
    QTimer::singleShot(0, this,
                       [this, paths = localFiles(*event->mimeData())] { m_features->files.projects().openAll(paths); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::renewNativeWindow()
{
    try {
        m_features->files.autosaver().saveNow();
    } catch (const Error& error) {
        m_workspace.notices.warn({error.message()});
    }
    const QByteArray place = saveGeometry();
    hide();
    destroy();
    restoreGeometry(place);
    show();
}

void MainWindow::addCentre()
{
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_viewport, 1);
}

void MainWindow::addCommonPanels()
{
    m_docks.add("historyPanel", tr("History"), Qt::LeftDockWidgetArea, new HistoryPanel(m_workspace), {});
    auto* warnings = new WarningsPanel(m_workspace);
    QWidget* panel = m_docks.add("warningsPanel", tr("Warnings"), Qt::BottomDockWidgetArea, warnings, {});
    connect(warnings, &WarningsPanel::countChanged, panel, [panel](int count) { panel->setVisible(count > 0); });
}

void MainWindow::applyPreferences()
{
    const Preferences preferences = Preferences::load();
    m_features->files.autosaver().setInterval(preferences.autosaveInterval);
    m_workspace.document.history().setBudget(preferences.undoMebibytes << 20);
}

} // namespace daub
