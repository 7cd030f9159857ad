#pragma once

#include "editor/workspace/tool.h"

#include <QTimer>
#include <QWidget>

namespace daub {

/// Holds the tools, and hands input to the active one. It needs no window.
class ToolBox : public QObject {
    Q_OBJECT

public:
    explicit ToolBox(Workspace& workspace);

    /// `panel` comes forward when the user chooses the tool. The first tool is active to begin with.
    Tool& add(std::unique_ptr<Tool> tool, QWidget* panel = nullptr);
    /// Emits feedbackChanged whenever `state` changes.
    void refreshOn(const Observable& state);

    const std::vector<std::unique_ptr<Tool>>& tools() const { return m_tools; }
    Tool& active() const { return *m_active; }
    /// Chooses a tool as the user does: its panel comes forward, and a tool that acts once may do so now.
    void choose(Tool& tool);
    void switchTo(Tool& tool);

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void leave();
    void cancelDrag() { m_drag.reset(); }
    /// Says whether the key was used.
    bool takeKey(QKeyCombination key);
    void resize(double steps) { active().resize(std::exp2(steps / 4)); }
    void adjust(double steps) { active().adjust(steps); }
    /// Runs a step of a tool's work. If it fails, the drag is rolled back and the user is told.
    void attempt(const std::function<void()>& work);

    /// None while the pointer is outside the view, or steers the camera.
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    /// The visible point of the level under the pointer.
    std::optional<SurfacePoint> pointUnderPointer() const;
    /// The active tool's feedback, with all markers of the tool and its drag.
    Feedback feedback() const;

Q_SIGNALS:
    void activated();
    /// `panel` is null for a tool that has none of its own.
    void chosen(QWidget* panel);
    void feedbackChanged();

private:
    void moveDrag();

    Workspace& m_workspace;
    std::vector<std::unique_ptr<Tool>> m_tools;
    std::map<const Tool*, QWidget*> m_panels;
    Tool* m_active = nullptr;
    Tool* m_lasting = nullptr; ///< The last active tool that does not act just once.
    std::optional<Pointer> m_pointer;
    std::unique_ptr<Drag> m_drag;
    /// Fires once the queued pointer moves have been received.
    QTimer m_catchUp;
};

} // namespace daub
