#pragma once

#include "core/level/level.h"

namespace daub {

/// Finds where the objects of one level have gone in the next.
class MotionFinder {
public:
    MotionFinder(const Level& before, const Level& after);

    /// The surface's motion, always rigid so that paint is never stretched. None if the surface stayed or is gone.
    std::optional<glm::dmat4> motionOf(SurfaceId surface) const;

private:
    /// The share of the surface that lies on the new level after `motion`.
    double fit(const Surface& surface, const glm::dmat4& motion) const;

    const Level& m_before;
    const Level& m_after;
    std::vector<bool> m_hasStayed;      ///< For each old surface: whether the new level has it in the same place.
    std::vector<SurfaceId> m_newcomers; ///< The new surfaces that match no old surface in place.
};

} // namespace daub
