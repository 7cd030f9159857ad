#pragma once

#include "core/audit/audit.h"
#include "editor/workspace/workspace.h"

#include <QTimer>

#include <thread>

namespace daub {

/// Audits the project on another thread, whenever it has voxels and a spawn and something that matters has changed.
class Auditor : public QObject {
    Q_OBJECT

public:
    enum class State { Unready, Running, Cancelled, Failed, Done };

    explicit Auditor(Workspace& workspace);
    ~Auditor() override;

    State state() const { return m_state; }
    double progress() const { return m_progress.fraction(); }
    const QString& error() const { return m_error; }
    /// Empty unless it is done.
    const AuditReport& report() const { return m_report; }

    void restart();
    void cancel();

    std::optional<std::size_t> selected() const { return m_selected; }
    void select(std::size_t finding);
    /// From the spawn to the selected finding.
    const std::vector<glm::dvec3>& route() const { return m_route; }

Q_SIGNALS:
    void stateChanged();
    void selectionChanged();

private:
    void follow();
    void launch();
    void stop();
    void enter(State state, AuditReport report = {});

    Workspace& m_workspace;
    Project m_audited; ///< Without its paint.
    State m_state = State::Unready;
    QString m_error;
    AuditReport m_report;
    std::optional<std::size_t> m_selected;
    std::vector<glm::dvec3> m_route;
    /// Lets a drag or a slider come to rest first.
    QTimer m_delay;
    Progress m_progress;
    int m_run = 0;
    std::jthread m_thread;
};

} // namespace daub
