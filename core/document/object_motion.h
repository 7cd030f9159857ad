#pragma once

#include "core/level/level.h"

namespace daub {

/// Finds where the objects of one level have gone in the next.
class MotionFinder {
public:
    MotionFinder(const Level& before, const Level& after);

    /// A rigid motion, so that paint is never stretched. None for a surface that stayed, or that is gone.
    std::optional<glm::dmat4> motionOf(SurfaceId surface) const;

private:
    /// The share of the surface that lies on the new level after `motion`.
    double fit(const Surface& surface, const glm::dmat4& motion) const;

    const Level& m_before;
    const Level& m_after;
    std::vector<bool> m_hasStayed;      ///< For each old surface: whether the new level has its twin in its place.
    std::vector<SurfaceId> m_newcomers; ///< The new surfaces that are nobody's twin.
};

} // namespace daub
