#include "core/document/reimport/object_motion.h"

#include "core/paint/canvas/patch.h"

namespace daub {

namespace {

/// A frame without scale, at `origin`, with x along `first` and `second` in the xy plane.
glm::dmat4 rigidFrame(glm::dvec3 origin, glm::dvec3 first, glm::dvec3 second)
{
    const glm::dvec3 x = unitOr(first, {1, 0, 0});
    const glm::dvec3 z = unitOr(glm::cross(x, second), uprightAxes(x).up);
    return {{x, 0}, {glm::cross(z, x), 0}, {z, 0}, {origin, 1}};
}

glm::dmat4 nodeMotion(const Surface& from, const Surface& to)
{
    const auto frame = [](const glm::dmat4& node) { return rigidFrame(node[3], node[0], node[1]); };
    return frame(to.worldFromObject) * glm::inverse(frame(from.worldFromObject));
}

/// The motion that takes each vertex to its counterpart, if there is one. Formats without nodes move objects this way.
std::optional<glm::dmat4> vertexMotion(const Surface& from, const Surface& to)
{
    const auto count = std::uint32_t(from.mesh->positions.size());
    if (count != to.mesh->positions.size() || from.mesh->indices != to.mesh->indices || count < 3)
        return {};
    const glm::dvec3 origin = from.worldPosition(0);
    const auto farthest = [&](const auto& distance) {
        std::uint32_t best = 0;
        for (std::uint32_t vertex = 1; vertex < count; ++vertex)
            best = distance(from.worldPosition(vertex) - origin) > distance(from.worldPosition(best) - origin) ? vertex
                                                                                                               : best;
        return best;
    };
    const std::uint32_t first = farthest([](glm::dvec3 way) { return glm::length(way); });
    const std::uint32_t second =
        farthest([&](glm::dvec3 way) { return glm::length(glm::cross(way, from.worldPosition(first) - origin)); });
    const auto frame = [&](const Surface& surface) {
        const glm::dvec3 start = surface.worldPosition(0);
        return rigidFrame(start, surface.worldPosition(first) - start, surface.worldPosition(second) - start);
    };
    const glm::dmat4 motion = frame(to) * glm::inverse(frame(from));
    for (std::uint32_t vertex = 0; vertex < count; ++vertex)
        if (glm::distance(transformPoint(motion, from.worldPosition(vertex)), to.worldPosition(vertex)) > 1e-3)
            return {};
    return motion;
}

auto placeOf(const Level& level, SurfaceId id)
{
    const glm::dvec3 low = glm::round(level.bounds(id).min * 997.0);
    const glm::dvec3 high = glm::round(level.bounds(id).max * 997.0);
    return std::array{low.x, low.y, low.z, high.x, high.y, high.z};
}

} // namespace

MotionFinder::MotionFinder(const Level& before, const Level& after)
    : m_before(before), m_after(after), m_hasStayed(before.surfaces().size())
{
    std::multimap<std::array<double, 6>, SurfaceId> places;
    for (SurfaceId id; id.value < before.surfaces().size(); ++id.value)
        places.emplace(placeOf(before, id), id);
    for (SurfaceId id; id.value < after.surfaces().size(); ++id.value) {
        bool isTwin = false;
        for (auto [twin, end] = places.equal_range(placeOf(after, id)); twin != end; ++twin) {
            // An object that has turned on the spot, under the same name, has the same bounds but has still moved.
            const Surface& old = before.surface(twin->second);
            const Surface& now = after.surface(id);
            const bool hasTurned = old.name == now.name && old.worldFromObject != now.worldFromObject &&
                                   old.mesh->positions == now.mesh->positions;
            isTwin = isTwin || !hasTurned;
            m_hasStayed[twin->second.value] = m_hasStayed[twin->second.value] || !hasTurned;
        }
        if (!isTwin)
            m_newcomers.push_back(id);
    }
}

std::optional<glm::dmat4> MotionFinder::motionOf(SurfaceId surface) const
{
    if (m_hasStayed[surface.value])
        return {};
    const Surface& old = m_before.surface(surface);
    // A motion must fit better than staying does. The same shape under the same name wins a tie.
    double bestScore = fit(old, glm::dmat4(1)) + 0.02;
    std::optional<glm::dmat4> best;
    for (const SurfaceId id : m_newcomers) {
        const Surface& now = m_after.surface(id);
        const bool isNamesake = now.name == old.name && now.primitive == old.primitive;
        const std::optional<glm::dmat4> exact = vertexMotion(old, now);
        if (!exact && !isNamesake)
            continue;
        const glm::dmat4 motion = exact.value_or(nodeMotion(old, now));
        const double distance = glm::distance(m_before.bounds(surface).centre(), m_after.bounds(id).centre());
        const double score = exact ? 1 + (isNamesake ? 0.05 : 0) + 0.01 / (1 + distance) : fit(old, motion);
        if (score > bestScore) {
            bestScore = score;
            best = motion;
        }
    }
    return best;
}

double MotionFinder::fit(const Surface& surface, const glm::dmat4& motion) const
{
    constexpr std::uint32_t mostTriangles = 200;
    const std::uint32_t count = surface.mesh->triangleCount();
    double found = 0;
    double total = 0;
    for (std::uint32_t triangle = 0; triangle < count; triangle += count / mostTriangles + 1) {
        const Triangle3 corners = surface.worldTriangle(triangle);
        const double area = glm::length(areaVector(corners));
        for (int corner = 0; corner < 3; ++corner) {
            const glm::dvec3 point = interpolate(corners, glm::dvec3(0.05) + glm::dmat3(0.85)[corner]);
            total += area;
            found += m_after.rays().nearest(transformPoint(motion, point), sameSurfaceMetres) ? area : 0;
        }
    }
    return total > 0 ? found / total : 0;
}

} // namespace daub
