#include "core/collision/build/colliders.h"

#include "core/level/name_hints.h"

#include <QRegularExpression>

#include <map>

namespace daub {

std::vector<SurfaceId> collidersOf(const Level& level, const std::set<SurfaceId>& leftOut)
{
    static const QRegularExpression lodPart(R"([-_ .]LOD_?0\z)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hullNumber(R"(_\d+\z)");
    const Visibility drawn = level.startingVisibility();
    std::map<QString, std::vector<SurfaceId>> objects;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
        if (drawn.shows(id))
            objects[QString(level.surface(id).name).remove(lodPart)].push_back(id);

    std::vector<SurfaceId> colliders;
    std::set<SurfaceId> replaced;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value) {
        if (!level.surface(id).isCollider || leftOut.contains(id))
            continue;
        std::optional<QString> name = collidedName(level.surface(id).name);
        if (!name) {
            if (!drawn.shows(id))
                colliders.push_back(id);
            continue;
        }
        if (!objects.contains(*name))
            name->remove(hullNumber);
        // Copies of an object may share its name, so only a copy that overlaps the hull is replaced.
        bool isLeftOut = false;
        for (const SurfaceId object : objects[*name]) {
            if (level.bounds(object).overlaps(level.bounds(id).grown(glm::length(level.bounds(id).size()) / 10))) {
                replaced.insert(object);
                isLeftOut |= leftOut.contains(object);
            }
        }
        if (!isLeftOut)
            colliders.push_back(id);
    }
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
        if (drawn.shows(id) && !replaced.contains(id) && !leftOut.contains(id))
            colliders.push_back(id);
    return colliders;
}

} // namespace daub
