#include "core/files/export_project.h"

#include "core/base/io/staged_files.h"
#include "core/document/file/source_files.h"
#include "core/document/records/splat_record.h"
#include "core/export/bake/bake_export.h"
#include "core/export/decal_nodes.h"
#include "core/export/engines/godot_import.h"
#include "core/export/include/include_export.h"
#include "core/export/material_references.h"
#include "core/gltf/asset.h"
#include "core/gltf/compressed_glb.h"
#include "core/gltf/instancing.h"
#include "core/gltf/node_notes.h"
#include "core/gltf/repair.h"

#include <QFileInfo>

namespace daub {

namespace {

/// All that an export consists of, still in memory.
struct ProducedExport {
    QByteArrayList glb;
    SideFiles sideFiles;
    ExportReport report;
};

qint64 primitivesOfNodes(const GltfAsset& asset)
{
    qint64 count = 0;
    for (const JsonField& node : asset["nodes"].items())
        count += node["mesh"] ? qint64(asset["meshes"].element(node["mesh"])["primitives"].size()) : 0;
    return count;
}

/// A tenth of a millimetre, in the units of the mesh that is scaled up most.
double positionStepOf(const Level& level)
{
    double scale = 1;
    for (const Surface& surface : level.surfaces())
        for (int axis = 0; axis < 3; ++axis)
            scale = std::max(scale, glm::length(glm::dvec3(surface.worldFromObject[axis])));
    return 1e-4 / std::min(scale, 1e12);
}

void noteSizes(ProducedExport& produced, const ExportOptions& options)
{
    ExportReport& report = produced.report;
    for (const QByteArray& part : produced.glb)
        report.fileBytes += part.size();
    qint64 otherForms = 0;
    for (const auto& [name, bytes] : produced.sideFiles) {
        report.otherFiles << name;
        report.sidecarBytes += bytes.size();
        if (const QString ending = "_astc.ktx2"; name.endsWith(ending))
            otherForms += bytes.size() + produced.sideFiles.at(name.chopped(ending.size()) + ".png").size();
    }
    report.downloadBytes = options.isForWeb() ? report.fileBytes + report.sidecarBytes - otherForms : 0;
}

ProducedExport produce(const Project& project, const ExportPlan& plan, const ExportOptions& options,
                       const QString& path, const Progress& progress)
{
    const Level& level = *project.level;
    ProducedExport produced{.report = {.pages = plan.pages.size(),
                                       .textureBytes = plan.added.textureBytes,
                                       .triangles = qint64(level.triangleCount()) + plan.added.triangles,
                                       .texelsPerMetre = plan.paint->settings.texelsPerMetre,
                                       .skipped = plan.skipped,
                                       .warnings = plan.warnings,
                                       .notes = plan.notes,
                                       .fitNotes = plan.fitNotes}};
    auto& [glb, files, report] = produced;
    GltfAsset asset = level.asset();
    const bool bakes = options.mode == ExportMode::Bake;
    asset.binary.reserve(asset.binary.size() + (bakes ? plan.added.fileBytes : 0));

    const std::vector<PageBinding> bindings =
        bakes ? addBakedPages(asset, level, *plan.paint, plan, options, report.warnings, progress)
              : addIncludedPaint(asset, level, plan, options, path, files, progress);
    if (bakes && options.isForGodot())
        moveImagesToFiles(asset, level.asset()["images"].size(), path, files);
    writePaintedMeshes(asset, level, plan, bindings);
    animateCopies(asset, level, plan, bindings, options.mode);
    addDecalNodes(asset, level, *plan.paint);
    if (options.keepsInstances())
        restoreInstances(asset);
    dropNodeNotes(asset);
    repair(asset, report.warnings);

    for (const Engine engine : bakes ? std::set<Engine>() : options.engines) {
        const QString name = targetOf(engine).loaderFile;
        files[engine == Engine::Godot ? godotLoaderPath(name, path) : name] = engineScript(name);
    }
    if (options.isForGodot())
        addGodotImports(asset, path, files);

    report.drawCalls = unpaintedCost(level).drawCalls + primitivesOfNodes(asset) - primitivesOfNodes(level.asset()) +
                       drawCallsSavedByInstances(level.asset());
    glb = options.compressesMeshes() ? toCompressedGlb(std::move(asset), level.asset(), positionStepOf(level))
                                     : toGlb(std::move(asset));
    noteSizes(produced, options);
    return produced;
}

/// `earlierFiles` are the sidecars of the export that is being replaced.
void write(const ProducedExport& produced, const QString& path, const QStringList& earlierFiles, StagedFiles& staged,
           const Progress& progress)
{
    for (const QString& name : earlierFiles) {
        if (isSidecarName(name, path) && !produced.sideFiles.contains(name)) {
            staged.remove(name);
            staged.remove(name + ".import");
        }
    }
    for (std::size_t done = 0; const auto& [name, bytes] : produced.sideFiles) {
        progress.report(done++, produced.sideFiles.size());
        staged.write(name, bytes);
    }
    progress.report(1);
    staged.commit(QFileInfo(path).fileName(), produced.glb);
}

} // namespace

ExportOptions withEngineOfFolder(ExportOptions options, const QString& path)
{
    if (options.engines.empty() && !godotProjectOf(path).isEmpty())
        options.engines = {Engine::Godot};
    return options;
}

ExportReport exportProject(const Project& project, const QString& path, const ExportOptions& options,
                           const Progress& progress, const std::optional<DerivedPaint>& known)
{
    const ExportOptions suited = withEngineOfFolder(options, path);
    return aboutFile(path, [&] {
        const QFileInfo target(QFileInfo(path).absoluteFilePath());
        const NamedFiles earlierFiles = filesNamedBy(path);
        if (target.exists() && target == QFileInfo(project.source.path) && earlierFiles.ofRecords.isEmpty())
            throw Error(Tr::tr("this is the file that the level came from; export under another name"));
        QStringList otherSources = sourceFilesOf(project);
        otherSources.removeOne(project.source.path);
        refuseToReplace(otherSources, path);

        const ExportPlan plan = planExport(*project.level, project.paint, suited, progress.part(0, 0.2), known);
        if (!plan.refusal.isEmpty())
            throw ExportRefused(plan.refusal, path);
        StagedFiles staged(target.dir()); // A folder that cannot be written to fails here, before the work.
        const ProducedExport produced = produce(project, plan, suited, path, progress.part(0.2, 0.9));
        write(produced, path, earlierFiles.ofRecords + earlierFiles.images, staged, progress.part(0.9, 1));
        return produced.report;
    });
}

ExportReport rehearseExport(const Project& project, const ExportPlan& plan, const QString& path,
                            const ExportOptions& options, const Progress& progress)
{
    return produce(project, plan, options, path, progress).report;
}

} // namespace daub
