#include "core/document/reimport/carried_objects.h"

#include "core/document/reimport/surface_pairs.h"
#include "core/level/footprint.h"
#include "core/paint/decal/decal_projection.h"
#include "core/paint/rules/paths/path_curve.h"

#include <glm/gtc/quaternion.hpp>

namespace daub {

namespace {

/// The point of `level` nearest to `position`, on a surface with the role of `like`.
std::optional<SurfacePoint> footOn(const Level& level, glm::dvec3 position, double maxDistance, const Surface& like)
{
    return level.rays().nearestWhere(position, maxDistance, [&](const SurfacePoint& point) {
        return haveSameRole(level.surface(point.triangle.surface), like);
    });
}

/// Where loose paint at `position` of an old surface comes to lie.
std::optional<SurfacePoint> landingOf(const LevelMatch& match, SurfaceId old, glm::dvec3 position, glm::dvec3 outwards,
                                      double reachMetres)
{
    for (const Kinship kinship : {Kinship::Own, Kinship::Heir}) {
        const auto takesIt = [&](const SurfacePoint& point) {
            const TriangleId id = point.triangle;
            return match.kinship(old, id.surface) == kinship && !match.earlierOf(id) &&
                   glm::dot(match.after().surface(id.surface).outwards(id.triangle), outwards) > 0.3;
        };
        if (const std::optional<SurfacePoint> found = match.after().rays().nearestWhere(position, reachMetres, takesIt))
            return found;
    }
    return {};
}

/// How the old level has moved around one of its points.
glm::dmat4 motionAround(const LevelMatch& match, const SurfacePoint& point, double reachMetres)
{
    const TriangleId old = point.triangle;
    const Triangle3 from = match.before().corners(old);
    const Triangle3 to = match.whereabouts(old);
    const std::optional<FaceId> face = match.before().faceOf(old);
    const glm::dmat4 ofFace = face ? match.motionOf(*face) : match.motionOf(old.surface);
    const glm::dmat4 whole = movesOnto(ofFace, from, to) ? ofFace : match.motionOf(old.surface);

    glm::dvec3 position = interpolate(to, weightsIn(from, point.position));
    glm::dvec3 outwards = match.outwards(old);
    const std::optional<SurfacePoint> landing =
        match.laterOf(old) ? std::nullopt : landingOf(match, old.surface, position, outwards, reachMetres);
    if (landing && glm::distance(landing->position, position) > sameSurfaceMetres) {
        position = landing->position;
        outwards = match.after().surface(landing->triangle.surface).outwards(landing->triangle.triangle);
    } else if (movesOnto(whole, from, to)) {
        return whole;
    }
    const glm::dvec3 expected = unitOr(glm::transpose(glm::inverse(glm::dmat3(whole))) *
                                           match.before().surface(old.surface).outwards(old.triangle),
                                       {0, 1, 0});
    glm::dmat4 motion = glm::mat4_cast(glm::dquat(expected, unitOr(outwards, expected))) * whole;
    motion[3] += glm::dvec4(position - transformPoint(motion, point.position), 0);
    return motion;
}

/// The decal on a copy that is still there, if the one that it was put on is gone.
Decal onLastingCopy(const LevelMatch& match, const Decal& decal)
{
    const auto lasting =
        std::ranges::find_if(decal.copyNodes, [&](int node) { return match.laterNodeOf(node).has_value(); });
    const bool needsOne = lasting != decal.copyNodes.end() && !match.laterNodeOf(decal.anchorNode);
    return repeatOn(match.before(), decal, needsOne ? *lasting : decal.anchorNode);
}

/// The copies of the decal's mesh in the new level that showed it before, and those that are new.
std::set<int> laterCopyNodes(const LevelMatch& match, const std::set<int>& earlier, int anchorNode)
{
    const std::vector<SurfaceId> parts = match.after().surfacesOf(anchorNode);
    std::set<int> nodes;
    if (parts.empty())
        return nodes;
    for (const SurfaceId copy : match.after().copiesOf(parts.front()))
        if (const std::optional<SurfaceId> old = match.earlierOf(copy);
            !old || earlier.contains(match.before().surface(*old).node))
            nodes.insert({anchorNode, match.after().surface(copy).node});
    return nodes;
}

/// Drops a point of a path onto the ground, if it has lost that.
glm::dvec3 onGround(const Level& level, const PathPoint& point, std::optional<int> ownNode)
{
    // Try the point's own object first: a hill that has grown may stand on a ground that has not.
    Visibility alone = level.startingVisibility();
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
        if (level.surface(id).node != ownNode)
            alone.hidden.insert(id);
    for (const Visibility& visibility : {alone, level.startingVisibility()}) {
        if (level.rays().nearest(point.position, sameSurfaceMetres, visibility))
            break;
        if (const std::optional<SurfacePoint> ground =
                groundAt(level, point.position, pathUp(point.normal), visibility))
            return ground->position;
    }
    return point.position;
}

Decal carriedDecal(const LevelMatch& match, const Decal& before, double reachMetres)
{
    const Level& level = match.after();
    const Decal start = onLastingCopy(match, before);
    const std::vector<SurfaceId> parts = match.before().surfacesOf(start.anchorNode);
    const Surface own = parts.empty() ? Surface() : match.before().surface(parts.front());
    // An orphaned decal has no surface under it.
    const std::optional<SurfacePoint> foot = footOn(match.before(), start.position, sameSurfaceMetres, own);
    const glm::dmat4 motion = foot ? motionAround(match, *foot, reachMetres) : glm::dmat4(1);
    Decal decal = motion == glm::dmat4(1) ? start : start.carriedBy(motion);

    if (const std::optional<SurfacePoint> now = footOn(level, decal.position, decal.depthMetres, own))
        decal.anchorNode = level.surface(now->triangle.surface).node;
    decal.spared = match.laterOf(start.spared);
    decal.ignored = match.laterOf(start.ignored);
    for (const SurfaceId helper : level.startingVisibility().hidden) {
        if (level.bounds(helper).distanceTo(decal.position) <= decal.boundingRadius() &&
            !match.laterOf(surfacesUnder(match.before(), start)).contains(helper)) {
            decal.spared.insert(helper);
            decal.ignored.insert(helper);
        }
    }
    if (const std::optional<int> node = match.laterNodeOf(start.anchorNode); node && !before.copyNodes.empty()) {
        decal.anchorNode = *node;
        decal.copyNodes = laterCopyNodes(match, before.copyNodes, *node);
    }
    return decal;
}

} // namespace

std::vector<Decal> carriedDecals(const LevelMatch& match, const Decal& before, double reachMetres)
{
    std::vector<Decal> decals{carriedDecal(match, before, reachMetres)};
    const Decal shared = decals.front();
    const bool areAllGone =
        std::ranges::none_of(before.copyNodes, [&](int node) { return match.laterNodeOf(node).has_value(); });
    for (const int node : before.copyNodes) {
        const std::optional<int> now = match.laterNodeOf(node);
        if (now ? shared.nodes().contains(*now) : !areAllGone || node == before.anchorNode)
            continue;
        decals.push_back(carriedDecal(match, repeatOn(match.before(), before, node), reachMetres));
        decals.back().id = DecalId::unique();
    }
    return decals;
}

Layer carriedLayer(const LevelMatch& match, Layer layer)
{
    const auto isLaidFromAbove = [](const Rule& rule) { return rule.kind == RuleKind::Image && !rule.set; };
    const std::optional<SurfaceId> ground =
        std::ranges::any_of(layer.rules, isLaidFromAbove) ? groundOf(match.before()) : std::nullopt;
    const std::optional<SurfaceId> later = ground ? match.laterOf(*ground) : std::nullopt;
    if (!ground || !later)
        return layer;
    const Box2 from = footprintOf(match.before().bounds(*ground));
    const Box2 to = footprintOf(match.after().bounds(*later));
    // Ground that has gained triangles may have been extended, and then the image must not stretch.
    const bool isReshaped =
        match.before().surface(*ground).mesh->triangleCount() == match.after().surface(*later).mesh->triangleCount();
    const auto follow = [&](glm::dvec2 place) {
        const glm::dvec3 moved = transformPoint(match.motionOf(*ground), {place.x, 0, place.y});
        return isReshaped ? to.min + (place - from.min) * to.size() / from.size() : glm::dvec2(moved.x, moved.z);
    };
    const auto areAlike = [](const Box2& first, const Box2& second) {
        return glm::distance(first.min, second.min) + glm::distance(first.max, second.max) < Rule::minMetres;
    };
    for (Rule& rule : layer.rules) {
        const Box2 old = rule.bounds.value_or(footprintOf(match.before().bounds()));
        Box2 now;
        now.add(follow(old.min));
        now.add(follow(old.max));
        if (isLaidFromAbove(rule) && !areAlike(now, rule.bounds.value_or(footprintOf(match.after().bounds()))))
            rule.bounds = now;
    }
    return layer;
}

Path carriedPath(const LevelMatch& match, const Path& before, double reachMetres)
{
    Path path = before;
    for (PathPoint& point : path.points) {
        const std::optional<SurfacePoint> foot = footOn(match.before(), point.position, sameSurfaceMetres, {});
        if (const glm::dmat4 motion = foot ? motionAround(match, *foot, reachMetres) : glm::dmat4(1);
            motion != glm::dmat4(1)) {
            // A point moves as a decal does that is as wide as the path.
            const Decal spot = Decal{.position = point.position, .axes = uprightAxes(point.normal)}.carriedBy(motion);
            point = {spot.position, spot.axes.normal,
                     std::clamp(point.widthMetres * spot.sizeMetres.x, Path::minWidthMetres, Path::maxWidthMetres)};
        }
        point.position =
            onGround(match.after(), point,
                     foot ? match.laterNodeOf(match.before().surface(foot->triangle.surface).node) : std::nullopt);
    }
    return path.isWithinLimits() ? path : before;
}

} // namespace daub
