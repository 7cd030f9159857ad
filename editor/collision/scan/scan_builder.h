#pragma once

#include "core/base/job.h"
#include "editor/collision/common/collision_state.h"

#include <QTimer>

namespace daub {

/// Builds the project's voxels from its scan, in the background. A change of the recipe enters the history together
/// with the voxels that it gives, so the project never holds voxels that are out of date.
class ScanBuilder : public Observable {
public:
    explicit ScanBuilder(CollisionState& state);

    /// The recipe that is being built, or else the project's. None unless the voxels come from the scan.
    const std::optional<ScanRecipe>& recipe() const { return m_wanted ? m_wanted : m_state.collision().recipe; }
    VoxelPlacement scanPlacement() const;
    /// How far the build has come, from 0 to 1. None while there is none.
    std::optional<double> progress() const;

    /// Builds with the changed recipe, or with a changed default one if the voxels do not come from the scan yet.
    void change(const QString& text, const std::function<void(ScanRecipe&)>& edit, Step step = Step::New);
    /// Moves the scan. Voxels from a file move along, and those that come from the scan are built again.
    void place(const QString& text, const VoxelPlacement& placement, Step step = Step::New);
    void cancel();

private:
    void followScanFile();
    void take(const QString& text, const VoxelFile& voxels, const ScanRecipe& recipe);

    CollisionState& m_state;
    std::optional<ScanRecipe> m_wanted;
    Step m_step = Step::New; ///< Of the first change that has not been built yet.
    qint64 m_scanTime = 0;   ///< Of the scan's file when it was loaded.
    std::function<void()> m_finish;
    QTimer m_ticker;
    Job m_job;
};

} // namespace daub
