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
    qint64 addedDrawCalls = 0;
};

qint64 primitivesOfNodes(const GltfAsset& asset)
{
    qint64 count = 0;
    for (const JsonField& node : asset["nodes"].items())
        count += node["mesh"] ? qint64(asset["meshes"].element(node["mesh"])["primitives"].size()) : 0;
    return count;
}

ProducedExport produce(const Project& project, const ExportPlan& plan, const ExportOptions& options,
                       const QString& path, Warnings& warnings, const Progress& progress)
{
    const Level& level = *project.level;
    GltfAsset asset = level.asset();
    const bool bakes = options.mode == ExportMode::Bake;
    asset.binary.reserve(asset.binary.size() + (bakes ? plan.added.fileBytes : 0));
    SideFiles files;
    const std::vector<PageBinding> bindings =
        bakes ? addBakedPages(asset, level, *plan.paint, plan, options, warnings, progress)
              : addIncludedPaint(asset, level, plan, options, path, files, progress);
    const bool isForGodot = options.engines.contains(Engine::Godot);
    if (bakes && isForGodot)
        moveImagesToFiles(asset, level.asset()["images"].size(), path, files);
    writePaintedMeshes(asset, level, plan, bindings);
    animateCopies(asset, level, plan, bindings, options.mode);
    addDecalNodes(asset, level, *plan.paint);
    if (options.keepsInstances())
        restoreInstances(asset);
    dropNodeNotes(asset);
    repair(asset, warnings);
    for (const Engine engine : bakes ? std::set<Engine>() : options.engines) {
        const QString name = targetOf(engine).loaderFile;
        files[engine == Engine::Godot ? godotLoaderPath(name, path) : name] = engineScript(name);
    }
    if (isForGodot)
        addGodotImports(asset, path, files);
    const qint64 addedDrawCalls =
        primitivesOfNodes(asset) - primitivesOfNodes(level.asset()) + drawCallsSavedByInstances(level.asset());
    return {toGlb(std::move(asset)), std::move(files), addedDrawCalls};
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
                           const Progress& progress)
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

        const ExportPlan plan = planExport(*project.level, project.paint, suited, progress.part(0, 0.2));
        if (!plan.refusal.isEmpty())
            throw ExportRefused(plan.refusal, path);
        StagedFiles staged(target.dir()); // A folder that cannot be written to fails here, before the work.
        ExportReport report{.pages = plan.pages.size(),
                            .textureBytes = plan.added.textureBytes,
                            .triangles = qint64(project.level->triangleCount()) + plan.added.triangles,
                            .texelsPerMetre = plan.paint->settings.texelsPerMetre,
                            .skipped = plan.skipped,
                            .warnings = plan.warnings,
                            .notes = plan.notes,
                            .fitNotes = plan.fitNotes};
        const ProducedExport produced = produce(project, plan, suited, path, report.warnings, progress.part(0.2, 0.9));
        report.drawCalls = unpaintedCost(*project.level).drawCalls + produced.addedDrawCalls;
        write(produced, path, earlierFiles.ofRecords + earlierFiles.images, staged, progress.part(0.9, 1));
        report.fileBytes = QFileInfo(path).size();
        for (const auto& [name, bytes] : produced.sideFiles) {
            report.otherFiles << name;
            report.sidecarBytes += bytes.size();
        }
        return report;
    });
}

} // namespace daub
