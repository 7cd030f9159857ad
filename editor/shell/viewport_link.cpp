#include "editor/shell/viewport_link.h"

#include "widgets/controls/theme.h"

#include <QKeyEvent>

namespace daub {

ViewportLink::ViewportLink(const Workbench& bench)
    : m_tools(bench.tools), m_viewport(bench.viewport), m_markers(new MarkerLayer(m_viewport)),
      m_note(makeLabel({}, LabelRole::Callout))
{
    m_note->setObjectName("cursorNote");
    m_note->setParent(&m_viewport);
    m_note->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_note->hide();
    passInput();
    showWorkspace(bench.workspace);
    connect(&m_tools, &ToolBox::feedbackChanged, this, &ViewportLink::showFeedback);
}

void ViewportLink::passInput()
{
    connect(&m_viewport, &Viewport::pointerPressed, &m_tools, &ToolBox::press);
    connect(&m_viewport, &Viewport::pointerMoved, &m_tools, &ToolBox::move);
    connect(&m_viewport, &Viewport::pointerReleased, &m_tools, &ToolBox::release);
    connect(&m_viewport, &Viewport::pointerLeft, &m_tools, &ToolBox::leave);
    connect(&m_viewport, &Viewport::dragCancelled, &m_tools, &ToolBox::cancelDrag);
    connect(&m_viewport, &Viewport::keyPressed, this,
            [this](QKeyEvent* event) { event->setAccepted(m_tools.takeKey(event->keyCombination())); });
    connect(&m_viewport, &Viewport::wheelTurned, this, [this](double notches, Qt::KeyboardModifiers modifiers) {
        modifiers.testFlag(Qt::ControlModifier) ? m_tools.resize(notches) : m_tools.adjust(notches);
    });
}

void ViewportLink::showWorkspace(Workspace& workspace)
{
    workspace.view.follow(this, [&] { m_viewport.setDisplayed(&Display::options, *workspace.view); });
    workspace.scope.follow(this, [&] { m_viewport.setDisplayed(&Display::scope, *workspace.scope); });
    workspace.activeLayer.follow(this,
                                 [&] { m_viewport.setDisplayed(&Display::activeLayer, workspace.activeLayer.id()); });
    workspace.document.onChange(ProjectPart::Project, this, [this](const Change& change) {
        m_viewport.resetCamera();
        if (change.outlook)
            m_viewport.setCamera(change.outlook->camera);
    });
    // A warning may open a panel, which must not happen in the middle of drawing.
    connect(
        &m_viewport, &Viewport::failed, this, [&](const QString& message) { workspace.notices.warn({message}); },
        Qt::QueuedConnection);
}

void ViewportLink::showFeedback()
{
    Feedback feedback = m_tools.feedback();
    const bool hasNote = !feedback.note.isEmpty();
    m_viewport.setSurfaceCursor(feedback.cursor);
    m_markers->setMarkers(std::move(feedback.markers));
    m_viewport.setCursor(feedback.grabs                 ? Qt::SizeAllCursor
                         : feedback.refuses && hasNote  ? Qt::ForbiddenCursor
                         : feedback.cursor.index() == 0 ? Qt::ArrowCursor
                                                        : Qt::CrossCursor);
    if (hasNote) {
        const Pointer& pointer = *m_tools.pointer();
        m_note->setText(feedback.note);
        m_note->adjustSize();
        const glm::ivec2 room = pointer.view.size - glm::ivec2(m_note->width(), m_note->height());
        const glm::ivec2 place = glm::max(glm::min(glm::ivec2(pointer.pixel) + 18, room), 0);
        m_note->move(place.x, place.y);
    }
    m_note->setVisible(hasNote);
}

} // namespace daub
