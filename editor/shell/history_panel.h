#pragma once

#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"

#include <QLabel>

class QListWidget;

namespace daub {

/// The steps that can be undone and redone. A click goes to the state after that step.
class HistoryPanel : public Form {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);

private:
    void refresh();

    History& m_history;
    QListWidget* m_list;
    QLabel* m_memory;
};

} // namespace daub
