#include "core/level/backdrops.h"

namespace daub {

namespace {

/// The diagonal of the level's bounding box, leaving out the outermost 1% of vertices at each side.
double busyMetresOf(const Level& level)
{
    constexpr std::size_t mostSampled = 10'000;
    const auto stride = std::uint32_t(level.triangleCount() / mostSampled + 1);
    std::vector<glm::dvec3> corners;
    for (const Surface& surface : level.surfaces())
        for (std::uint32_t triangle = 0; triangle < surface.mesh->triangleCount(); triangle += stride)
            std::ranges::copy(surface.worldTriangle(triangle), std::back_inserter(corners));

    const std::ptrdiff_t outliers = std::ssize(corners) / 100;
    glm::dvec3 size{};
    for (int axis = 0; axis < 3 && !corners.empty(); ++axis) {
        const auto at = [&](std::ptrdiff_t rank) {
            std::ranges::nth_element(corners, corners.begin() + rank, {},
                                     [axis](glm::dvec3 corner) { return corner[axis]; });
            return corners[rank][axis];
        };
        size[axis] = at(std::ssize(corners) - 1 - outliers) - at(outliers);
    }
    return glm::length(size);
}

} // namespace

std::set<SurfaceId> backdropsOf(const Level& level)
{
    constexpr double leastMetres = 500;
    std::set<SurfaceId> backdrops;
    if (glm::length(level.bounds().size()) < leastMetres)
        return backdrops;
    const double limit = std::max(4 * busyMetresOf(level), leastMetres);
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
        if (!level.bounds(id).isEmpty() && glm::length(level.bounds(id).size()) > limit)
            backdrops.insert(id);
    return backdrops.size() < level.surfaces().size() ? backdrops : std::set<SurfaceId>();
}

Box3 boundsWithoutBackdrops(const Level& level)
{
    const std::set<SurfaceId> backdrops = backdropsOf(level);
    Box3 bounds;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
        if (!backdrops.contains(id))
            bounds.add(level.bounds(id));
    return bounds;
}

Box3 shownBounds(const Level& level, const Visibility& visibility)
{
    Box3 bounds;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
        if (visibility.shows(id))
            bounds.add(level.bounds(id));
    return bounds;
}

} // namespace daub
