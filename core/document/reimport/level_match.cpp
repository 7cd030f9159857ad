#include "core/document/reimport/level_match.h"

#include "core/base/parallel.h"
#include "core/document/reimport/surface_pairs.h"
#include "core/document/reimport/topology.h"
#include "core/level/adjacency.h"

#include <QHash>

namespace daub {

namespace {

using Corners = std::array<std::uint8_t, 3>;

bool coincide(glm::dvec3 first, glm::dvec3 second)
{
    // Files hold positions in single precision.
    const double tolerance = 2e-4 + 3e-7 * (std::abs(first.x) + std::abs(first.y) + std::abs(first.z));
    return glm::dot(first - second, first - second) < tolerance * tolerance;
}

Triangle3 movedBy(const glm::dmat4& motion, Triangle3 triangle)
{
    for (glm::dvec3& corner : triangle)
        corner = transformPoint(motion, corner);
    return triangle;
}

/// Whether two meshes have the same set of positions, so that they can differ only in order and in their triangles.
bool haveSamePositions(const Mesh& first, const Mesh& second)
{
    std::vector<glm::dvec3> both(first.positions.begin(), first.positions.end());
    both.insert(both.end(), second.positions.begin(), second.positions.end());
    const std::vector<std::uint32_t> welded = weld(both);
    std::vector<bool> isInSecond(both.size());
    for (std::size_t vertex = first.positions.size(); vertex < both.size(); ++vertex)
        isInSecond[welded[vertex]] = true;
    return std::ranges::all_of(welded, [&](std::uint32_t at) { return at < first.positions.size() && isInSecond[at]; });
}

/// The mean distance from a sample of the old surface, after `motion`, to the new one.
double misfit(const Surface& old, const glm::dmat4& motion, const Level& after, SurfaceId now, double reachMetres)
{
    constexpr std::uint32_t mostTriangles = 50;
    const std::uint32_t count = old.mesh->triangleCount();
    const auto isOnIt = [now](const SurfacePoint& point) { return point.triangle.surface == now; };
    double sum = 0;
    double samples = 0;
    Box3 reached;
    for (std::uint32_t triangle = 0; triangle < count; triangle += count / mostTriangles + 1) {
        for (const glm::dvec3& corner : movedBy(motion, old.worldTriangle(triangle))) {
            const std::optional<SurfacePoint> nearest = after.rays().nearestWhere(corner, reachMetres, isOnIt);
            sum += nearest ? glm::distance(corner, nearest->position) : reachMetres;
            ++samples;
            reached.add(corner);
        }
    }
    // A floor that has shrunk to nothing lies on the new one too, so the extent counts a little.
    const Box3& bounds = after.bounds(now);
    return sum / samples + (glm::distance(reached.min, bounds.min) + glm::distance(reached.max, bounds.max)) / 100;
}

/// The motion that takes three points that are far apart to their places in `to`, and keeps proportions across them.
std::optional<glm::dmat4> motionThrough(const std::vector<glm::dvec3>& from, const std::vector<glm::dvec3>& to)
{
    const auto farthest = [&](const auto& distance) {
        return std::ranges::max_element(from, {}, [&](glm::dvec3 point) { return distance(point - from[0]); }) -
               from.begin();
    };
    const auto first = farthest([](glm::dvec3 way) { return glm::length(way); });
    const auto second = farthest([&](glm::dvec3 way) { return glm::length(glm::cross(way, from[first] - from[0])); });
    const auto frameOf = [&](const std::vector<glm::dvec3>& points) -> std::optional<glm::dmat4> {
        const glm::dvec3 area = areaVector({points[0], points[first], points[second]});
        if (glm::length(area) < 1e-12)
            return {};
        return glm::dmat4({points[first] - points[0], 0}, {points[second] - points[0], 0},
                          {area / std::sqrt(glm::length(area)), 0}, {points[0], 1});
    };
    const std::optional<glm::dmat4> start = frameOf(from);
    const std::optional<glm::dmat4> end = frameOf(to);
    return start && end ? std::optional(*end * glm::inverse(*start)) : std::nullopt;
}

std::size_t keyOf(const Triangle3& triangle)
{
    const glm::dvec3 cell = glm::round(middleOf(triangle) * 97.0) + 0.0;
    return qHashMulti(0, cell.x, cell.y, cell.z);
}

/// A mesh of several boxes keeps its topology when one is deleted and another added. That shows in triangles that have
/// stayed in place under other numbers. A grid that has slid by whole cells has those too, but has moved as one.
bool hasReorderedItsParts(const Surface& old, const Surface& now)
{
    const glm::dmat4 motion = motionBetween(old, now);
    std::vector<std::size_t> left;
    std::vector<std::size_t> taken;
    Box3 ways;
    for (std::uint32_t triangle = 0; triangle < old.mesh->triangleCount(); ++triangle) {
        const Triangle3 from = movedBy(motion, old.worldTriangle(triangle));
        const Triangle3 to = now.worldTriangle(triangle);
        if (!coincide(middleOf(from), middleOf(to))) {
            left.push_back(keyOf(from));
            taken.push_back(keyOf(to));
            ways.add(middleOf(to) - middleOf(from));
        }
    }
    std::ranges::sort(left);
    const auto stayed =
        std::ranges::count_if(taken, [&](std::size_t key) { return std::ranges::binary_search(left, key); });
    return stayed > std::ssize(taken) / 4 && glm::length(ways.size()) > sameSurfaceMetres;
}

/// Which corner of `now` each corner of `old` is, if the two coincide.
std::optional<Corners> sharedCorners(const Triangle3& old, const Triangle3& now, bool isReversed)
{
    for (int first = 0; first < 3; ++first) {
        const Corners corners{std::uint8_t(first), std::uint8_t((first + (isReversed ? 2 : 1)) % 3),
                              std::uint8_t((first + (isReversed ? 1 : 2)) % 3)};
        if (coincide(old[0], now[corners[0]]) && coincide(old[1], now[corners[1]]) && coincide(old[2], now[corners[2]]))
            return corners;
    }
    return {};
}

} // namespace

bool movesOnto(const glm::dmat4& motion, const Triangle3& from, const Triangle3& to)
{
    return std::ranges::equal(movedBy(motion, from), to, coincide);
}

LevelMatch::LevelMatch(const Level& before, const Level& after, double reachMetres, const Progress& progress)
    : m_before(before), m_after(after), m_later(pairSurfaces(before, after)), m_earlier(after.surfaces().size()),
      m_old(before.surfaces().size()), m_newLinks(after.surfaces().size())
{
    for (SurfaceId id; id.value < m_newLinks.size(); ++id.value)
        m_newLinks[id.value].resize(after.surface(id).mesh->triangleCount());
    for (SurfaceId id; id.value < m_old.size(); ++id.value) {
        m_old[id.value].links.resize(before.surface(id).mesh->triangleCount());
        if (const std::optional<SurfaceId> now = laterOf(id)) {
            m_earlier[now->value] = id;
            m_laterNodes.try_emplace(before.surface(id).node, after.surface(*now).node);
        }
    }
    parallelFor(m_old.size(), progress.part(0, 0.6), [&](std::size_t index) {
        if (const std::optional<SurfaceId> now = m_later[index])
            follow({std::uint32_t(index)}, *now, reachMetres);
    });
    // A part whose material is gone has still moved with its object.
    for (SurfaceId id; id.value < m_old.size(); ++id.value)
        for (const SurfaceId part : laterOf(id) ? std::vector<SurfaceId>() : before.surfacesOf(before.surface(id).node))
            if (laterOf(part))
                m_old[id.value].motion = motionOf(part);
    linkCoincidentTriangles(progress.part(0.6, 1));
}

std::set<SurfaceId> LevelMatch::laterOf(const std::set<SurfaceId>& old) const
{
    std::set<SurfaceId> found;
    for (const SurfaceId id : old)
        if (const std::optional<SurfaceId> now = laterOf(id))
            found.insert(*now);
    return found;
}

std::optional<int> LevelMatch::laterNodeOf(int oldNode) const
{
    const auto found = m_laterNodes.find(oldNode);
    return found == m_laterNodes.end() ? std::nullopt : std::optional(found->second);
}

Kinship LevelMatch::kinship(SurfaceId old, SurfaceId now) const
{
    const std::optional<int> node = laterNodeOf(m_before.surface(old).node);
    if (laterOf(old) == now || node == m_after.surface(now).node)
        return Kinship::Own;
    if (!haveSameRole(m_before.surface(old), m_after.surface(now)))
        return Kinship::None;
    return node && earlierOf(now) ? Kinship::Stranger : Kinship::Heir;
}

Triangle3 LevelMatch::whereabouts(TriangleId old) const
{
    if (const std::optional<TriangleLink>& later = laterOf(old))
        return later->reordered(m_after.corners(later->triangle));
    const OldSurface& surface = m_old[old.surface.value];
    const std::optional<SurfaceId> now = laterOf(old.surface);
    if (!now || surface.laterVertices.empty())
        return movedBy(surface.motion, m_before.corners(old));
    Triangle3 corners{};
    std::ranges::transform(
        m_before.surface(old.surface).vertices(old.triangle), corners.begin(),
        [&](std::uint32_t vertex) { return m_after.surface(*now).worldPosition(surface.laterVertices[vertex]); });
    return corners;
}

glm::dvec3 LevelMatch::outwards(TriangleId old) const
{
    const bool isMirrored = glm::determinant(glm::dmat3(motionOf(old.surface))) < 0;
    return unitOr(areaVector(whereabouts(old)), {}) *
           (isMirrored != m_before.surface(old.surface).isInsideOut ? -1.0 : 1.0);
}

glm::dmat4 LevelMatch::motionOf(FaceId old) const
{
    const auto [entry, isNew] = m_faceMotions.try_emplace(old);
    if (isNew)
        entry->second = findMotion(old);
    return entry->second;
}

glm::dmat4 LevelMatch::findMotion(FaceId old) const
{
    for (const glm::dmat4& motion : {motionOf(old.surface), glm::dmat4(1)})
        for (const std::uint32_t triangle : m_before.triangles(old))
            if (const TriangleId id{old.surface, triangle}; movesOnto(motion, m_before.corners(id), whereabouts(id)))
                return motion;
    std::vector<glm::dvec3> from;
    std::vector<glm::dvec3> to;
    for (const std::uint32_t triangle : m_before.triangles(old)) {
        std::ranges::copy(m_before.corners({old.surface, triangle}), std::back_inserter(from));
        std::ranges::copy(whereabouts({old.surface, triangle}), std::back_inserter(to));
    }
    return motionThrough(from, to).value_or(motionOf(old.surface));
}

void LevelMatch::link(TriangleId old, TriangleId now, Corners laterCorners)
{
    Corners earlierCorners{};
    for (std::uint8_t corner = 0; corner < 3; ++corner)
        earlierCorners[laterCorners[corner]] = corner;
    m_old[old.surface.value].links[old.triangle] = {now, laterCorners};
    m_newLinks[now.surface.value][now.triangle] = {old, earlierCorners};
}

/// Finds the surface's motion, and links its triangles if it has kept its topology.
void LevelMatch::follow(SurfaceId old, SurfaceId now, double reachMetres)
{
    const Surface& from = m_before.surface(old);
    const Surface& to = m_after.surface(now);
    OldSurface& surface = m_old[old.value];
    surface.motion = motionBetween(from, to);

    const bool isSameMesh = from.mesh->indices == to.mesh->indices && from.mesh->positions == to.mesh->positions;
    std::optional<TopologyMatch> topology;
    if (!isSameMesh && from.mesh->indices.size() == to.mesh->indices.size() &&
        !haveSamePositions(*from.mesh, *to.mesh) && !hasOnlyJoinedOrSplit(old, now) && !hasReorderedItsParts(from, to))
        topology = matchTopology(*from.mesh, *to.mesh);
    if (!isSameMesh && !topology) {
        // A modeller that applies a transform, or moves an origin, changes the node and leaves the surface in place.
        const double reach = std::max(reachMetres, sameSurfaceMetres);
        if (surface.motion != glm::dmat4(1) &&
            misfit(from, glm::dmat4(1), m_after, now, reach) + 1e-3 < misfit(from, surface.motion, m_after, now, reach))
            surface.motion = glm::dmat4(1);
        return;
    }
    for (std::uint32_t triangle = 0; triangle < surface.links.size(); ++triangle)
        if (!topology || topology->isSameTriangle[triangle])
            link({old, triangle}, {now, triangle}, from.mirrored == to.mirrored ? Corners{0, 1, 2} : Corners{0, 2, 1});
    if (topology)
        surface.laterVertices = std::move(topology->laterVertices);
}

/// Two walls that are joined into one have the topology of either, and have still not moved.
bool LevelMatch::hasOnlyJoinedOrSplit(SurfaceId old, SurfaceId now) const
{
    const auto makeUp = [](const Box3& whole, Box3 parts, const Level& level, const auto& pairs) {
        const auto isWithin = [](const Box3& inner, const Box3& outer) {
            return outer.distanceTo(inner.min) < sameSurfaceMetres && outer.distanceTo(inner.max) < sameSurfaceMetres;
        };
        if (!isWithin(parts, whole) || isWithin(whole, parts))
            return false;
        for (SurfaceId id; id.value < pairs.size(); ++id.value)
            if (!pairs[id.value] && isWithin(level.bounds(id), whole))
                parts.add(level.bounds(id));
        return isWithin(whole, parts);
    };
    return makeUp(m_after.bounds(now), m_before.bounds(old), m_before, m_later) ||
           makeUp(m_before.bounds(old), m_after.bounds(now), m_after, m_earlier);
}

void LevelMatch::linkCoincidentTriangles(const Progress& progress)
{
    std::vector<std::pair<std::size_t, TriangleId>> free;
    for (TriangleId id; id.surface.value < m_old.size(); ++id.surface.value)
        for (id.triangle = 0; id.triangle < m_old[id.surface.value].links.size(); ++id.triangle)
            if (!laterOf(id))
                free.emplace_back(keyOf(whereabouts(id)), id);
    std::ranges::sort(free);

    const auto tryToLink = [&](TriangleId now, Kinship least, bool isReversed) {
        const Triangle3 corners = m_after.corners(now);
        for (const auto& [key, old] :
             std::ranges::equal_range(free, keyOf(corners), {}, [](const auto& entry) { return entry.first; })) {
            const bool isMirrored = glm::determinant(glm::dmat3(motionOf(old.surface))) < 0;
            if (const std::optional<Corners> shared =
                    laterOf(old) ? std::nullopt : sharedCorners(whereabouts(old), corners, isReversed != isMirrored);
                shared && kinship(old.surface, now.surface) >= least) {
                link(old, now, *shared);
                return;
            }
        }
    };
    // A triangle that has been turned over keeps its paint, unless it is the back of another.
    constexpr std::array rounds{std::pair(Kinship::Own, false), std::pair(Kinship::Stranger, false),
                                std::pair(Kinship::Own, true)};
    for (std::size_t round = 0; round < rounds.size() && !free.empty(); ++round) {
        progress.report(round, rounds.size());
        for (TriangleId id; id.surface.value < m_newLinks.size(); ++id.surface.value)
            for (id.triangle = 0; id.triangle < m_newLinks[id.surface.value].size(); ++id.triangle)
                if (!earlierOf(id))
                    tryToLink(id, rounds[round].first, rounds[round].second);
        std::erase_if(free, [&](const auto& entry) { return laterOf(entry.second).has_value(); });
    }
}

} // namespace daub
