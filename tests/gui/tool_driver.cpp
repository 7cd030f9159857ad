#include "tests/gui/tool_driver.h"

#include <QHBoxLayout>
#include <QStackedWidget>

namespace daub {

ToolDriver::ToolDriver(const Project& project)
{
    auto* pages = new QStackedWidget;
    for (const std::unique_ptr<Tool>& tool : tools.tools()) {
        QWidget* page = tool->createOptions();
        pages->addWidget(page);
        QObject::connect(&tools, &ToolBox::activated, page, [this, pages, page, &tool = *tool] {
            if (&tools.active() == &tool)
                pages->setCurrentWidget(page);
        });
    }
    auto* layout = new QHBoxLayout(&m_forms);
    for (QWidget* panel : m_forms.findChildren<Form*>(Qt::FindDirectChildrenOnly))
        layout->addWidget(panel);
    layout->addWidget(pages);
    m_forms.setAttribute(Qt::WA_DontShowOnScreen);
    m_forms.resize(600, 700);
    m_forms.show();

    document().reset(project);
    const glm::dvec3 centre = project.bounds().centre();
    view.camera = Camera::lookingAt(centre + glm::dvec3(0, 6, 0), centre);
}

void ToolDriver::drag(const std::vector<glm::dvec3>& points, Qt::KeyboardModifiers modifiers)
{
    tools.press(pointerAt(points.front(), modifiers));
    for (const glm::dvec3& point : points)
        tools.move(pointerAt(point, modifiers));
    tools.release(pointerAt(points.back(), modifiers));
}

void ToolDriver::press(Qt::Key key)
{
    const auto tool =
        std::ranges::find(tools.tools(), QKeySequence(key), [](const auto& each) { return each->info().shortcut; });
    const QList<QAction*> actions = m_forms.findChildren<QAction*>();
    const auto action = std::ranges::find(actions, QKeySequence(key), &QAction::shortcut);
    if (tool != tools.tools().end())
        tools.choose(**tool);
    else if (action != actions.end())
        (*action)->trigger();
    else
        tools.takeKey(key);
}

Pointer ToolDriver::pointerAt(glm::dvec3 point, Qt::KeyboardModifiers modifiers) const
{
    return {view, view.pixelOf(point).value(), modifiers};
}

QAction* ToolDriver::add(const ActionInfo& info, const std::function<void()>& run)
{
    auto* action = new QAction(&m_forms);
    action->setShortcut(info.shortcut);
    QObject::connect(action, &QAction::triggered, action, run);
    return action;
}

QWidget* ToolDriver::add(const char* /*id*/, const QString& /*title*/, Qt::DockWidgetArea /*area*/, QWidget* content,
                         std::optional<Activity> /*activity*/)
{
    content->setParent(&m_forms);
    return content;
}

} // namespace daub
