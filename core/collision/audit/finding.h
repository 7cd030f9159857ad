#pragma once

#include "core/base/geometry.h"
#include "core/collision/collision.h"

#include <QString>

#include <vector>

namespace daub {

/// A problem that the audit has found. Positions are in world space, and sizes are in metres.
struct Finding {
    enum class Cause {
        Hole, ///< `size` is the greatest extent, as for every cause with no comment.
        Leak,
        Trap,
        Opening,
        WeakFloor,
        TooNarrow,    ///< `size` is the clearance.
        TooLow,       ///< `size` is the clearance.
        StepTooHigh,  ///< `size` is the rise.
        TooSteep,     ///< `size` is the rise.
        GapTooWide,   ///< `size` is the width.
        NoRoute,      ///< `size` is 0. It has bounds if one wall is in the way.
        ProbeHits,    ///< `size` is the distance to the hit.
        ProbeIsClear, ///< `size` is the distance to the target.
        Floater,      ///< There may be dozens, so they come after what matters more.
        BareMesh,
        StrayVoxels,
    };

    Cause cause = Cause::Hole;
    glm::dvec3 position{};
    double size = 0;
    Box3 bounds;                    ///< Empty for a finding at one point.
    std::vector<std::size_t> goals; ///< The indices of the goals that the finding blocks.
    QString probe;                  ///< The name of the probe that fails.
    ProbeId probeId;
    double degrees = 0;     ///< The angle of a slope that is too steep.
    bool needsJump = false; ///< The player gets there only by jumping.
    bool needsWall = false; ///< The hole is too large to plug, or is open to the outside of the level.
    VoxelEdits repair;      ///< The edits that would mend the problem. Empty if none is known.

    /// "hole", "leak", "trap", "opening", "weakFloor", "floater", "blocked", "probe" or "mismatch".
    const char* kind() const;
    /// The cause's name in JSON and CSV, such as "slope".
    const char* causeName() const;
    bool isExit() const { return cause == Cause::Hole || cause == Cause::Leak; }
    bool isFlaw() const { return cause == Cause::Opening || cause == Cause::WeakFloor || cause == Cause::Floater; }
    /// Whether Repair All takes it on. The other repairs change the level's design, and are left to the user.
    bool isRoutine() const { return isExit() || isFlaw(); }
    /// A translated heading, such as "Hole".
    QString title() const;
    /// The title, with whether it takes a jump and its probe or the goals that it blocks.
    QString headline(const std::vector<Goal>& allGoals) const;
    /// The size or angle as text, such as "0.35 m". Empty if the finding has neither.
    QString measure() const;
    /// A sentence or two on what is wrong.
    QString explanation(const AuditSetup& setup) const;
    /// A translated name for the repair, such as "Plug the Hole".
    QString repairTitle() const;
};

/// The goal's own name, or else one such as "Goal 2".
QString goalName(const std::vector<Goal>& goals, std::size_t index);

} // namespace daub
