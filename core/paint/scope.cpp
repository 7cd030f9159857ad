#include "core/paint/scope.h"

#include "core/level/lods.h"

#include <algorithm>

namespace daub {

std::set<SurfaceId> counterparts(const Level& before, const std::set<SurfaceId>& surfaces, const Level& after)
{
    std::map<std::pair<QString, int>, std::vector<SurfaceId>> byName;
    for (SurfaceId id; !surfaces.empty() && id.value < after.surfaces().size(); ++id.value)
        byName[{after.surface(id).name, after.surface(id).primitive}].push_back(id);

    std::set<SurfaceId> found;
    for (const SurfaceId id : surfaces) {
        const std::vector<SurfaceId>& namesakes = byName[{before.surface(id).name, before.surface(id).primitive}];
        if (!namesakes.empty())
            found.insert(std::ranges::min(namesakes, {}, [&](SurfaceId other) {
                return glm::distance(after.bounds(other).centre(), before.bounds(id).centre());
            }));
    }
    return found;
}

std::set<SurfaceId> objectOf(const Level& level, SurfaceId surface)
{
    std::set<SurfaceId> parts;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
        if (level.surface(id).node == level.surface(surface).node)
            parts.insert(id);
    return withAllLods(level, parts);
}

void carryOver(std::set<SurfaceId>& hidden, std::set<SurfaceId>& locked, const Level& before, const Level& after)
{
    for (const SurfaceId drawnNow : newHelpers(after, before))
        hidden.erase(drawnNow);
    for (std::set<SurfaceId>* surfaces : {&hidden, &locked})
        *surfaces = withAllLods(after, counterparts(before, *surfaces, after));
    hidden.merge(newHelpers(before, after));
}

std::set<SurfaceId> newHelpers(const Level& before, const Level& after)
{
    std::set<SurfaceId> helpers = after.startingVisibility().hidden;
    for (const SurfaceId known : counterparts(before, before.startingVisibility().hidden, after))
        helpers.erase(known);
    return helpers;
}

} // namespace daub
