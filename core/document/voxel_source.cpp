#include "core/document/voxel_source.h"

#include "core/base/io/file_kinds.h"
#include "core/base/io/files.h"
#include "core/collision/build/scan_voxeliser.h"
#include "core/collision/build/voxeliser.h"
#include "core/collision/scan/scan_file.h"
#include "core/level/lods.h"
#include "core/level/names.h"
#include "core/paint/scope.h"

#include <QFileInfo>

namespace daub {

namespace {

/// Voxels that came from a file count as built from the level if rebuilding gives identical voxels.
std::optional<VoxelBuild> recogniseBuild(const Project& project, const Progress& progress)
{
    const VoxelFile& file = project.collision.file;
    if (!file.wasWrittenByDaub())
        return {};
    std::set<std::set<SurfaceId>> guesses{surfacesOfObjects(*project.level, file.excludedNames())};
    if (project.outlook)
        guesses.insert(leftOutByHiding(*project.level, project.outlook->hidden));
    for (const std::set<SurfaceId>& leftOut : guesses) {
        try {
            if (voxelise(*project.level, file.voxels->voxelSize(), progress, leftOut).hasSameVoxelsAs(file))
                return VoxelBuild{leftOut};
        } catch (const Error&) {
            continue; // The voxels cannot have come from this level.
        }
    }
    return {};
}

VoxelRefresh followScan(Collision& collision, ScanRecipe recipe)
{
    const qint64 time = scanTimeOf(collision.scanPath);
    if (time == 0)
        return VoxelRefresh::FileIsGone;
    if (std::exchange(recipe.scanTime, time) == time)
        return VoxelRefresh::Unchanged;
    const ScanPtr scan = loadScan(collision.scanPath);
    aboutFile(collision.scanPath, [&] { collision.setScanVoxels(voxelise(*scan, recipe), recipe); });
    return VoxelRefresh::Changed;
}

} // namespace

qint64 scanTimeOf(const QString& path)
{
    const FileStamp stamp = FileStamp::of(QFileInfo(path).isDir() ? scanIndexIn(path) : path);
    return stamp.exists() ? stamp.modified.toMSecsSinceEpoch() : 0;
}

VoxelRefresh refreshVoxels(Collision& collision)
{
    if (collision.recipe)
        return followScan(collision, *collision.recipe);
    if (collision.sourcePath.isEmpty())
        return VoxelRefresh::Unchanged;
    if (!QFileInfo::exists(collision.sourcePath))
        return collision.build ? VoxelRefresh::Unchanged : VoxelRefresh::FileIsGone;
    const VoxelFile fresh = loadVoxels(collision.sourcePath);
    if (fresh.hasSameVoxelsAs(collision.file)) {
        collision.file.header = fresh.header;
        return VoxelRefresh::Unchanged;
    }
    aboutFile(collision.sourcePath, [&] { collision.replaceVoxels(fresh, collision.sourcePath); });
    return VoxelRefresh::Changed;
}

Collision collisionForLevel(const Project& project, const Level& level, Warnings& warnings, const Progress& progress)
{
    Collision collision = project.collision;
    if (!project.level || !collision.hasVoxels() || collision.recipe)
        return collision;
    std::optional<VoxelBuild> build =
        collision.build ? collision.build : recogniseBuild(project, progress.part(0, 0.5));
    if (!build && collision.file.wasWrittenByDaub())
        warnings << Tr::tr("The voxels are not those of the old level, so they stay as they are. If they should follow "
                           "the level, build them again.");
    if (!build)
        return collision;

    const QStringList excluded = collision.file.excludedNames();
    build->leftOut = withAllLods(level, counterparts(*project.level, build->leftOut, level));
    build->leftOut.merge(surfacesOfObjects(level, excluded));
    try {
        VoxelFile fresh = voxelise(level, collision.file.voxels->voxelSize(), progress.part(0.5, 1), build->leftOut);
        fresh.setExcludedNames(excluded);
        if (!fresh.hasSameVoxelsAs(collision.file)) {
            if (QFileInfo::exists(collision.sourcePath))
                warnings << Tr::tr("The voxels were built again from the new level. \"%1\" still has the old ones, "
                                   "until you export the voxels over it.")
                                .arg(QFileInfo(collision.sourcePath).fileName());
            collision.replaceVoxels(fresh, {});
        }
    } catch (const Error& error) {
        throw Error(Tr::tr("the project's voxels cannot be built from the new level (%1); build them coarser or remove "
                           "them first")
                        .arg(error.cause()));
    }
    collision.build = build;
    return collision;
}

std::set<SurfaceId> leftOutByHiding(const Level& level, std::set<SurfaceId> hidden)
{
    std::erase_if(hidden, [&](SurfaceId id) { return level.surface(id).isHelper; });
    return hidden;
}

} // namespace daub
