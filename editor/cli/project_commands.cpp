#include "core/base/io/files.h"
#include "core/document/document.h"
#include "core/document/file/backups.h"
#include "core/document/file/project_file.h"
#include "core/files/open_project.h"
#include "core/files/reimport_project.h"
#include "core/gltf/asset.h"
#include "core/gltf/instancing.h"
#include "core/gltf/node_notes.h"
#include "core/sample/sample.h"
#include "core/script/paint_script.h"
#include "editor/cli/command.h"

#include <QCommandLineOption>
#include <QDir>
#include <QFileInfo>

namespace daub {

namespace {

Outcome describe(const Project& project)
{
    const std::size_t triangles = project.level ? project.level->triangleCount() : 0;
    const Box3 bounds = project.level ? project.level->bounds() : project.bounds();
    const Paint& paint = project.paint;
    QStringList layers;
    for (const Layer& layer : paint.layers)
        layers << layer.name;
    const std::size_t faces = project.level ? project.level->faces().size() : 0;
    QStringList helpers;
    for (const SurfaceId id : project.level ? project.level->startingVisibility().hidden : std::set<SurfaceId>())
        helpers << project.level->surface(id).name;
    helpers.removeDuplicates();
    Outcome outcome{{{"triangles", triangles},
                     {"faces", faces},
                     {"paintedFaces", paint.canvases.size()},
                     {"layers", toJson(layers)},
                     {"decals", paint.decals.size()},
                     {"paths", paint.paths.size()},
                     {"texelsPerMetre", paint.settings.texelsPerMetre},
                     {"helpers", toJson(helpers)},
                     {"lods", project.level ? project.level->lodCount() : 1},
                     {"bounds", toJson(bounds)}},
                    {Tr::tr("Size: %1").arg(describeSize(bounds)), Tr::tr("Triangles: %1").arg(triangles),
                     Tr::tr("Faces: %1, of which %2 painted").arg(faces).arg(paint.canvases.size()),
                     Tr::tr("Layers: %1").arg(layers.isEmpty() ? Tr::tr("none") : layers.join(", ")),
                     Tr::tr("Decals: %1").arg(paint.decals.size())}};
    if (!paint.paths.empty())
        outcome.lines << Tr::tr("Paths: %1").arg(paint.paths.size());
    if (!helpers.isEmpty())
        outcome.lines << Tr::tr("Hidden helpers: %1").arg(firstFew(helpers));
    if (project.level && project.level->lodCount() > 1)
        outcome.lines << Tr::tr("Levels of detail: %1").arg(project.level->lodCount());
    std::map<QString, double> orphans;
    for (const Patch& orphan : paint.orphans)
        orphans[orphan.object] += orphan.area();
    for (const auto& [object, area] : orphans) {
        outcome.json["orphans"].push_back({{"name", object.toStdString()}, {"area", area}});
        outcome.lines << Tr::tr("Orphaned paint of \"%1\": %2 m²").arg(object, QString::number(area, 'f', 2));
    }
    if (project.exportSetup) {
        outcome.json["exportsTo"] = project.exportSetup->path.toStdString();
        outcome.lines << Tr::tr("Exports to: %1").arg(QDir::toNativeSeparators(project.exportSetup->path));
    }
    return outcome;
}

Outcome save(Invocation& run, const Project& project, const QString& path, double from)
{
    saveProjectWithBackup(project, path, run.warnings, run.progress.part(from, 1));
    return {describe(project).json,
            {Tr::tr("Wrote %1. Painted faces: %2.").arg(path, QString::number(project.paint.canvases.size()))}};
}

Outcome runSample(Invocation& run)
{
    const QString path = run.lockOutput(".daub");
    return save(run, makeSample(run.progress.part(0, 0.8)), path, 0.8);
}

Outcome runInfo(Invocation& run)
{
    return describe(run.openInput(1));
}

Outcome runPaint(Invocation& run)
{
    const QString path = run.lockOutput(".daub");
    const QString script = run.arguments.text("script");
    run.protect({script});
    Document document(run.openLevel(0.3));
    applyPaintScript(document, script, run.warnings, run.progress.part(0.3, 0.8));
    return save(run, document.project(), path, 0.8);
}

Outcome runReimport(Invocation& run)
{
    const QString path = run.lockOutput(".daub");
    run.protect({run.operand(1)});
    const double reach = run.arguments.number("reach", 0, maxReachMetres);
    ImportOptions options = importOptionsFrom(run.arguments);
    const Project before =
        openLevel(run.operand(0), {.converter = options.converter}, run.warnings, run.progress.part(0, 0.2));
    const ImportOptions earlier = importOptionsOf(before, options.converter);
    if (!run.arguments.has("scale"))
        options.placement.scale = earlier.placement.scale;
    if (!run.arguments.has("up"))
        options.placement.up = earlier.placement.up;
    if (!run.arguments.has("textures"))
        options.textureFolder = earlier.textureFolder;
    const Project fresh = openLevel(run.operand(1), options, run.warnings, run.progress.part(0.2, 0.5));
    const auto [after, report] = withLevelOf(before, fresh, reach, run.warnings, run.progress.part(0.5, 0.9));

    Outcome outcome = save(run, after, path, 0.9);
    const auto [kept, moved, orphaned] =
        std::array{report.count(FaceFate::Kept), report.count(FaceFate::Moved), report.count(FaceFate::Orphaned)};
    outcome.json.update({{"kept", kept}, {"moved", moved}, {"orphaned", orphaned}, {"objects", Json::array()}});
    outcome.lines << Tr::tr("Kept: %1. Moved: %2. Orphaned: %3.").arg(kept).arg(moved).arg(orphaned);
    for (const ObjectReport& object : report.objects)
        outcome.json["objects"].push_back({{"name", object.object.toStdString()},
                                           {"fate", faceFateNames[int(object.fate)]},
                                           {"faces", object.faceCount},
                                           {"area", object.squareMetres}});
    return outcome;
}

/// This is the process that other imports start, so it runs Assimp itself.
Outcome runConvert(Invocation& run)
{
    const QString path = run.output(".glb");
    ImportOptions options = importOptionsFrom(run.arguments);
    options.converter.clear();
    run.protect({run.operand(0)});
    const LevelPtr level = importLevel(run.operand(0), options, run.warnings, run.progress);
    run.protect(level->asset().linkedFiles);
    GltfAsset asset = level->asset();
    restoreInstances(asset);
    dropNodeNotes(asset);
    aboutFile(path, [&] { writeFile(path, toGlb(std::move(asset))); });
    return {{{"missingTextures", toJson(level->asset().missingTextures)},
             {"linkedFiles", toJson(level->asset().linkedFiles)}},
            {Tr::tr("Wrote %1.").arg(path)}};
}

} // namespace

std::vector<CliCommand> projectCommands()
{
    const QList<QCommandLineOption> paintOptions{{"script", Tr::tr("The paint script."), "S.json"},
                                                 outputOption("OUT.daub")};
    return {
        {"sample", {}, Tr::tr("Write the built-in sample."), {outputOption("OUT.daub")}, runSample},
        {"info", {"INPUT"}, Tr::tr("Describe a project or a level."), importOptions(), runInfo},
        {"paint", {"INPUT"}, Tr::tr("Apply a paint script."), paintOptions + importOptions(), runPaint},
        {"reimport",
         {"PROJECT", "LEVEL"},
         Tr::tr("Swap a project's level, and keep its paint."),
         importOptions() << outputOption("OUT.daub")
                         << QCommandLineOption(
                                "reach",
                                Tr::tr("How far paint looks for a surface whose triangles have changed (default: %1).")
                                    .arg(usualReachMetres),
                                "M", QString::number(usualReachMetres)),
         runReimport},
        {"convert",
         {"LEVEL"},
         Tr::tr("Write a level as the .glb that Daub works on."),
         importOptions() << outputOption("OUT.glb"),
         runConvert}};
}

} // namespace daub
