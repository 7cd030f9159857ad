#include "core/level/terrain.h"

#include "core/level/backdrops.h"
#include "core/level/footprint.h"

namespace daub {

std::set<SurfaceId> terrainsOf(const Level& level)
{
    const double leastSpan = glm::length(footprintOf(boundsWithoutBackdrops(level)).size()) / 8;
    std::set<SurfaceId> terrains;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value) {
        if (glm::length(footprintOf(level.bounds(id)).size()) < leastSpan || level.surface(id).isHelper)
            continue;
        double whole = 0;
        double rolling = 0;
        for (const FaceId face : level.faces(id)) {
            const double sign = level.regionOf(face).isFlat ? 0 : level.surface(id).isInsideOut ? -1 : 1;
            for (const Triangle3& triangle : level.cornersOf(face)) {
                whole += glm::length(areaVector(triangle));
                rolling += areaVector(triangle).y * sign;
            }
        }
        if (rolling > whole / 3)
            terrains.insert(id);
    }
    return terrains;
}

} // namespace daub
