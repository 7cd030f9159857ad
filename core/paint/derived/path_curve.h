#pragma once

#include "core/level/level.h"
#include "core/paint/path.h"

namespace daub {

/// A path climbs onto what is no higher than this, and passes under anything else.
inline constexpr double pathStepMetres = 0.5;

/// A place on the middle of a path.
struct CurvePoint {
    glm::dvec3 position{};
    glm::dvec3 up{};      ///< The path is laid on the ground against this.
    glm::dvec3 forward{}; ///< At a right angle to `up`.
    double halfWidth = 0;
    std::size_t leg = 0; ///< The position of the path's point that it follows.

    glm::dvec3 left() const { return glm::cross(up, forward); }
};

/// Where a path that has come to `point` finds the ground.
std::optional<SurfacePoint> groundAt(const Level& level, glm::dvec3 point, glm::dvec3 up, const Visibility& visibility);

/// The direction in which a path is laid against a surface: straight down, unless that is more like a wall.
glm::dvec3 pathUp(glm::dvec3 normal);

/// A smooth curve through the path's points, on the ground, in short steps. A loop ends with its first point.
std::vector<CurvePoint> drapedCurve(const Level& level, const Path& path, const Visibility& visibility);

/// For each face that is the ground of a curve, the steps of it that lie there. Each goes by its first point.
std::map<FaceId, std::vector<std::size_t>> groundFaces(const Level& level, const std::vector<CurvePoint>& curve,
                                                       const Visibility& visibility, const Progress& progress);

} // namespace daub
