#include "core/files/reimport_project.h"

#include "core/document/role_choices.h"
#include "core/document/voxel_source.h"

#include <QFileInfo>

namespace daub {

ImportOptions importOptionsOf(const Project& project, const QString& converter)
{
    const QString& textures = project.source.textureFolder;
    return {.placement = project.source.placement,
            .converter = converter,
            .textureFolder = QFileInfo(textures).isDir() ? textures : QString()};
}

ReimportedProject withLevelOf(const Project& before, const Project& fresh, double reachMetres, Warnings& warnings,
                              const Progress& progress)
{
    const LevelPtr level = withRoleChoicesOf(*before.level, fresh, progress.part(0, 0));
    Reimport carried = carryPaint(before, level, reachMetres, progress.part(0, 0.7));
    warnings << carried.warnings;

    Project after = before;
    after.level = carried.level;
    after.source = fresh.source;
    after.paint = std::move(carried.paint);
    after.collision = aboutFile(
        fresh.source.path, [&] { return collisionForLevel(before, *after.level, warnings, progress.part(0.7, 1)); });
    if (after.outlook)
        after.outlook->carryOver(before.level.get(), after.level.get());
    return {std::move(after), std::move(carried.report)};
}

} // namespace daub
