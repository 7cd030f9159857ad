#include "core/collision/report/finding_view.h"

#include "core/level/level.h"

#include <ranges>

namespace daub {
namespace {

/// How far `ray` goes until it is below the cut. None if it never is.
std::optional<double> distanceToCut(const Ray& ray, std::optional<double> cutHeight)
{
    if (!cutHeight || ray.origin.y <= *cutHeight)
        return 0;
    return ray.direction.y < 0 ? std::optional((*cutHeight - ray.origin.y) / ray.direction.y) : std::nullopt;
}

bool isInSight(const Project& project, const FindingView& view, glm::dvec3 point, double leeway)
{
    const Ray ray{view.camera.eye, unitOr(point - view.camera.eye, view.camera.forward())};
    const double distance = glm::distance(ray.origin, point) - leeway;
    const std::optional<VoxelHit> voxel = raycastBelow(project.collision.placed(), ray, view.cutHeight);
    if (voxel && voxel->distance < distance)
        return false;
    const double start = distanceToCut(ray, view.cutHeight).value_or(distance);
    return !project.level || start >= distance ||
           !project.level->rays().isBlocked({ray.at(start), ray.direction}, distance - start);
}

/// The box that is to be framed, and the point in it that matters most.
std::pair<Box3, glm::dvec3> subjectOf(const Collision& collision, const Finding& finding, glm::dvec3 routeEnd)
{
    const double height = collision.audit.player.body.height;
    // The middle of a large hole is empty sky, so the view stays with the edge that the player goes over.
    if (finding.isExit() && finding.size > 6 * height)
        return {Box3{routeEnd, routeEnd}.grown(2 * height), routeEnd};
    Box3 box = finding.bounds;
    box.add(finding.position);
    // Where there is no route and no wall, it is the way from there to the goal that matters.
    if (finding.cause == Finding::Cause::NoRoute && finding.bounds.isEmpty())
        for (const std::size_t goal : finding.goals)
            box.add(restingPlace(collision, collision.audit.goals.at(goal).position));
    return {box.grown(0.8 * height), finding.position};
}

} // namespace

FindingView viewOfFinding(const Project& project, const Finding& finding, const std::vector<glm::dvec3>& route,
                          double aspect)
{
    const Capsule& body = project.collision.audit.player.body;
    const auto [box, focus] = subjectOf(project.collision, finding, route.back());
    const glm::dvec3 approach = pointBeforeEnd(route, 1.5 * body.height);
    const double yaw = std::atan2(approach.x - focus.x, approach.z - focus.z);
    const double top =
        std::max(std::clamp(finding.bounds.max.y, focus.y, focus.y + body.height), route.back().y + 0.4 * body.height);
    const double cut = std::ceil(top * 100 + 1) / 100;
    const glm::dvec3 lift(0, body.radius, 0);
    const double leeway = body.radius + (finding.cause == Finding::Cause::Floater ? finding.size / 2 : 0);

    FindingView best;
    int bestScore = -1;
    for (const double pitch : {-35.0, -55.0, -80.0}) {
        for (const double turn : {0.0, 45.0, -45.0, 90.0, -90.0, 180.0}) {
            const Camera camera =
                Camera{.yawRadians = yaw + glm::radians(turn), .pitchRadians = glm::radians(pitch)}.framing(box,
                                                                                                            aspect);
            for (const FindingView& view : {FindingView{camera}, FindingView{camera, cut}}) {
                int score = isInSight(project, view, focus + lift, leeway) ? 4 : 0;
                for (const double metres : {0.0, body.height / 2, body.height})
                    score += int(isInSight(project, view, pointBeforeEnd(route, metres) + lift, 0));
                if (std::exchange(bestScore, std::max(bestScore, score)) < score)
                    best = view;
            }
        }
    }
    return best;
}

std::optional<VoxelHit> raycastBelow(const PlacedVoxels& voxels, const Ray& ray, std::optional<double> cutHeight)
{
    const std::optional<double> start = distanceToCut(ray, cutHeight);
    std::optional<VoxelHit> hit = start ? voxels.raycast({ray.at(*start), ray.direction}) : std::nullopt;
    if (!hit || (cutHeight && ray.direction.y > 0 && hit->point.y > *cutHeight))
        return {};
    hit->distance += *start;
    return hit;
}

std::optional<double> heightUnderCeiling(const Collision& collision, glm::dvec3 point)
{
    const double height = collision.audit.player.body.height;
    const glm::dvec3 head = restingPlace(collision, point) + glm::dvec3(0, height, 0);
    if (!collision.placed().raycast({head, {0, 1, 0}}))
        return {};
    return std::round((head.y + height / 4) * 100) / 100;
}

glm::dvec3 pointBeforeEnd(const std::vector<glm::dvec3>& route, double metres)
{
    const auto backwards = std::views::reverse(route);
    const auto point =
        std::ranges::find_if(backwards, [&](glm::dvec3 each) { return glm::distance(each, route.back()) >= metres; });
    return point == backwards.end() ? route.front() : *point;
}

glm::dvec3 restingPlace(const Collision& collision, glm::dvec3 point)
{
    const std::optional<VoxelHit> floor = collision.placed().raycast({point, {0, -1, 0}});
    return floor ? floor->point : point;
}

} // namespace daub
