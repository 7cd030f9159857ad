#include "widgets/render/frame/voxel_display.h"

#include "core/base/ray_span.h"

#include <algorithm>

namespace daub {

Box3 VoxelDisplay::clipInGrid(const PlacedVoxels& voxels) const
{
    const glm::dvec3 size = voxels.voxels().gridSize();
    Box3 box{glm::round(clip.min * size), glm::round(clip.max * size)};
    if (cutHeight) {
        const auto [axis, rise] = voxels.uprightAxis();
        const glm::dvec3 centre = voxels.bounds().centre();
        const double layer = std::round(voxels.toGrid({centre.x, *cutHeight, centre.z})[axis]);
        (rise > 0 ? box.max : box.min)[axis] = std::clamp(layer, box.min[axis], box.max[axis]);
    }
    return box;
}

void VoxelDisplay::clipTop(const PlacedVoxels& voxels, double share)
{
    if (const auto [axis, rise] = voxels.uprightAxis(); rise > 0)
        clip.max[axis] = std::max(share, clip.min[axis]);
    else
        clip.min[axis] = std::min(1 - share, clip.max[axis]);
}

std::optional<std::pair<double, double>> VoxelDisplay::shownSpan(const PlacedVoxels& voxels, const Ray& ray) const
{
    const Box3 box = clipInGrid(voxels);
    const glm::dvec3 origin = voxels.toGrid(ray.origin);
    const glm::dvec3 direction = ray.direction * voxels.rotation() / voxels.voxelMetres();
    const auto [enters, leaves] = spanThrough(box, origin, direction);
    const std::pair span(std::max(0.0, enters), leaves);
    return span.first < span.second ? std::optional(span) : std::nullopt;
}

std::optional<VoxelHit> VoxelDisplay::pick(const PlacedVoxels& voxels, const Ray& ray) const
{
    const auto span = shownSpan(voxels, ray);
    if (!span)
        return {};
    // Start just outside the grid, so that its outer faces are hit, but just inside a cut, whose far side is hidden.
    const double nudge = voxels.voxelMetres() * 1e-4;
    double start = std::max(span->first - nudge, 0.0);
    if (voxels.isSolid(ray.at(start)))
        start = span->first + nudge;
    std::optional<VoxelHit> hit = voxels.raycast({ray.at(start), ray.direction}, span->second - start - nudge);
    if (hit)
        hit->distance += start;
    return hit;
}

} // namespace daub
