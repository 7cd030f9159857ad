#include "editor/cli/scan_commands.h"

#include "core/collision/build/scan_voxeliser.h"
#include "core/collision/scan/levelling.h"
#include "core/collision/scan/scan_file.h"

#include <glm/gtc/type_ptr.hpp>

namespace daub {

namespace {

VoxelPlacement scaleOptionOf(const Invocation& run)
{
    return {.scale = run.arguments.number("scale", VoxelPlacement::minScale, VoxelPlacement::maxScale)};
}

Outcome runScanLevel(Invocation& run)
{
    const VoxelPlacement scaled = scaleOptionOf(run);
    const ScanPtr scan = loadScan(run.operand(0), run.progress);
    const VoxelPlacement placement = aboutFile(run.operand(0), [&] { return levelled(*scan, scaled); });
    const glm::dmat4 matrix = placement.worldFromFile();
    const QString command = placingCommand(run.operand(0), placement);
    return {{{"matrix", std::vector(glm::value_ptr(matrix), glm::value_ptr(matrix) + 16)},
             {"command", command.toStdString()}},
            {command}};
}

} // namespace

CliCommand scanLevelCommand()
{
    return {"scan level",
            {"SCAN"},
            Tr::tr("Find a scan's floor, and print the command that levels it."),
            {{"scale", Tr::tr("Metres in one of the scan's units (default: 1)."), "S", "1"}},
            runScanLevel};
}

QList<QCommandLineOption> scanBuildOptions()
{
    const QString opacity = QString::number(ScanRecipe().opacity);
    return {{"level", Tr::tr("Put a scan's floor at y = 0 first, and square up its walls.")},
            {"box", Tr::tr("Crop a scan to this box, once it is placed (default: its dense part)."), "X,Y,Z,X,Y,Z"},
            {"opacity", Tr::tr("How opaque a voxel of a scan must be to be solid (default: %1).").arg(opacity), "O",
             opacity},
            {"keep-floaters", Tr::tr("Keep a scan's floaters.")},
            {"seal", Tr::tr("Fill a scan's outside, and what is under its floor.")},
            {"spawn", Tr::tr("A place that --seal leaves open (default: the middle of the scan)."), "X,Y,Z"}};
}

Collision buildFromScan(Invocation& run, double voxelSize)
{
    const Arguments& arguments = run.arguments;
    for (const QString option : {"exclude", "up", "sidecars", "textures", "soft-edges"})
        if (arguments.has(option))
            throw UsageError(Tr::tr("--%1 is for a level, and not for a scan").arg(option));
    if (arguments.has("spawn") && !arguments.has("seal"))
        throw UsageError(Tr::tr("--spawn needs --seal"));
    ScanRecipe recipe{scaleOptionOf(run),
                      voxelSize,
                      arguments.number("opacity", ScanRecipe::minOpacity, ScanRecipe::maxOpacity),
                      arguments.has("box") ? std::optional(arguments.box("box")) : std::nullopt,
                      arguments.has("keep-floaters"),
                      arguments.has("seal"),
                      arguments.has("spawn") ? std::optional(arguments.point("spawn")) : std::nullopt};
    Collision collision{.scanPath = run.operand(0)};
    const ScanPtr scan = loadScan(collision.scanPath, run.progress.part(0, 0.3));
    aboutFile(collision.scanPath, [&] {
        if (arguments.has("level"))
            recipe.placement = levelled(*scan, recipe.placement);
        collision.setScanVoxels(voxelise(*scan, recipe, run.progress.part(0.3, 1)), recipe);
    });
    return collision;
}

Outcome withPlacingCommand(Outcome outcome, const Collision& collision)
{
    if (collision.scanPath.isEmpty() || collision.scanPlacement() == VoxelPlacement())
        return outcome;
    const QString command = placingCommand(collision.scanPath, collision.scanPlacement());
    outcome.json["command"] = command.toStdString();
    outcome.lines << Tr::tr("To line the scan up with these voxels:") << command;
    return outcome;
}

} // namespace daub
