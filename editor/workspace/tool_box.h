#pragma once

#include "editor/workspace/tool.h"

#include <QTimer>

class QLabel;

namespace daub {

class MarkerLayer;
class Viewport;

/// Holds the tools, hands the viewport's input to the active one, and shows its feedback there.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(Workspace& workspace, Viewport& viewport);

    const std::vector<std::unique_ptr<Tool>>& tools() const { return m_tools; }
    Tool& active() const { return *m_tools[m_active]; }
    void activate(std::size_t index);

    void resize(double steps);
    void adjust(double steps);

Q_SIGNALS:
    void activated(std::size_t index);

private:
    void switchTo(std::size_t index);
    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void moveDrag();
    /// Runs a step of a tool's work. If it fails, the drag is rolled back and the user is told.
    void attempt(const std::function<void()>& work);
    void showFeedback();

    Workspace& m_workspace;
    Viewport& m_viewport;
    MarkerLayer* m_markers;
    QLabel* m_note;
    std::vector<std::unique_ptr<Tool>> m_tools;
    std::size_t m_active = 0;
    std::size_t m_lasting = 0; ///< The last active tool that does not act just once.
    std::optional<Pointer> m_pointer;
    std::unique_ptr<Drag> m_drag;
    /// Runs once the moves that were waiting have been taken in.
    QTimer m_catchUp;
};

} // namespace daub
