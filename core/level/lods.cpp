#include "core/level/lods.h"

namespace daub {

SurfacePoint atLod(const Level& level, const SurfacePoint& point, int index)
{
    const std::optional<Lod>& own = level.surface(point.triangle.surface).lod;
    if (!own || own->showsAt(index))
        return point;
    const auto isCounterpart = [&](const SurfacePoint& other) {
        const SurfaceId surface = other.triangle.surface;
        const std::optional<Lod>& lod = level.surface(surface).lod;
        return lod && lod->object == own->object && lod->showsAt(index) &&
               (glm::dot(other.normal, point.normal) > 0 || level.material(surface).doubleSided);
    };
    const double reach = glm::length(level.bounds(point.triangle.surface).size());
    SurfacePoint found = level.rays().nearestWhere(point.position, reach, isCounterpart).value_or(point);
    if (glm::dot(found.normal, point.normal) < 0) {
        found.normal = -found.normal;
        found.onBack = !found.onBack;
    }
    return found;
}

std::set<SurfaceId> withAllLods(const Level& level, std::set<SurfaceId> surfaces)
{
    std::set<int> objects;
    for (const SurfaceId id : surfaces)
        if (const std::optional<Lod>& lod = level.surface(id).lod)
            objects.insert(lod->object);
    for (SurfaceId id; !objects.empty() && id.value < level.surfaces().size(); ++id.value)
        if (const std::optional<Lod>& lod = level.surface(id).lod; lod && objects.contains(lod->object))
            surfaces.insert(id);
    return surfaces;
}

} // namespace daub
