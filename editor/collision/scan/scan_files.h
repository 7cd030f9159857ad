#pragma once

#include "core/base/job.h"
#include "editor/collision/common/collision_state.h"
#include "editor/files/project_files.h"
#include "editor/workspace/workbench.h"

namespace daub {

/// Links scan files to the project, and keeps the linked scan loaded in the workspace.
class ScanFiles : public QObject {
    Q_OBJECT

public:
    ScanFiles(const Workbench& bench, CollisionState& state, ProjectFiles& projects);

    void chooseAndOpen();
    bool isReading() const { return m_job.isRunning(); }

Q_SIGNALS:
    void opened();

private:
    /// Adds the scan to the open project if `mustJoin` or that holds the user's work. Otherwise starts a new project.
    bool open(const QString& path, bool mustJoin);
    void follow();

    const Workbench m_bench;
    CollisionState& m_state;
    ProjectFiles& m_projects;
    QString m_path;             ///< The file of the scan that is loaded, or being loaded.
    bool m_keepsCamera = false; ///< The project came with a camera, which the scan must not move when it arrives.
    Job m_job;
};

} // namespace daub
