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
    QString id; ///< It also names the icon.
    QString name;
    QKeySequence shortcut;
    QString hint; ///< For the status bar.
    /// With the pointer over the view it acts there as soon as it is chosen, and otherwise on the next click. Then the
    /// tool before it takes over again.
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

/// Lives from a press to its release. If it goes without being finished, it leaves the document as it found it.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void moveTo(const Pointer& pointer) = 0;
    virtual void finish() = 0;
    /// Whether the way matters, as in a stroke. Otherwise moves that come faster than it can follow are skipped.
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

    /// The user has chosen it.
    virtual void activate() {}
    /// Another tool takes over. Any drag has been rolled back.
    virtual void deactivate() {}
    /// Esc was pressed while there was no drag to roll back.
    virtual void cancel() {}
    /// A key that is no shortcut was pressed in the view; holding it does not repeat. Says whether it had a use for it.
    virtual bool takeKey(QKeyCombination /*key*/) { return false; }

    /// What it shows wherever the pointer is.
    virtual Markers markers() const { return {}; }
    virtual Feedback hover(const Pointer& pointer) const = 0;
    /// Null if there is nothing to drag. The drag is moved to `pointer` next.
    virtual std::unique_ptr<Drag> press(const Pointer& pointer) = 0;

    /// [ and ], or Ctrl and the wheel.
    virtual void resize(double /*factor*/) {}
    /// { and }, or Shift and the wheel.
    virtual void adjust(double /*steps*/) {}

protected:
    Workspace& workspace() const { return m_workspace; }
    Document& document() const { return m_workspace.document; }

private:
    Workspace& m_workspace;
};

} // namespace daub
