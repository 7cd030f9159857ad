#pragma once

#include "editor/workspace/workbench.h"
#include "widgets/viewport/marker_layer.h"

#include <QLabel>

namespace daub {

/// Hands the viewport's input to the tools, and shows the workspace and the tools' feedback in it.
class ViewportLink : public QObject {
    Q_OBJECT

public:
    explicit ViewportLink(const Workbench& bench);

private:
    void passInput();
    void showWorkspace(Workspace& workspace);
    void showFeedback();

    ToolBox& m_tools;
    Viewport& m_viewport;
    MarkerLayer* m_markers;
    QLabel* m_note;
};

} // namespace daub
