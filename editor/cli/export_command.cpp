#include "core/base/files.h"
#include "core/exchange/glb_export.h"
#include "editor/cli/command.h"

namespace daub {

namespace {

constexpr qint64 mebibyte = 1 << 20;

Outcome runExport(Invocation& run)
{
    const QString path = run.output(".glb");
    run.arguments.choice("mode", std::array{"bake"});
    ExportOptions options;
    options.largeFaces = LargeFaces(run.arguments.choice("large-faces", std::array{"pages", "clamp"}));
    options.budgetBytes = qint64(run.arguments.number("budget", 1, 1e9) * mebibyte);
    const Project project = run.openInput(0.2);
    const ExportReport report = exportProject(project, path, options, run.progress.part(0.2, 1));

    run.warnings << report.warnings;
    Outcome outcome{{{"pages", report.pages},
                     {"skipped", Json::array()},
                     {"bytes", report.fileBytes},
                     {"textureBytes", report.textureBytes}},
                    {Tr::tr("Wrote %1 (%2). Pages: %3. Texture memory: up to %4.")
                         .arg(path, formatBytes(report.fileBytes), QString::number(report.pages),
                              formatBytes(report.textureBytes))}};
    for (const SkippedFace& face : report.skipped) {
        outcome.json["skipped"].push_back({{"object", face.object.toStdString()},
                                           {"material", face.material.toStdString()},
                                           {"reason", face.reason.toStdString()}});
        run.warnings << Tr::tr("Paint on \"%1\" (material \"%2\") is left out: %3.")
                            .arg(face.object, face.material, face.reason);
    }
    run.warnings.removeDuplicates();
    return outcome;
}

} // namespace

CliCommand exportCommand()
{
    const QString budget = QString::number(ExportOptions().budgetBytes / mebibyte);
    const QList<QCommandLineOption> options{
        outputOption("OUT.glb"),
        {"mode", Tr::tr("How paint is written (default: bake)."), "bake", "bake"},
        {"large-faces", Tr::tr("Cut large faces into pages (the default), or give each one blurrier image."),
         "pages|clamp", "pages"},
        {"budget", Tr::tr("Refuse if the new textures need more GPU memory (default: %1).").arg(budget), "MiB",
         budget}};
    return {"export", {"INPUT"}, Tr::tr("Export a .glb for a game engine."), options + placementOptions(), runExport};
}

} // namespace daub
