#include "editor/cli/command.h"

#include "core/base/io/file_kinds.h"
#include "core/collision/voxel_export.h"
#include "core/document/file/source_files.h"
#include "core/document/voxel_source.h"
#include "core/files/open_project.h"

#include <QCommandLineOption>
#include <QCoreApplication>
#include <QDir>
#include <Qt>

namespace daub {

namespace {

ImportOptions optionsFor(const Invocation& run)
{
    if (kindOf(run.operand(0)) == FileKind::Project && (run.arguments.has("scale") || run.arguments.has("up")))
        throw UsageError(Tr::tr("--scale and --up correct a level, and cannot change a project"));
    if (kindOf(run.operand(0)) == FileKind::Project &&
        (run.arguments.has("textures") || run.arguments.has("soft-edges")))
        throw UsageError(
            Tr::tr("--textures and --soft-edges are for a level; \"reimport\" gives a project its textures"));
    return importOptionsFrom(run.arguments);
}

/// Voxels that Daub built from the level are built again if the level's file has changed. The paint is left behind.
void followLevelFile(Project& project, Invocation& run)
{
    const LevelPtr level = changedLevelOf(project, QCoreApplication::applicationFilePath());
    if (!level)
        return;
    Warnings aboutOwnFile;
    Collision collision =
        aboutFile(project.source.path, [&] { return collisionForLevel(project, *level, aboutOwnFile); });
    if (!collision.build)
        return;
    run.warnings << Tr::tr("%1 has changed, so the voxels are built from it as it is now. Reimport it, so that the "
                           "painted map matches them.")
                        .arg(QDir::toNativeSeparators(project.source.path));
    project = {.level = level, .source = project.source, .collision = std::move(collision)};
}

} // namespace

Project Invocation::openInput(double share)
{
    return openProject(operand(0), optionsFor(*this), warnings, progress.part(0, share));
}

Project Invocation::openLevel(double share)
{
    return daub::openLevel(operand(0), optionsFor(*this), warnings, progress.part(0, share));
}

Project Invocation::openVoxels(double share)
{
    Project project;
    if (kindOf(operand(0)) == FileKind::Project)
        project = loadProject(operand(0), warnings, progress.part(0, share));
    else
        project.collision.setVoxels(loadVoxels(operand(0)), operand(0));
    if (!project.collision.hasVoxels())
        throw Error(Tr::tr("the project holds no voxels"), operand(0));
    if (kindOf(operand(0)) == FileKind::Project && refreshVoxels(project.collision) == VoxelRefresh::FileIsGone)
        warnings << Tr::tr("%1 is gone, so the project's own copy of the voxels is used.")
                        .arg(QDir::toNativeSeparators(project.collision.recipe ? project.collision.scanPath
                                                                               : project.collision.sourcePath));
    if (project.collision.build || (project.collision.file.wasWrittenByDaub() && !project.collision.recipe))
        followLevelFile(project, *this);
    return project;
}

QString Invocation::output(const QString& suffix) const
{
    QString path = arguments.text("output");
    if (!path.endsWith(suffix, Qt::CaseInsensitive))
        throw UsageError(Tr::tr("the output's name must end in %1").arg(suffix), path);
    return path;
}

QString Invocation::lockOutput(const QString& suffix)
{
    QString path = output(suffix);
    outputLock.emplace(path, progress,
                       [&] { printProblem(Tr::tr("waiting for another program to finish with %1").arg(path)); });
    return path;
}

QString Invocation::lockVoxelOutput()
{
    return lockOutput(arguments.text("output").endsWith(".glb", Qt::CaseInsensitive) ? ".glb" : ".voxel.json");
}

void Invocation::protect(const QStringList& inputs) const
{
    const QString path = arguments.text("output");
    refuseToReplace(inputs, path);
    if (kindOf(path) == FileKind::Voxels)
        refuseToReplace(inputs, voxelDataPath(path));
}

void Invocation::protectSources(const Project& project) const
{
    protect(sourceFilesOf(project));
    if (kindOf(operand(0)) == FileKind::Project)
        refuseOwnSource(project.collision, arguments.text("output"));
}

QCommandLineOption outputOption(const QString& example)
{
    return {{"o", "output"}, Tr::tr("The file to write."), example};
}

Json toJson(const Warnings& warnings)
{
    Json list = Json::array();
    for (const QString& warning : warnings)
        list.push_back(warning.toStdString());
    return list;
}

Json toJson(const Box3& box)
{
    const Box3 shown = box.isEmpty() ? Box3{{}, {}} : box;
    return {{"min", components(shown.min)}, {"max", components(shown.max)}};
}

QString describeSize(const Box3& box)
{
    const glm::dvec3 size = glm::max(box.size(), 0.0);
    return Tr::tr("%1 × %2 × %3 m").arg(size.x, 0, 'g', 4).arg(size.y, 0, 'g', 4).arg(size.z, 0, 'g', 4);
}

} // namespace daub
