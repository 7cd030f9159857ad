#include "core/document/role_choices.h"

#include "core/document/voxel_source.h"
#include "core/gltf/asset.h"
#include "core/level/lods.h"
#include "core/level/object_roles.h"
#include "core/paint/scope.h"

namespace daub {

namespace {

/// Builds a level from `asset`, which has the meshes of `project`, keeping the project's painted faces as they are.
LevelPtr levelForSamePaint(GltfAsset asset, const Project& project, const Progress& progress)
{
    const Level& level = *project.level;
    GivenFaces painted;
    for (const auto& [face, canvas] : project.paint.canvases) {
        const Surface& surface = level.surface(face.surface);
        painted[{surface.node, surface.primitive}].emplace_back(level.triangles(face).begin(),
                                                                level.triangles(face).end());
    }
    return std::make_shared<const Level>(std::move(asset), progress, painted);
}

} // namespace

ProjectEdit chooseRole(const Project& project, const std::set<SurfaceId>& surfaces, std::optional<Role> role,
                       Warnings& warnings, const Progress& progress)
{
    const Level& level = *project.level;
    GltfAsset asset = level.asset();
    bool hasChanged = false;
    for (const SurfaceId id : withAllLods(level, surfaces)) {
        hasChanged = hasChanged || chosenRole(asset, level.surface(id)) != role;
        setChosenRole(asset, level.surface(id), role);
    }
    if (!hasChanged)
        return {};
    const LevelPtr changed = levelForSamePaint(std::move(asset), project, progress.part(0, 0.5));
    return {.collision = collisionForLevel(project, *changed, warnings, progress.part(0.5, 1)),
            .level = LevelSwap{changed, project.source, project.paint}};
}

LevelPtr withRoleChoicesOf(const Level& before, const Project& project, const Progress& progress)
{
    const LevelPtr& after = project.level;
    std::map<Role, std::set<SurfaceId>> choices;
    for (SurfaceId id; id.value < before.surfaces().size(); ++id.value)
        if (const std::optional<Role> role = chosenRole(before.asset(), before.surface(id)))
            choices[*role].insert(id);
    if (choices.empty())
        return after;
    GltfAsset asset = after->asset();
    for (const auto& [role, surfaces] : choices)
        for (const SurfaceId id : counterparts(before, surfaces, *after))
            setChosenRole(asset, after->surface(id), role);
    return levelForSamePaint(std::move(asset), project, progress);
}

} // namespace daub
