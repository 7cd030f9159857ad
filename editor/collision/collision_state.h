#pragma once

#include "editor/workspace/selection.h"
#include "editor/workspace/tool.h"
#include "editor/workspace/workspace.h"

namespace daub {

/// What the collision tools and panels share. It starts afresh with each project.
struct CollisionState {
    explicit CollisionState(Workspace& shared);

    const Collision& collision() const { return workspace.document.project().collision; }
    void showVoxels()
    {
        voxels.change([](VoxelDisplay& display) { display.isVisible = true; });
    }
    /// Calls `react` whenever anything changes that a probe's answer or its display depends on.
    void onCollisionChange(const QObject* context, const std::function<void()>& react) const;

    Workspace& workspace;
    Observed<VoxelDisplay> voxels;
    Observed<bool> showsAudit;
    Selection<Probe> probe{collision().probes};
};

/// Deletes the selected probe, if there is one, and selects its neighbour.
void deleteSelectedProbe(CollisionState& state);

class CollisionTool : public Tool {
public:
    explicit CollisionTool(CollisionState& state) : Tool(state.workspace), m_state(state) {}

protected:
    CollisionState& state() const { return m_state; }

private:
    CollisionState& m_state;
};

std::unique_ptr<Tool> makeProbeTool(CollisionState& state);
std::unique_ptr<Tool> makeAuditTool(CollisionState& state);

} // namespace daub
