#include "core/base/io/file_kinds.h"
#include "core/base/io/files.h"
#include "core/collision/audit/probe_report.h"
#include "core/collision/build/voxeliser.h"
#include "core/collision/edits/edits_json.h"
#include "core/collision/player/shape_queries.h"
#include "core/collision/voxel_export.h"
#include "core/document/file/source_files.h"
#include "core/files/open_project.h"
#include "core/level/names.h"
#include "editor/cli/scan_commands.h"

namespace daub {

namespace {

Outcome describe(const Collision& collision)
{
    const VoxelOccupancy& voxels = *collision.voxels();
    const glm::ivec3 size = voxels.gridSize();
    const std::uint64_t solid = voxels.solidVoxels();
    return {{{"version", collision.file.version.toStdString()},
             {"gridSize", components(size)},
             {"bounds", toJson(voxels.bounds())},
             {"worldBounds", toJson(collision.placed().bounds())},
             {"voxelSize", voxels.voxelSize()},
             {"solidVoxels", solid},
             {"nodes", voxels.baseTree().nodes.size()}},
            {Tr::tr("Version: %1").arg(collision.file.version),
             Tr::tr("Grid: %1 × %2 × %3 voxels of %4 m").arg(size.x).arg(size.y).arg(size.z).arg(voxels.voxelSize()),
             Tr::tr("Size: %1").arg(describeSize(voxels.bounds())), Tr::tr("Solid voxels: %1").arg(solid)}};
}

Outcome runVoxelInfo(Invocation& run)
{
    return describe(run.openVoxels(1).collision);
}

/// A query without a height gives a sphere.
Capsule capsuleOf(const JsonField& query)
{
    return {query["radius"].number(Capsule::minRadius, Capsule::maxRadius),
            query["height"].number(0, Capsule::maxHeight, 0)};
}

Json answerRay(const PlacedVoxels& voxels, const JsonField& query)
{
    // A direction that is of unit length to single precision is used as it is, as the engine would.
    const glm::dvec3 direction = query["direction"].vector<3>();
    const Ray ray{query["origin"].vector<3>(),
                  std::abs(glm::length(direction) - 1) < 1e-6 ? direction : unitOr(direction, {})};
    const double infinity = std::numeric_limits<double>::infinity();
    const double reach = query["maxDistance"].number(0, infinity, infinity);
    const std::optional<VoxelHit> hit =
        query["radius"] ? sweep(voxels, capsuleOf(query), ray, reach) : voxels.raycast(ray, reach);
    if (!hit)
        return {{"hit", false}, {"point", nullptr}, {"normal", nullptr}, {"distance", nullptr}};
    return {{"hit", true},
            {"point", components(hit->point)},
            {"normal", components(hit->normal)},
            {"distance", hit->distance},
            {"voxel", components(hit->voxel)}};
}

Outcome runQuery(Invocation& run)
{
    Project project = run.openVoxels(1);
    if (run.arguments.has("file-space"))
        project.collision.placement = {};
    const PlacedVoxels voxels = project.collision.placed();
    return aboutFile(run.operand(1), [&] {
        const Json json = parseJson(readFile(run.operand(1)));
        const JsonField queries(json);
        Json answers = {{"points", Json::array()}, {"blocks", Json::array()}, {"rays", Json::array()}};
        for (const JsonField& point : queries["points"].items())
            answers["points"].push_back(voxels.isSolid(point.vector<3>()));
        for (const JsonField& block : queries["blocks"].items()) {
            const glm::dvec3 place = block.vector<3>();
            if (place != glm::floor(place))
                block.fail(Tr::tr("must be whole numbers"));
            const BlockMask mask = voxels.voxels().readBlock(glm::clamp(place, -1.0, 1e9));
            answers["blocks"].push_back({std::uint32_t(mask), std::uint32_t(mask >> 32)});
        }
        for (const JsonField& ray : queries["rays"].items())
            answers["rays"].push_back(answerRay(voxels, ray));
        for (const JsonField& shape : queries["overlaps"].items())
            answers["overlaps"].push_back(overlaps(voxels, capsuleOf(shape), shape["centre"].vector<3>()));
        if (queries["probes"]) {
            project.collision.probes = probesFromJson(queries["probes"]);
            answers["probes"] = probesAsJson(project);
        }
        return Outcome{std::move(answers)};
    });
}

Outcome runBuild(Invocation& run)
{
    const QString path = run.lockOutput(".voxel.json");
    const double size = run.arguments.number("voxel-size", VoxelGrid::minVoxelSize, VoxelGrid::maxVoxelSize);
    if (kindOf(run.operand(0)) == FileKind::Scan) {
        const Collision collision = buildFromScan(run, size);
        saveVoxels(collision.file, path);
        return withPlacingCommand(describe(collision), collision);
    }
    for (const QCommandLineOption& option : scanBuildOptions())
        if (run.arguments.has(option.names().front()))
            throw UsageError(Tr::tr("--%1 is for a scan, and not for a level").arg(option.names().front()));
    const Project project = run.openLevel(0.2);
    run.protect(sourceFilesOf(project));
    // The project repeats its edits on its own file, and would place that file anew.
    const bool isOwnFile = isSourceOf(project.collision, path);
    if (isOwnFile && project.collision.placement != VoxelPlacement())
        throw Error(Tr::tr("the project moves or turns the voxels of this file, so built ones would miss the level; "
                           "build under another name"),
                    path);
    std::set<SurfaceId> leftOut;
    for (const QString& name : run.arguments.texts("exclude")) {
        std::set<SurfaceId> named = surfacesOfObjects(*project.level, {name});
        if (named.empty())
            run.warnings << Tr::tr("No object is called \"%1\".").arg(name);
        leftOut.merge(named);
    }
    Collision collision = isOwnFile ? Collision() : project.collision;
    const VoxelFile file = aboutFile(run.operand(0), [&] {
        VoxelFile built = voxelise(*project.level, size, run.progress.part(0.2, 1), leftOut);
        built.setExcludedNames(run.arguments.texts("exclude"));
        collision.setBuiltVoxels(built, path, {leftOut});
        return worldVoxels(collision);
    });
    saveVoxels(file, path);
    return describe({file});
}

Outcome runVoxelEdit(Invocation& run)
{
    const QString path = run.lockVoxelOutput();
    const Project project = run.openVoxels(0.5);
    run.protectSources(project);
    run.protect({run.operand(1)});
    Collision collision{aboutFile(run.operand(0), [&] { return worldVoxels(project.collision); })};
    aboutFile(run.operand(1), [&] {
        const Json json = parseJson(readFile(run.operand(1)));
        if (!JsonField(json)["edits"])
            throw Error(Tr::tr("it has no \"edits\""));
        collision.addEdits(editsFromJson(JsonField(json)["edits"]));
    });
    exportVoxels(collision, path, run.warnings);
    return withPlacingCommand(describe({worldVoxels(collision)}), project.collision);
}

Outcome runVoxelExport(Invocation& run)
{
    const QString path = run.lockVoxelOutput();
    const Project project = run.openVoxels(0.5);
    run.protectSources(project);
    exportVoxels(project.collision, path, run.warnings);
    return withPlacingCommand(describe({worldVoxels(project.collision)}), project.collision);
}

} // namespace

std::vector<CliCommand> voxelCommands()
{
    const QList<QCommandLineOption> buildOptions{
        outputOption("OUT.voxel.json"),
        {"voxel-size", Tr::tr("In metres (default: %1).").arg(defaultVoxelSize), "M",
         QString::number(defaultVoxelSize)},
        {"exclude", Tr::tr("Leave out the objects of this name; * stands for any text. It may be repeated."), "NAME"}};
    return {scanLevelCommand(),
            {"voxel info", {"V"}, Tr::tr("Describe a voxel file."), {}, runVoxelInfo},
            {"voxel query",
             {"V", "Q.json"},
             Tr::tr("Answer point, block, ray and shape queries and probes, as JSON."),
             {{"file-space", Tr::tr("Take points and rays in the file's own space, not the engine's.")}},
             runQuery},
            {"voxel build",
             {"INPUT"},
             Tr::tr("Voxelise a level or a scan."),
             buildOptions + scanBuildOptions() + importOptions(),
             runBuild},
            {"voxel edit",
             {"V", "EDITS.json"},
             Tr::tr("Fill and carve boxes and balls, and remove islands."),
             {outputOption("OUT.voxel.json")},
             runVoxelEdit},
            {"voxel export",
             {"V"},
             Tr::tr("Write voxels with their edits and placement, or their mesh as .glb."),
             {outputOption("OUT.voxel.json")},
             runVoxelExport}};
}

} // namespace daub
