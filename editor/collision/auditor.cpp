#include "editor/collision/auditor.h"

namespace daub {

Auditor::Auditor(Workspace& workspace) : m_workspace(workspace)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(120));
    connect(&m_delay, &QTimer::timeout, this, &Auditor::launch);
    connect(&workspace, &Workspace::collisionChanged, this, &Auditor::follow);
    connect(&workspace.document(), &Document::levelChanged, this, &Auditor::follow);
    connect(&workspace.document(), &Document::wasReset, this, &Auditor::restart);
}

Auditor::~Auditor()
{
    stop();
}

void Auditor::restart()
{
    stop();
    const Collision& collision = m_workspace.collision();
    const bool isReady = collision.hasVoxels() && collision.audit.spawn;
    if (collision.file != m_audited.collision.file || collision.placement != m_audited.collision.placement)
        enter(State::Unready);
    m_audited = {.level = m_workspace.document().project().level, .collision = collision};
    m_progress = {};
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

void Auditor::follow()
{
    const Project& project = m_workspace.document().project();
    if (project.level != m_audited.level || project.collision != m_audited.collision)
        restart();
}

void Auditor::launch()
{
    m_thread = std::jthread([this, project = m_audited, progress = m_progress, run = m_run] {
        AuditReport report;
        QString error;
        try {
            report = audit(project, progress);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& exception) {
            error = describe(exception);
        }
        QMetaObject::invokeMethod(this, [this, run, report, error] {
            if (run != m_run)
                return;
            m_error = error;
            enter(error.isEmpty() ? State::Done : State::Failed, report);
        });
    });
}

void Auditor::stop()
{
    ++m_run;
    m_delay.stop();
    m_progress.cancel();
    m_thread = {};
}

void Auditor::enter(State state, AuditReport report)
{
    m_state = state;
    m_report = std::move(report);
    m_selected.reset();
    m_route.clear();
    // The old tint stays during a run, so that it does not blink at every edit.
    if (state != State::Running && m_workspace.look().walkableFloor != m_report.floor)
        m_workspace.changeLook([&](Look& look) { look.walkableFloor = m_report.floor; });
    Q_EMIT stateChanged();
    Q_EMIT selectionChanged();
}

} // namespace daub
