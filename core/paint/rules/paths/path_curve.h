#pragma once

#include "core/level/level.h"
#include "core/paint/path.h"

namespace daub {

/// A path climbs onto obstacles up to this high, and passes under higher ones.
inline constexpr double pathStepMetres = 0.5;

/// A point on a path's centre line.
struct CurvePoint {
    glm::dvec3 position{};
    glm::dvec3 up{};      ///< The path is projected onto the ground against this direction.
    glm::dvec3 forward{}; ///< At a right angle to `up`.
    double halfWidth = 0;
    std::size_t leg = 0; ///< The index of the path's control point before this point.

    glm::dvec3 left() const { return glm::cross(up, forward); }
};

/// The ground that a path lies on at `point`.
std::optional<SurfacePoint> groundAt(const Level& level, glm::dvec3 point, glm::dvec3 up, const Visibility& visibility);

/// The up direction of a path on a surface with `normal`: vertical, unless the surface is more like a wall.
glm::dvec3 pathUp(glm::dvec3 normal);

/// A smooth curve through the path's points, on the ground, in short steps. A loop ends with its first point.
std::vector<CurvePoint> drapedCurve(const Level& level, const Path& path, const Visibility& visibility);

/// For each face under a curve, the curve's segments that lie on it, each as the index of its first point.
std::map<FaceId, std::vector<std::size_t>> groundFaces(const Level& level, const std::vector<CurvePoint>& curve,
                                                       const Visibility& visibility, const Progress& progress);

} // namespace daub
