#include "core/paint/copy_roles.h"

namespace daub {

std::vector<SurfaceId> fellowsOf(const Level& level, const Paint& paint, const Scope& scope, SurfaceId surface)
{
    const auto isOwn = [&](SurfaceId id) {
        const auto role = paint.copyRoles.find(id);
        return role != paint.copyRoles.end() && role->second == CopyRole::Own;
    };
    std::vector<SurfaceId> fellows;
    if (!scope.reachesCopies || isOwn(surface))
        return fellows;
    // A hidden copy is painted too, so that one can be isolated and painted in peace.
    std::ranges::copy_if(level.copiesOf(surface), std::back_inserter(fellows), [&](SurfaceId id) {
        return !isOwn(id) && !scope.locked.contains(id) &&
               level.surface(id).isHelper == level.surface(surface).isHelper;
    });
    return fellows;
}

void noteShared(const Paint& paint, const std::vector<SurfaceId>& surfaces, PaintEdit& edit)
{
    for (const SurfaceId id : surfaces)
        if (!paint.copyRoles.contains(id))
            (edit.copyRoles ? *edit.copyRoles : edit.copyRoles.emplace(paint.copyRoles))[id] = CopyRole::Shared;
}

} // namespace daub
