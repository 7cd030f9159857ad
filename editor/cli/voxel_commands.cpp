#include "core/base/files.h"
#include "core/files/open_project.h"
#include "core/voxel/shape_queries.h"
#include "core/voxel/voxeliser.h"
#include "editor/cli/command.h"

namespace daub {

namespace {

Outcome describe(const Collision& collision)
{
    const VoxelOccupancy& voxels = *collision.file.voxels;
    const glm::ivec3 size = voxels.gridSize();
    const std::uint64_t solid = voxels.solidVoxels();
    return {{{"version", collision.file.version.toStdString()},
             {"gridSize", components(size)},
             {"bounds", toJson(voxels.bounds())},
             {"worldBounds", toJson(collision.placed().bounds())},
             {"voxelSize", voxels.voxelSize()},
             {"solidVoxels", solid},
             {"nodes", voxels.octree().nodes.size()}},
            {Tr::tr("Version: %1").arg(collision.file.version),
             Tr::tr("Grid: %1 × %2 × %3 voxels of %4 m").arg(size.x).arg(size.y).arg(size.z).arg(voxels.voxelSize()),
             Tr::tr("Size: %1").arg(describeSize(voxels.bounds())), Tr::tr("Solid voxels: %1").arg(solid)}};
}

Outcome runVoxelInfo(Invocation& run)
{
    return describe(run.openVoxels(1).collision);
}

/// Without a height it is a sphere.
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
    const Collision collision = run.openVoxels(1).collision;
    const PlacedVoxels voxels(collision.file.voxels,
                              run.arguments.has("file-space") ? VoxelPlacement() : collision.placement);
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
        return Outcome{std::move(answers)};
    });
}

Outcome runBuild(Invocation& run)
{
    const QString path = run.output(".voxel.json");
    const double size = run.arguments.number("voxel-size", VoxelGrid::minVoxelSize, VoxelGrid::maxVoxelSize);
    const Project project = run.openLevel(0.2);
    const Collision collision{
        aboutFile(run.operand(0), [&] { return voxelise(*project.level, size, run.progress.part(0.2, 1)); })};
    saveVoxels(collision.file, path);
    return describe(collision);
}

} // namespace

std::vector<CliCommand> voxelCommands()
{
    const QList<QCommandLineOption> buildOptions{outputOption("OUT.voxel.json"),
                                                 {"voxel-size",
                                                  Tr::tr("In metres (default: %1).").arg(defaultVoxelSize), "M",
                                                  QString::number(defaultVoxelSize)}};
    return {{"voxel info", {"V"}, Tr::tr("Describe a voxel file."), {}, runVoxelInfo},
            {"voxel query",
             {"V", "Q.json"},
             Tr::tr("Answer point, block, ray and shape queries, as JSON."),
             {{"file-space", Tr::tr("Take points and rays in the file's own space, not the engine's.")}},
             runQuery},
            {"voxel build", {"INPUT"}, Tr::tr("Voxelise a level."), buildOptions + importOptions(), runBuild},
            checkCommand()};
}

} // namespace daub
