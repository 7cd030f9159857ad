#include "core/paint/sight/brush_sight.h"

#include <cmath>

namespace daub {

namespace {

/// Surfaces closer together than this count as one.
constexpr double skinMetres = 0.0005;

} // namespace

BrushSight::BrushSight(const Level& level, const Visibility& visibility, const SurfacePoint& point, double radiusMetres,
                       const std::vector<TriangleId>& nearby)
    : m_level(level), m_visibility(visibility), m_radiusMetres(radiusMetres)
{
    const Ray upwards{point.position + point.normal * skinMetres, point.normal};
    m_eye = upwards.at(level.rays().freeDistance(upwards, 2 * radiusMetres, visibility) / 2);
    m_needsRays = std::ranges::any_of(nearby, [&](TriangleId id) {
        return std::ranges::any_of(level.corners(id), [&](glm::dvec3 corner) {
            return std::abs(glm::dot(corner - point.position, point.normal)) > skinMetres;
        });
    });

    constexpr std::size_t mostScreens = 128;
    for (std::size_t index = 0; m_needsRays && nearby.size() <= mostScreens && index < nearby.size(); ++index) {
        const Triangle3 corners = level.corners(nearby[index]);
        const glm::dvec3 normal = unitOr(areaVector(corners), {});
        const double towardsEye = glm::dot(m_eye - corners[0], normal) < 0 ? -1 : 1;
        Screen& screen = m_screens.emplace_back(Screen{corners, normal * towardsEye, {}});
        for (int edge = 0; edge < 3; ++edge)
            screen.sides[edge] =
                unitOr(glm::cross(corners[edge] - m_eye, corners[(edge + 1) % 3] - m_eye), {}) * towardsEye;
    }
}

bool BrushSight::needsRays(const MappedTriangle& triangle, const std::optional<Box2>& texels) const
{
    const auto reachesBehind = [](const Triangle3& corners, glm::dvec3 origin, glm::dvec3 normal) {
        return std::ranges::any_of(corners,
                                   [&](glm::dvec3 corner) { return glm::dot(origin - corner, normal) > skinMetres; });
    };
    const glm::dvec3 away =
        glm::dot(m_eye - triangle.world[0], triangle.normal) > 0 ? -triangle.normal : triangle.normal;
    // A bounding sphere of the part under `texels`, relative to the eye.
    const glm::dvec3 centre = texels ? triangle.worldAt(texels->centre()) - m_eye : glm::dvec3(0);
    const auto halfDiagonal = [&](double flip) {
        return glm::length(triangle.worldFromTexel * glm::dvec3(texels->size() * glm::dvec2(0.5, flip / 2), 0));
    };
    const double radius = texels ? std::max(halfDiagonal(1), halfDiagonal(-1)) : INFINITY;
    const auto mayHide = [&](const Screen& screen) {
        return std::ranges::all_of(screen.sides, [&](glm::dvec3 side) { return glm::dot(centre, side) < radius; }) &&
               glm::dot(centre + m_eye - screen.corners[0], screen.normal) < radius &&
               reachesBehind(triangle.world, screen.corners[0], screen.normal) &&
               reachesBehind(screen.corners, triangle.world[0], away);
    };
    return m_needsRays && (m_screens.empty() || std::ranges::any_of(m_screens, mayHide));
}

bool BrushSight::faces(const Triangle3& corners, const Material& material) const
{
    const double height = glm::dot(m_eye - corners[0], unitOr(areaVector(corners), {}));
    return (material.doubleSided ? std::abs(height) : height) > skinMetres / 2;
}

bool BrushSight::sees(const MappedTriangle& triangle, glm::dvec2 texel, double texelMetres) const
{
    return sees(interpolate(triangle.world, clampedWeights(triangle.weightsAt(texel))), texelMetres);
}

bool BrushSight::sees(glm::dvec3 point, double texelMetres) const
{
    const glm::dvec3 toTexel = point - m_eye;
    const double distance = glm::length(toTexel);
    // Stopping a texel short lets paint just under the foot of a wall, where it would otherwise leave a bare line.
    const double shortOf = std::clamp(texelMetres, 2 * skinMetres, 0.01);
    return distance <= shortOf ||
           !m_level.rays().isBlocked({m_eye, toTexel / distance}, distance - shortOf, m_visibility);
}

bool BrushSight::isBlockedBetween(glm::dvec3 from, glm::dvec3 to) const
{
    const double distance = glm::distance(from, to);
    return distance > skinMetres && m_level.rays().isBlocked({from, (to - from) / distance}, distance, m_visibility);
}

} // namespace daub
