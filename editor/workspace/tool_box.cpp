#include "editor/workspace/tool_box.h"

namespace daub {

ToolBox::ToolBox(Workspace& workspace) : m_workspace(workspace)
{
    m_catchUp.setSingleShot(true);
    connect(&m_catchUp, &QTimer::timeout, this, [this] {
        if (m_drag && !m_drag->needsEveryMove())
            moveDrag();
        Q_EMIT feedbackChanged();
    });
    connect(&workspace.document, &Document::aboutToReset, this, &ToolBox::cancelDrag);
    connect(&workspace.document.history(), &History::changed, this, &ToolBox::feedbackChanged);
    refreshOn(workspace.scope);
    refreshOn(workspace.activeLayer);
}

Tool& ToolBox::add(std::unique_ptr<Tool> tool, QWidget* panel)
{
    if (m_tools.empty())
        m_active = m_lasting = tool.get();
    m_panels[tool.get()] = panel;
    return *m_tools.emplace_back(std::move(tool));
}

void ToolBox::refreshOn(const Observable& state)
{
    connect(&state, &Observable::changed, this, &ToolBox::feedbackChanged);
}

void ToolBox::choose(Tool& tool)
{
    cancelDrag();
    const bool actsNow = tool.info().actsOnce && m_pointer;
    if (actsNow)
        tool.press(*m_pointer);
    switchTo(actsNow ? *m_lasting : tool);
    Q_EMIT chosen(m_panels.at(&tool));
}

void ToolBox::switchTo(Tool& tool)
{
    cancelDrag();
    if (Tool* before = std::exchange(m_active, &tool); before != &tool)
        before->deactivate();
    if (!tool.info().actsOnce)
        m_lasting = &tool;
    tool.activate();
    Q_EMIT feedbackChanged();
    Q_EMIT activated();
}

void ToolBox::press(const Pointer& pointer)
{
    cancelDrag();
    attempt([&] { m_drag = active().press(pointer); });
    if (active().info().actsOnce)
        switchTo(*m_lasting);
    m_pointer = pointer;
    moveDrag();
    Q_EMIT feedbackChanged();
}

void ToolBox::move(const Pointer& pointer)
{
    m_pointer = pointer;
    if (m_drag && m_drag->needsEveryMove())
        moveDrag();
    m_catchUp.start();
}

void ToolBox::release(const Pointer& pointer)
{
    m_pointer = pointer;
    moveDrag();
    if (m_drag)
        attempt([&] { std::exchange(m_drag, nullptr)->finish(); });
    Q_EMIT feedbackChanged();
}

void ToolBox::leave()
{
    m_pointer.reset();
    Q_EMIT feedbackChanged();
}

bool ToolBox::takeKey(QKeyCombination key)
{
    bool isUsed = true;
    if (key.key() != Qt::Key_Escape)
        attempt([&] { isUsed = !m_drag && active().takeKey(key); });
    else if (m_drag)
        cancelDrag();
    else if (active().info().actsOnce)
        switchTo(*m_lasting);
    else
        active().cancel();
    Q_EMIT feedbackChanged();
    return isUsed;
}

void ToolBox::attempt(const std::function<void()>& work)
{
    try {
        work();
    } catch (const std::exception& exception) {
        cancelDrag();
        m_workspace.notices.warn({tr("%1: %2.").arg(active().info().name, describe(exception))});
    }
}

std::optional<SurfacePoint> ToolBox::pointUnderPointer() const
{
    return m_pointer ? m_workspace.scope.pick(m_pointer->ray()) : std::nullopt;
}

Feedback ToolBox::feedback() const
{
    Feedback feedback = m_pointer ? active().hover(*m_pointer) : Feedback();
    feedback.markers.add(active().markers());
    if (m_drag)
        feedback.markers.add(m_drag->markers());
    return feedback;
}

void ToolBox::moveDrag()
{
    if (m_drag && m_pointer)
        attempt([&] { m_drag->moveTo(*m_pointer); });
}

} // namespace daub
