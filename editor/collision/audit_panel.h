#pragma once

#include "editor/collision/auditor.h"
#include "editor/collision/collision_state.h"
#include "widgets/controls/form.h"

#include <QLabel>

class QProgressBar;
class QToolButton;
class QTreeWidget;

namespace daub {

class Viewport;
class WalkMode;

/// How the audit stands, and what it has found.
class AuditPanel : public Form {
    Q_OBJECT

public:
    AuditPanel(CollisionState& state, Auditor& auditor, WalkMode& walk, Viewport& viewport);

private:
    QWidget* createButtons();
    QString summary() const;
    void showState();
    void showSelection();
    void visit(int row);

    CollisionState& m_state;
    Auditor& m_auditor;
    WalkMode& m_walk;
    Viewport& m_viewport;
    QToolButton* m_rerun = nullptr;
    QToolButton* m_cancel = nullptr;
    QLabel* m_summary;
    QLabel* m_problem;
    QProgressBar* m_progress;
    QTreeWidget* m_list;
    QLabel* m_details;
    QTimer m_progressTimer;
};

} // namespace daub
