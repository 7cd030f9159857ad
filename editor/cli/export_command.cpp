#include "core/base/io/file_kinds.h"
#include "core/base/io/files.h"
#include "core/files/export_project.h"
#include "core/image/decoding.h"
#include "editor/cli/command.h"

#include <QCommandLineOption>
#include <QDir>

namespace daub {

namespace {

ExportOptions optionsFrom(const Arguments& arguments)
{
    std::set<Engine> engines;
    for (const std::size_t target : arguments.choices("loader", exportTargetIds()))
        engines.insert(exportTargets()[target].engine);
    ExportOptions options = ExportOptions::usualFor(engines);
    if (arguments.has("mode"))
        options.mode = ExportMode(arguments.choice("mode", exportModeNames));
    options.largeFaces = LargeFaces(arguments.choice("large-faces", largeFacesNames));
    options.budgetBytes = qint64(arguments.number("budget", 1, 1e9) * mebibyte);
    options.atlas = !arguments.has("no-atlas");
    options.jpeg = arguments.has("jpeg");
    options.decalsAsMeshes = arguments.choice("decals", decalChoiceNames) == 1;
    if (arguments.has("density"))
        options.texelsPerMetre = arguments.number("density", PaintSettings::minDensity, PaintSettings::maxDensity);
    if (arguments.has("map-size"))
        options.mapSide = int(arguments.number("map-size", 4, maxImageSide));
    if (arguments.has("fit"))
        options.fitBytes = qint64(arguments.number("fit", 0.01, 1e9) * mebibyte);
    if (arguments.has("maps"))
        options.mapsFolder = QDir::cleanPath(QDir(arguments.text("maps")).absolutePath());
    if (options.mode == ExportMode::Bake && arguments.has("maps"))
        throw UsageError(Tr::tr("--maps is for --mode include"));
    if (arguments.has("atlas") && !options.atlas)
        throw UsageError(Tr::tr("give only one of --atlas and --no-atlas"));
    if (options.mode == ExportMode::Include && options.jpeg)
        throw UsageError(Tr::tr("--jpeg is for --mode bake"));
    return options;
}

/// Adds to a refusal the flags that stand in the way of an export that fits by itself.
Error withAdvice(const ExportRefused& refusal, const ExportOptions& options)
{
    QStringList flags;
    if (!options.atlas)
        flags << "--no-atlas";
    if (options.texelsPerMetre)
        flags << "--density";
    if (options.fitBytes)
        flags << "--fit";
    if (options.budgetBytes < ExportOptions().budgetBytes)
        flags << "--budget";
    if (flags.isEmpty())
        return Error(refusal.cause(), refusal.file());
    return Error(Tr::tr("%1. Leave out %2, and the density is lowered until it fits")
                     .arg(refusal.cause(), flags.join(Tr::tr(" and "))),
                 refusal.file());
}

/// The options that say where and how to export, other than those for importing a level.
QList<QCommandLineOption> exportFlags()
{
    const QString budget = QString::number(ExportOptions().budgetBytes / mebibyte);
    const std::vector<const char*> loaders = exportTargetIds();
    return {
        outputOption("OUT.glb"),
        {"mode", Tr::tr("Blend paint into textures (the default), or write it as data."), "bake|include", "bake"},
        {"atlas", Tr::tr("Share textures between faces, and spend them only where paint needs them (the default).")},
        {"no-atlas", Tr::tr("Give each face textures of its own, and lower nothing to fit.")},
        {"density", Tr::tr("Texels a metre for this export (default: the project's, or less if that does not fit)."),
         "N"},
        {"fit",
         Tr::tr(
             "Lower the density until the new textures fit in this much GPU memory (default: all textures fit in %1).")
             .arg(ExportOptions().usualTextureBytes() / mebibyte),
         "MiB"},
        {"map-size", Tr::tr("The longest side of a layer's maps (default: 1024 for the web, and otherwise 2048)."),
         "N"},
        {"maps", Tr::tr("Include: put the layers' maps into this folder, so that levels share them."), "FOLDER"},
        {"decals", Tr::tr("Write each decal as its own switch says (the default), or every one as a mesh."), "own|mesh",
         "own"},
        {"jpeg", Tr::tr("Bake: write colour as JPEG.")},
        {"loader",
         Tr::tr("The engine that the map is for. It implies --mode include, and writes that engine's loader beside the "
                ".glb. May be repeated."),
         QStringList(loaders.begin(), loaders.end()).join('|')},
        {"large-faces", Tr::tr("Cut large faces into pages (the default), or give each one blurrier image."),
         "pages|clamp", "pages"},
        {"budget", Tr::tr("Refuse if the new textures need more GPU memory (default: %1).").arg(budget), "MiB",
         budget}};
}

/// The project, with the export that the command line asks for. Without options, that is the one that it remembers.
Project projectToExport(Invocation& run)
{
    const auto isGiven = [&](const QCommandLineOption& option) { return run.arguments.has(option.names().last()); };
    if (kindOf(run.operand(0)) == FileKind::Project && std::ranges::none_of(exportFlags(), isGiven)) {
        Project project = run.openLevel(0.2);
        if (!project.exportSetup)
            throw UsageError(Tr::tr("the project has not been exported yet, so --output is needed"), run.operand(0));
        return project;
    }
    const ExportSetup setup{run.output(".glb"), optionsFrom(run.arguments)};
    Project project = run.openLevel(0.2);
    project.exportSetup = setup;
    return project;
}

Outcome runExport(Invocation& run)
{
    const Project project = projectToExport(run);
    const auto [path, options, isOnSave] = project.exportSetup.value_or(ExportSetup());
    ExportReport report;
    try {
        report = exportProject(project, path, options, run.progress.part(0.2, 1));
    } catch (const ExportRefused& refusal) {
        throw withAdvice(refusal, options);
    }
    report.notes = report.fitNotes + report.notes;
    run.warnings << report.warnings << report.notes;
    run.warnings.removeDuplicates();
    Json skipped = Json::array();
    for (const auto& [object, material, reason] : report.skipped)
        skipped.push_back(
            {{"object", object.toStdString()}, {"material", material.toStdString()}, {"reason", reason.toStdString()}});
    return {{{"pages", report.pages},
             {"skipped", skipped},
             {"bytes", report.fileBytes},
             {"textureBytes", report.textureBytes},
             {"drawCalls", report.drawCalls},
             {"triangles", report.triangles},
             {"texelsPerMetre", report.texelsPerMetre},
             {"files", toJson(report.otherFiles)},
             {"sidecarBytes", report.sidecarBytes},
             {"downloadBytes", report.downloadBytes},
             {"notes", toJson(report.notes)}},
            {Tr::tr("Wrote %1 (%2) at %3 texels/m. Draw calls: %4. New textures: up to %5.")
                 .arg(path, formatBytes(report.fileBytes + report.sidecarBytes), QString::number(report.texelsPerMetre),
                      QString::number(report.drawCalls), formatBytes(report.textureBytes))}};
}

} // namespace

CliCommand exportCommand()
{
    return {"export",
            {"INPUT"},
            Tr::tr("Export a .glb for a game engine, or repeat a project's export."),
            exportFlags() + importOptions(),
            runExport};
}

} // namespace daub
