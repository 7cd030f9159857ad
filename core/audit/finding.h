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
        TooNarrow,    ///< `size` is the clearance.
        TooLow,       ///< `size` is the clearance.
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

    /// "hole", "leak", "blocked", "probe" or "mismatch".
    const char* kind() const;
    /// Such as "Hole".
    QString title() const;
    /// A sentence on what is wrong.
    QString explanation() const;
};

} // namespace daub
