#pragma once

#include "core/base/job.h"
#include "core/collision/audit/audit.h"
#include "core/document/document.h"

#include <QTimer>

namespace daub {

/// Audits the project on another thread, whenever it has voxels and a spawn and something that matters has changed.
class Auditor : public QObject {
    Q_OBJECT

public:
    enum class State { Unready, Running, Cancelled, Failed, Done };

    explicit Auditor(const Document& document);

    State state() const { return m_state; }
    double progress() const { return m_job.isRunning() ? m_job.fraction() : 0; }
    const QString& error() const { return m_error; }
    /// Empty unless the state is Done.
    const AuditReport& report() const { return m_report; }

    /// The last walkable floor that was found. It is kept during a run, so that its tint does not blink at every edit.
    const std::shared_ptr<const WalkableFloor>& floor() const { return m_floor; }

    void restart();
    void cancel();

    std::optional<std::size_t> selected() const { return m_selected; }
    void select(std::size_t finding);
    /// Shows the route to `point`, in place of the route to a selected finding.
    void showRouteTo(glm::dvec3 point);
    /// The route from the spawn to the selected finding, or to the point of showRouteTo.
    const std::vector<glm::dvec3>& route() const { return m_route; }

Q_SIGNALS:
    void stateChanged();
    /// The findings or their words have changed, with no new run. The selected one may have another index, or be gone.
    void findingsChanged();
    void selectionChanged();

private:
    void followProbes();
    void launch();
    void stop();
    void enter(State state, AuditReport report = {});

    const Document& m_document;
    PlacedVoxels m_voxels;
    std::shared_ptr<const WalkableFloor> m_floor;
    State m_state = State::Unready;
    QString m_error;
    AuditReport m_report;
    std::optional<std::size_t> m_selected;
    std::vector<glm::dvec3> m_route;
    /// Delays a run until a drag or a slider has come to rest.
    QTimer m_delay;
    Job m_job;
};

} // namespace daub
