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
    /// The voxel that shows along `ray`. None if the voxels are hidden, or the level hides them there.
    std::optional<VoxelHit> pickVoxel(const Ray& ray) const;
    /// Adds `edits` to the project's voxel edits, as one step. If they pass a limit, the user is told.
    void addEdits(const QString& text, const VoxelEdits& edits) const;
    /// The index of the selected voxel edit, if it still exists.
    std::optional<std::size_t> selectedEdit() const
    {
        return *edit && **edit < collision().edits.size() ? *edit : std::nullopt;
    }
    /// Moves and stretches the selected edit to `box`, which is in the space of the voxel file.
    void fitSelectedEdit(const Box3& box) const;
    void deleteEdits(const std::set<std::size_t>& indices);
    void editSetup(const QString& text, const std::function<void(AuditSetup&)>& change, Step step = Step::New) const;
    void removeGoal(std::size_t goal) const;
    /// Calls `react` whenever anything changes that a probe's answer or its display depends on.
    void onCollisionChange(const QObject* context, const std::function<void()>& react) const;

    Workspace& workspace;
    Observed<VoxelDisplay> voxels;
    Observed<bool> showsAudit;
    Observed<bool> showsScan{true};
    Selection<Probe> probe{collision().probes};
    Observed<std::optional<std::size_t>> edit;

private:
    void changeEdits(const QString& text, const std::function<void(Collision&)>& change) const;

    std::size_t m_editCount = 0; ///< As of the last change.
};

/// Deletes the selected probe, if there is one, and selects its neighbour.
void deleteSelectedProbe(CollisionState& state);

class CollisionTool : public Tool {
public:
    explicit CollisionTool(CollisionState& state) : Tool(state.workspace), m_state(state) {}

    Activity activity() const override { return Activity::Collision; }

protected:
    CollisionState& state() const { return m_state; }

private:
    CollisionState& m_state;
};

} // namespace daub
