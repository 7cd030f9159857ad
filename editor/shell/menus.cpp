#include "editor/shell/menus.h"

#include "widgets/controls/application.h"
#include "widgets/controls/theme.h"

#include <QFile>
#include <QMenuBar>
#include <QToolButton>

namespace daub {

Menus::Menus(QMainWindow& window, const Document& document)
    : QObject(&window), m_document(document), m_bar(window.addToolBar(tr("Tool Bar")))
{
    using enum MenuSection;
    QMenu* file = addMenu(window, tr("&File"), {Open, Reimport, Save, Export});
    QAction* quit = file->addAction(tr("&Quit"), &window, &QWidget::close);
    quit->setObjectName("quit");
    quit->setShortcut(Qt::CTRL | Qt::Key_Q);
    addMenu(window, tr("&Edit"), {Undo, Settings});
    addMenu(window, tr("&Tools"), {Activities, Tools, ToolOptions});
    m_panels = addMenu(window, tr("&View"), {Shading, Hiding, Overlays, Framing})->addMenu(tr("&Panels"));
    addMenu(window, tr("&Help"), {Help});

    m_bar->setObjectName("toolBar");
    m_bar->setMovable(false);
    m_bar->setIconSize({22, 22});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_barSectionEnds = {
        {ToolBarSection::Files, m_bar->addSeparator()},      {ToolBarSection::Undo, m_bar->addSeparator()},
        {ToolBarSection::Activities, m_bar->addSeparator()}, {ToolBarSection::Tools, m_bar->addWidget(gap)},
        {ToolBarSection::View, m_bar->addSeparator()},       {ToolBarSection::Export, nullptr}};
}

QAction* Menus::add(const ActionInfo& info, const std::function<void()>& run)
{
    auto* action = new QAction(info.text, this);
    action->setObjectName(info.id);
    action->setShortcut(info.shortcut);
    if (QFile::exists(":/resources/icons/" + info.id + ".svg"))
        action->setIcon(themeIcon(info.id));
    action->setIconText(action->iconText().remove(u'…'));
    if (!info.shortcut.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), info.shortcut.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, reportingFailure(run));

    if (info.needsLevel) {
        const auto refresh = [this, action] { action->setEnabled(m_document.hasLevel()); };
        m_document.onChange(ProjectPart::Level, action, refresh);
        refresh();
    }
    const auto [menu, separator] = m_sectionEnds.at(info.section);
    menu->insertAction(separator, action);
    if (info.toolBarActivity)
        m_ofActivities.emplace_back(action, info);
    else if (info.toolBar != ToolBarSection::None)
        putInBar(action, info.toolBar);
    return action;
}

void Menus::addSubmenu(MenuSection section, QMenu* menu)
{
    const SectionEnd& end = m_sectionEnds.at(section);
    end.menu->insertMenu(end.separator, menu);
}

void Menus::showActivity(Activity activity, const std::vector<QAction*>& tools)
{
    for (QAction* tool : std::exchange(m_tools, tools))
        m_bar->removeAction(tool);
    for (QAction* tool : tools)
        putInBar(tool, ToolBarSection::Tools);
    for (const auto& [action, info] : m_ofActivities) {
        m_bar->removeAction(action);
        if (info.toolBarActivity == activity)
            putInBar(action, info.toolBar);
    }
}

void Menus::putInBar(QAction* action, ToolBarSection section)
{
    m_bar->insertAction(m_barSectionEnds.at(section), action);
    if (section == ToolBarSection::Export || section == ToolBarSection::Activities)
        label(action);
}

void Menus::label(QAction* action) const
{
    qobject_cast<QToolButton*>(m_bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

QMenu* Menus::addMenu(QMainWindow& window, const QString& title, std::initializer_list<MenuSection> sections)
{
    // A menu does not show a separator at its end.
    QMenu* menu = window.menuBar()->addMenu(title);
    for (const MenuSection section : sections)
        m_sectionEnds[section] = {menu, menu->addSeparator()};
    return menu;
}

} // namespace daub
