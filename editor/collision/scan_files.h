#pragma once

#include "core/base/job.h"
#include "editor/collision/collision_state.h"
#include "editor/files/project_files.h"
#include "editor/workspace/workbench.h"

namespace daub {

/// Links scans to the project, and keeps the workspace's scan the one that it links to.
class ScanFiles : public QObject {
    Q_OBJECT

public:
    ScanFiles(const Workbench& bench, CollisionState& state, ProjectFiles& projects);

    void chooseAndOpen();
    bool isReading() const { return m_job.isRunning(); }

Q_SIGNALS:
    void opened();

private:
    /// Unless it must join the project, it takes the place of one that holds no work.
    bool open(const QString& path, bool mustJoin);
    void follow();

    const Workbench m_bench;
    CollisionState& m_state;
    ProjectFiles& m_projects;
    QString m_path; ///< Of the workspace's scan, or the one that is being read.
    Job m_job;
};

} // namespace daub
