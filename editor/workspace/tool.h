#pragma once

#include "editor/workspace/workspace.h"
#include "widgets/render/frame/surface_cursor.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/pointer.h"

#include <QKeyCombination>
#include <QKeySequence>

class QWidget;

namespace daub {

/// The window shows the tools and panels of one of these at a time.
enum class Activity { Painting, Collision };

struct ToolInfo {
    QString id; ///< Also names the icon.
    QString name;
    QKeySequence shortcut;
    QString hint; ///< For the status bar.
    /// The tool acts as soon as it is chosen if the pointer is over the view, and otherwise on the next click. Then the
    /// previous tool takes over again.
    bool actsOnce = false;
};

/// What a tool shows at the pointer.
struct Feedback {
    SurfaceCursor cursor;
    QString note;         ///< Shown beside the pointer.
    bool refuses = false; ///< A click would do nothing, and the note says why.

    bool grabs = false; ///< A drag would move something.
    Markers markers;

    static Feedback refusal(const QString& reason) { return {{}, reason, true}; }
};

/// Lives from a press to its release. If it is destroyed unfinished, it leaves the document as it found it.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void moveTo(const Pointer& pointer) = 0;
    virtual void finish() = 0;
    /// Whether the pointer's path matters, as in a stroke. Otherwise moves that come too fast are skipped.
    virtual bool needsEveryMove() const { return false; }
    virtual Markers markers() const { return {}; }
};

/// What the left button does. A tool needs no window.
class Tool {
public:
    explicit Tool(Workspace& workspace) : m_workspace(workspace) {}
    virtual ~Tool() = default;

    virtual ToolInfo info() const = 0;
    virtual Activity activity() const { return Activity::Painting; }
    virtual QWidget* createOptions() = 0;

    /// Called when the tool becomes active.
    virtual void activate() {}
    /// Called when another tool takes over. Any drag has been rolled back.
    virtual void deactivate() {}
    /// Esc was pressed while there was no drag to roll back.
    virtual void cancel() {}
    /// Handles a key that is no shortcut, pressed in the view, without auto-repeat. Returns whether it was used.
    virtual bool takeKey(QKeyCombination /*key*/) { return false; }

    /// The markers that the tool shows wherever the pointer is.
    virtual Markers markers() const { return {}; }
    virtual Feedback hover(const Pointer& pointer) const = 0;
    /// Begins a drag, or returns null if there is nothing to drag. The drag is moved to `pointer` next.
    virtual std::unique_ptr<Drag> press(const Pointer& pointer) = 0;

    /// Called for the keys [ and ], or Ctrl and the wheel.
    virtual void resize(double /*factor*/) {}
    /// Called for the keys { and }, or Shift and the wheel.
    virtual void adjust(double /*steps*/) {}

protected:
    Workspace& workspace() const { return m_workspace; }
    Document& document() const { return m_workspace.document; }

private:
    Workspace& m_workspace;
};

} // namespace daub
