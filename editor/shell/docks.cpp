#include "editor/shell/docks.h"

#include "widgets/controls/form.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QStackedWidget>
#include <QTabWidget>
#include <QVBoxLayout>

namespace daub {

Docks::Docks(QMainWindow& window, QMenu& menu)
    : m_window(window), m_menu(menu), m_toolPages(new QStackedWidget),
      m_options(addDock("optionsPanel", Tr::tr("Tool Options"), Qt::LeftDockWidgetArea, m_toolPages))
{
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
}

QWidget* Docks::add(const char* id, const QString& title, Qt::DockWidgetArea area, QWidget* content,
                    std::optional<Activity> activity)
{
    QDockWidget* dock = addDock(id, title, area, area == Qt::RightDockWidgetArea ? scrolling(content) : content);
    if (activity)
        m_activities[dock] = *activity;
    if (area == Qt::BottomDockWidgetArea)
        dock->hide();
    else if (const auto [first, isNew] = m_firstTabs.try_emplace(area, dock); !isNew)
        m_window.tabifyDockWidget(first->second, dock);
    return dock;
}

void Docks::arrange(ToolBox& tools)
{
    for (const std::unique_ptr<Tool>& tool : tools.tools()) {
        QWidget* page = scrolling(tool->createOptions());
        m_toolPages->addWidget(page);
        QObject::connect(&tools, &ToolBox::activated, page, [this, page, &tools, &tool = *tool] {
            if (&tools.active() == &tool)
                m_toolPages->setCurrentWidget(page);
        });
    }
    // The panels at the bottom come and go by themselves, so they are listed last.
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
        if (m_window.dockWidgetArea(dock) == Qt::BottomDockWidgetArea) {
            m_menu.removeAction(dock->toggleViewAction());
            m_menu.addAction(dock->toggleViewAction());
        }
    }
    QDockWidget* left = m_firstTabs.at(Qt::LeftDockWidgetArea);
    QDockWidget* right = m_firstTabs.at(Qt::RightDockWidgetArea);
    QObject::connect(&tools, &ToolBox::chosen, right, [right](QWidget* panel) { (panel ? panel : right)->raise(); });
    QObject::connect(&tools, &ToolBox::activated, right, [this, &tools] { showPanelsFor(tools.active().activity()); });
    left->raise();
    right->raise();
    m_window.resizeDocks({m_options, right}, {250, 296}, Qt::Horizontal);
}

void Docks::showPanelsFor(Activity activity)
{
    if (std::exchange(m_shown, activity) == activity)
        return;
    for (const auto& [dock, own] : m_activities)
        dock->setVisible(own == activity);
    for (const auto& [area, first] : m_firstTabs)
        first->raise();
    // Without the library there is more room for the options.
    const int below = activity == Activity::Painting ? 270 : 130;
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>())
        if (m_window.dockWidgetArea(dock) == Qt::LeftDockWidgetArea && dock != m_options && !dock->isHidden())
            m_window.resizeDocks({m_options, dock}, {630 - below, below}, Qt::Vertical);
}

QDockWidget* Docks::addDock(const char* id, const QString& title, Qt::DockWidgetArea area, QWidget* content)
{
    auto* dock = new QDockWidget(title);
    content->setMinimumWidth(std::max(content->minimumWidth(), 240));
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    // A bare widget would have a negative height.
    auto* noTitle = new QWidget;
    (new QVBoxLayout(noTitle))->setContentsMargins({});
    dock->setTitleBarWidget(noTitle);
    dock->setWidget(content);
    m_window.addDockWidget(area, dock);
    m_menu.addAction(dock->toggleViewAction());
    return dock;
}

} // namespace daub
