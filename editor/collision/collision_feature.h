#pragma once

#include "editor/collision/audit/auditor.h"
#include "editor/collision/audit/walk_mode.h"
#include "editor/collision/scan/scan_builder.h"
#include "editor/collision/scan/scan_files.h"
#include "editor/collision/voxel_files.h"
#include "editor/workspace/workbench.h"

namespace daub {

/// Voxels over the level or their scan: probing, auditing and repairing them, and walking on them.
class CollisionFeature : public QObject {
    Q_OBJECT

public:
    CollisionFeature(const Workbench& bench, ProjectFiles& projects);

    const Auditor& auditor() const { return m_auditor; }

private:
    void addPanelsAndTools(const Workbench& bench);
    void addActions(ActionHost& actions);
    void showIn(Viewport& viewport);

    CollisionState m_state;
    VoxelFiles m_files;
    ScanFiles m_scans;
    ScanBuilder m_builder{m_state};
    Auditor m_auditor;
    WalkMode m_walk;
};

} // namespace daub
