#pragma once

#include "editor/collision/audit/auditor.h"
#include "editor/collision/common/collision_state.h"
#include "widgets/controls/form.h"

#include <QTimer>

class QLineEdit;
class QProgressBar;
class QPushButton;
class QToolButton;
class QTreeWidget;

namespace daub {

class Viewport;
class WalkMode;

/// Shows the audit's progress and findings, with buttons to repair or accept them.
class AuditPanel : public Form {
    Q_OBJECT

public:
    AuditPanel(CollisionState& state, Auditor& auditor, WalkMode& walk, Viewport& viewport);

private:
    QWidget* createButtons();
    QWidget* createFindingButtons();
    QString summary() const;
    void showState();
    void showFindings();
    void showSelection();
    void visit(int row);
    void moveSpawn();
    void repairAll();
    void setAccepted(bool accepts);
    /// Makes `field` edit the text that `list` has for the selected finding.
    void connectText(QLineEdit* field, std::vector<KnownFinding> Collision::* list, const QString& editName);
    void exportReport();
    /// The selected finding, or null.
    const Finding* selected() const;
    bool isSelectedAccepted() const;

    CollisionState& m_state;
    Auditor& m_auditor;
    WalkMode& m_walk;
    Viewport& m_viewport;
    QToolButton* m_rerun = nullptr;
    QToolButton* m_cancel = nullptr;
    QToolButton* m_repairAll = nullptr;
    QToolButton* m_share = nullptr;
    QToolButton* m_repair = nullptr;
    QToolButton* m_accept = nullptr;
    QLabel* m_summary;
    QLabel* m_problem;
    QPushButton* m_moveSpawn;
    QProgressBar* m_progress;
    QTreeWidget* m_list;
    QLabel* m_details;
    QLineEdit* m_note;
    QLineEdit* m_reason;
    QTimer m_progressTimer;
};

} // namespace daub
