#pragma once

#include "editor/workspace/workbench.h"

#include <QMainWindow>
#include <QToolBar>

namespace daub {

/// A window's menu bar and tool bar, with a place in them for each kind of action.
class Menus : public QObject, public ActionHost {
    Q_OBJECT

public:
    Menus(QMainWindow& window, const Document& document);

    QAction* add(const ActionInfo& info, const std::function<void()>& run) override;
    void addSubmenu(MenuSection section, QMenu* menu) override;
    /// Puts an activity's tools and actions in the tool bar, replacing the previous activity's.
    void showActivity(Activity activity, const std::vector<QAction*>& tools);
    /// Shows an action's text beside its icon in the tool bar.
    void label(QAction* action) const;
    /// Where the actions that show and hide panels go.
    QMenu& panelsMenu() const { return *m_panels; }

private:
    struct SectionEnd {
        QMenu* menu;
        QAction* separator;
    };

    QMenu* addMenu(QMainWindow& window, const QString& title, std::initializer_list<MenuSection> sections);
    void putInBar(QAction* action, ToolBarSection section);

    const Document& m_document;
    QToolBar* m_bar;
    QMenu* m_panels = nullptr;
    std::vector<QAction*> m_tools;
    std::vector<std::pair<QAction*, ActionInfo>> m_ofActivities;
    std::map<MenuSection, SectionEnd> m_sectionEnds;
    std::map<ToolBarSection, QAction*> m_barSectionEnds;
};

} // namespace daub
