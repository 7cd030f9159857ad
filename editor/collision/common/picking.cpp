#include "editor/collision/common/picking.h"

#include "core/collision/report/finding_view.h"
#include "widgets/render/frame/scan_placement.h"

namespace daub {
namespace {

/// How far along `ray` the level or the scan shows. Infinite if neither does.
double distanceToScenery(const CollisionState& state, const Ray& ray)
{
    const ScanPtr& scan = *state.workspace.scan;
    constexpr double never = std::numeric_limits<double>::infinity();
    const double distance = scan && *state.showsScan
                                ? pickScan(*scan, state.collision(), state.voxels->cutHeight, ray).value_or(never)
                                : never;
    const std::optional<SurfacePoint> mesh = state.workspace.scope.pick(ray);
    return mesh ? std::min(distance, glm::distance(mesh->position, ray.origin)) : distance;
}

} // namespace

std::optional<VoxelHit> voxelBehind(const CollisionState& state, const Ray& ray)
{
    if (const std::optional<VoxelHit> hit = state.pickVoxel(ray))
        return hit;
    const double distance = distanceToScenery(state, ray);
    if (std::isinf(distance))
        return {};
    const PlacedVoxels voxels = state.collision().placed();
    const double leeway = std::max(0.5, 4 * voxels.voxelMetres());
    const double start = std::max(distance - leeway, 0.0);
    const std::optional<VoxelHit> hit = state.voxels->pick(voxels, {ray.at(start), ray.direction});
    return hit && hit->distance < 2 * leeway ? hit : std::nullopt;
}

std::optional<glm::dvec3> floorAt(const CollisionState& state, const Pointer& pointer)
{
    const Collision& collision = state.collision();
    const PlacedVoxels voxels = collision.placed();
    const std::optional<VoxelHit> hit = voxelBehind(state, pointer.ray());
    if (!hit || hit->startsInside)
        return {};
    const double clearance = std::abs(hit->normal.y) > 0.5 ? 0 : collision.audit.player.body.radius;
    const glm::dvec3 lift(0, voxels.voxelMetres() / 2, 0);
    return restingPlace(collision, hit->point + hit->normal * (clearance + voxels.voxelMetres() / 2)) + lift;
}

bool isOutOfSight(const CollisionState& state, const View& view, glm::dvec3 point, double leeway)
{
    if (state.voxels->isVisible && state.voxels->style == VoxelStyle::XRay)
        return false;
    // Most markers lie on a floor, which a slanting ray may graze.
    const double radius = state.collision().audit.player.body.radius;
    point.y += radius / 2;
    const std::optional<glm::dvec2> pixel = view.pixelOf(point);
    if (!pixel)
        return true;
    const Ray ray = view.rayThrough(*pixel);
    const std::optional<VoxelHit> voxel = state.pickVoxel(ray);
    const double distance = glm::distance(ray.origin, point) - radius / 2 - leeway;
    return (voxel && voxel->distance < distance) || distanceToScenery(state, ray) < distance;
}

} // namespace daub
