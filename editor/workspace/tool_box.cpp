#include "editor/workspace/tool_box.h"

#include "editor/library/image_use.h"
#include "editor/shell/tools.h"
#include "editor/workspace/image_drag.h"
#include "widgets/controls/theme.h"
#include "widgets/viewport/marker_layer.h"
#include "widgets/viewport/viewport.h"

#include <QLabel>

namespace daub {

ToolBox::ToolBox(Workspace& workspace, Viewport& viewport)
    : m_workspace(workspace), m_viewport(viewport), m_markers(new MarkerLayer(viewport)),
      m_note(makeLabel({}, LabelRole::Callout))
{
    for (const auto make : toolMakers)
        m_tools.push_back(make(workspace));
    m_note->setObjectName("cursorNote");
    m_note->setParent(&viewport);
    m_note->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_note->hide();

    m_catchUp.setSingleShot(true);
    connect(&m_catchUp, &QTimer::timeout, this, [this] {
        if (m_drag && !m_drag->needsEveryMove())
            moveDrag();
        showFeedback();
    });
    connect(&viewport, &Viewport::pointerPressed, this, &ToolBox::press);
    connect(&viewport, &Viewport::pointerMoved, this, &ToolBox::move);
    connect(&viewport, &Viewport::pointerReleased, this, &ToolBox::release);
    connect(&viewport, &Viewport::dragCancelled, this, [this] { m_drag.reset(); });
    connect(&viewport, &Viewport::pointerLeft, this, [this] {
        m_pointer.reset();
        showFeedback();
    });
    connect(&viewport, &Viewport::wheelTurned, this, [this](double notches, Qt::KeyboardModifiers modifiers) {
        modifiers.testFlag(Qt::ControlModifier) ? resize(notches) : adjust(notches);
    });
    connect(&workspace, &Workspace::toolWanted, this, [this](const QString& id) {
        switchTo(std::ranges::find(m_tools, id, [](const auto& tool) { return tool->info().id; }) - m_tools.begin());
    });
    acceptImageDrops(viewport, [this](const TexturePtr& image, QPointF pixel) {
        attempt([&] { dropOnLevel(m_workspace, image, m_viewport.view().rayThrough({pixel.x(), pixel.y()})); });
    });
    connect(&workspace, &Workspace::decalsChanged, this, &ToolBox::showFeedback);
    connect(&workspace, &Workspace::lookChanged, this, &ToolBox::showFeedback);
    connect(&workspace, &Workspace::settingsChanged, this, &ToolBox::showFeedback);
    connect(&workspace, &Workspace::activeLayerChanged, this, &ToolBox::showFeedback);
    connect(&workspace.document().history(), &History::changed, this, &ToolBox::showFeedback);
}

void ToolBox::activate(std::size_t index)
{
    m_drag.reset();
    const ToolInfo info = m_tools[index]->info();
    const bool actsNow = info.actsOnce && m_pointer;
    if (actsNow)
        m_tools[index]->press(*m_pointer);
    switchTo(actsNow ? m_lasting : index);
    Q_EMIT m_workspace.panelWanted(info.panel);
}

void ToolBox::switchTo(std::size_t index)
{
    m_active = index;
    if (!active().info().actsOnce)
        m_lasting = index;
    active().activate();
    showFeedback();
    Q_EMIT activated(index);
}

void ToolBox::resize(double steps)
{
    active().resize(std::exp2(steps / 4));
}

void ToolBox::adjust(double steps)
{
    active().adjust(steps);
}

void ToolBox::press(const Pointer& pointer)
{
    attempt([&] { m_drag = active().press(pointer); });
    if (active().info().actsOnce)
        switchTo(m_lasting);
    m_pointer = pointer;
    moveDrag();
    showFeedback();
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
    showFeedback();
}

void ToolBox::moveDrag()
{
    if (m_drag && m_pointer)
        attempt([&] { m_drag->moveTo(*m_pointer); });
}

void ToolBox::attempt(const std::function<void()>& work)
{
    try {
        work();
    } catch (const std::exception& exception) {
        m_drag.reset();
        Q_EMIT m_workspace.warned({tr("%1: %2.").arg(active().info().name, describe(exception))});
    }
}

void ToolBox::showFeedback()
{
    const Feedback feedback = m_pointer ? active().hover(*m_pointer) : Feedback();
    const bool hasNote = !feedback.note.isEmpty();
    m_viewport.setSurfaceCursor(feedback.cursor);
    Markers markers = active().markers();
    markers.add(feedback.markers);
    if (m_drag)
        markers.add(m_drag->markers());
    m_markers->setMarkers(std::move(markers));
    m_viewport.setCursor(feedback.grabs                 ? Qt::SizeAllCursor
                         : feedback.refuses && hasNote  ? Qt::ForbiddenCursor
                         : feedback.cursor.index() == 0 ? Qt::ArrowCursor
                                                        : Qt::CrossCursor);
    if (hasNote) {
        m_note->setText(feedback.note);
        m_note->adjustSize();
        const glm::ivec2 room = m_pointer->view.size - glm::ivec2(m_note->width(), m_note->height());
        const glm::ivec2 place = glm::max(glm::min(glm::ivec2(m_pointer->pixel) + 18, room), 0);
        m_note->move(place.x, place.y);
    }
    m_note->setVisible(hasNote);
}

} // namespace daub
