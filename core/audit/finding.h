#pragma once

#include "core/base/geometry.h"
#include "core/voxel/collision.h"

#include <QString>

#include <vector>

namespace daub {

/// Something that the audit objects to. It is in the world, and in metres.
struct Finding {
    enum class Cause {
        Hole, ///< `size` is its greatest extent, as for all that say nothing else.
        Leak,
        Trap,
        TooNarrow,    ///< `size` is the clearance.
        TooLow,       ///< `size` is the clearance.
        StepTooHigh,  ///< `size` is the rise.
        TooSteep,     ///< `size` is the rise.
        GapTooWide,   ///< `size` is the width.
        NoRoute,      ///< `size` is 0.
        ProbeHits,    ///< `size` is the distance to the hit.
        ProbeIsClear, ///< `size` is the distance to the target.
        BareMesh,
        StrayVoxels,
    };

    Cause cause = Cause::Hole;
    glm::dvec3 position{};
    double size = 0;
    Box3 bounds;                    ///< Empty for a finding at one point.
    std::vector<std::size_t> goals; ///< Those that it blocks.
    QString probe;                  ///< The name of the one that fails.
    ProbeId probeId;
    double degrees = 0;     ///< Of a slope that is too steep.
    bool needsJump = false; ///< No walk leads there.
    bool needsWall = false; ///< Of a hole: it is vast, or its void goes on to the outside of the level.
    VoxelEdits repair;      ///< Empty if none is known.

    /// "hole", "leak", "trap", "blocked", "probe" or "mismatch".
    const char* kind() const;
    /// The cause as programs know it, such as "slope".
    const char* causeName() const;
    bool isExit() const { return cause == Cause::Hole || cause == Cause::Leak; }
    /// Such as "Hole".
    QString title() const;
    /// Its size or its angle, such as "0.35 m". Empty if it has none.
    QString measure() const;
    /// A sentence or two on what is wrong.
    QString explanation(const std::vector<Goal>& allGoals) const;
    /// Such as "Plug the Hole".
    QString repairTitle() const;
};

/// The goal's own name, or else one such as "Goal 2".
QString goalName(const std::vector<Goal>& goals, std::size_t index);

} // namespace daub
