#include "core/files/open_project.h"

#include "core/base/io/file_kinds.h"
#include "core/document/records/include_import.h"
#include "core/document/role_choices.h"
#include "core/document/voxel_source.h"
#include "core/gltf/asset.h"
#include "core/paint/edits/density.h"

#include <QFileInfo>

namespace daub {

Project openProject(const QString& path, const ImportOptions& options, Warnings& warnings, const Progress& progress)
{
    const FileKind kind = kindOf(path);
    if (kind == FileKind::Project) {
        Project project = loadProject(path, warnings, progress);
        try {
            refreshVoxels(project.collision);
        } catch (const Error& error) {
            warnings << Tr::tr("The voxels could not be brought up to date. %1.").arg(error.message());
        }
        return project;
    }
    if (kind == FileKind::Voxels) {
        Project project;
        project.collision.setVoxels(loadVoxels(path), path);
        return project;
    }
    return aboutFile(path, [&] {
        Sidecars sidecars(QFileInfo(path).absoluteDir(), options.sidecarFolder);
        Project project = projectWithRecords(importAsset(path, options, warnings, progress), sidecars, warnings,
                                             progress.part(0.3, 1));
        project.source.path = QFileInfo(path).absoluteFilePath();
        project.source.placement = options.placement;
        if (!options.textureFolder.isEmpty())
            project.source.textureFolder = QFileInfo(options.textureFolder).absoluteFilePath();
        if (options.softensEdges)
            softenAsPoiBuilderDoes(project.paint);
        if (project.paint.canvases.empty() && project.paint.decals.empty())
            project.paint.settings.texelsPerMetre = suggestedDensity(paintableArea(*project.level));
        return project;
    });
}

Project openLevel(const QString& path, const ImportOptions& options, Warnings& warnings, const Progress& progress)
{
    Project project = openProject(path, options, warnings, progress);
    if (!project.level)
        throw Error(Tr::tr("this holds no level"), path);
    return project;
}

LevelPtr changedLevelOf(const Project& project, const QString& converter, const Progress& progress)
{
    const LevelSource& source = project.source;
    if (!project.level || !QFileInfo::exists(source.path))
        return nullptr;
    Warnings saidOnImport;
    const Project fresh = openLevel(source.path, {source.placement, converter}, saidOnImport, progress.part(0, 0.8));
    const LevelPtr level = withRoleChoicesOf(*project.level, fresh, progress.part(0.8, 1));
    const auto isSame = [](const Surface& first, const Surface& second) {
        return first.name == second.name && first.isHelper == second.isHelper &&
               first.isCollider == second.isCollider && first.worldFromObject == second.worldFromObject &&
               first.mesh->positions == second.mesh->positions && first.mesh->indices == second.mesh->indices;
    };
    return std::ranges::equal(level->surfaces(), project.level->surfaces(), isSame) ? nullptr : level;
}

} // namespace daub
