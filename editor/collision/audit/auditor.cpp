#include "editor/collision/audit/auditor.h"

namespace daub {

Auditor::Auditor(const Document& document) : m_document(document), m_voxels(document.project().collision.placed())
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(120));
    connect(&m_delay, &QTimer::timeout, this, &Auditor::launch);
    const ProjectParts audited = ProjectPart::Level | ProjectPart::Voxels | ProjectPart::AuditSetup;
    document.onChange(audited | ProjectPart::Probes | ProjectPart::AuditLabels, this,
                      [this, audited](const Change& change) {
                          // After an edit nearly all of the floor is still right.
                          const PlacedVoxels voxels = m_document.project().collision.placed();
                          if (change.touches(ProjectPart::Voxels) && !std::exchange(m_voxels, voxels).isEditOf(voxels))
                              m_floor.reset();
                          if (change.touches(audited))
                              restart();
                          else if (m_state == State::Done)
                              followProbes();
                      });
}

void Auditor::restart()
{
    stop();
    const Collision& collision = m_document.project().collision;
    const bool isReady = collision.hasVoxels() && collision.audit.spawn;
    if (isReady)
        m_delay.start();
    enter(isReady ? State::Running : State::Unready);
}

void Auditor::cancel()
{
    stop();
    enter(State::Cancelled);
}

void Auditor::select(std::size_t finding)
{
    m_selected = finding;
    m_route = m_report.routeTo(m_report.findings.at(finding).position);
    Q_EMIT selectionChanged();
}

void Auditor::showRouteTo(glm::dvec3 point)
{
    if (m_state != State::Done)
        return;
    m_selected.reset();
    m_route = m_report.routeTo(point);
    Q_EMIT selectionChanged();
}

void Auditor::followProbes()
{
    const std::optional<Finding> chosen = m_selected ? std::optional(m_report.findings[*m_selected]) : std::nullopt;
    checkProbes(m_report, m_document.project());
    if (chosen) {
        const auto same = std::ranges::find_if(m_report.findings, [&](const Finding& finding) {
            return finding.cause == chosen->cause && finding.position == chosen->position;
        });
        m_selected = same == m_report.findings.end() ? std::nullopt
                                                     : std::optional<std::size_t>(same - m_report.findings.begin());
        if (!m_selected)
            m_route.clear();
    }
    Q_EMIT findingsChanged();
}

void Auditor::launch()
{
    const Project project{.level = m_document.project().level, .collision = m_document.project().collision};
    m_job.start([project](const Progress& progress) { return audit(project, progress); },
                [this](const AuditReport& report) { enter(State::Done, report); },
                [this](const QString& error) {
                    m_error = error;
                    enter(State::Failed);
                });
}

void Auditor::stop()
{
    m_delay.stop();
    m_job.cancel();
}

void Auditor::enter(State state, AuditReport report)
{
    m_state = state;
    m_report = std::move(report);
    m_selected.reset();
    m_route.clear();
    if (state != State::Running)
        m_floor = m_report.floor;
    if (state == State::Done)
        checkProbes(m_report, m_document.project()); // The probes may have changed during the run.
    Q_EMIT stateChanged();
    Q_EMIT selectionChanged();
}

} // namespace daub
