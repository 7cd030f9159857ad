#pragma once

#include "editor/workspace/workbench.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStackedWidget>

namespace daub {

/// The panels around a window's viewport. The active tool's options are at the top left. Panels that are added to the
/// same side become tabs there.
class Docks : public PanelHost {
public:
    /// Each panel gets an entry in `menu`.
    Docks(QMainWindow& window, QMenu& menu);

    QWidget* add(const char* id, const QString& title, Qt::DockWidgetArea area, QWidget* content,
                 std::optional<Activity> activity) override;
    /// Call this once all tools and panels have been added.
    void arrange(ToolBox& tools);

private:
    void showPanelsFor(Activity activity);
    QDockWidget* addDock(const char* id, const QString& title, Qt::DockWidgetArea area, QWidget* content);

    QMainWindow& m_window;
    QMenu& m_menu;
    QStackedWidget* m_toolPages;
    QDockWidget* m_options;
    std::map<Qt::DockWidgetArea, QDockWidget*> m_firstTabs;
    std::map<QDockWidget*, Activity> m_activities;
    std::optional<Activity> m_shown;
};

} // namespace daub
