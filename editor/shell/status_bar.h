#pragma once

#include "editor/workspace/workbench.h"
#include "editor/workspace/workspace.h"
#include "widgets/viewport/pointer.h"

#include <QStatusBar>

class QLabel;

namespace daub {

/// The tool's hint or the latest news, and what lies under the pointer.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(const Workbench& bench);

private:
    void showToolHint();
    void describe(const Pointer& pointer);
    void clearDescription();

    const ToolBox& m_tools;
    const Workspace& m_workspace;
    QLabel* m_hint;
    QLabel* m_object;
    QLabel* m_height;
    QLabel* m_density;
};

} // namespace daub
