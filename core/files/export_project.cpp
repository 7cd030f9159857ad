#include "core/files/export_project.h"

#include "core/base/staged_files.h"
#include "core/export/bake/bake_export.h"
#include "core/export/include/include_export.h"
#include "core/export/include/splat_record.h"
#include "core/export/material_references.h"
#include "core/gltf/asset.h"
#include "core/gltf/repair.h"

namespace daub {

ExportReport exportProject(const Project& project, const QString& path, const ExportOptions& options,
                           const Progress& progress)
{
    return aboutFile(path, [&] {
        const QFileInfo target(QFileInfo(path).absoluteFilePath());
        const QStringList earlierFiles = filesNamedBy(path);
        if (target.exists() && target == QFileInfo(project.source.path) && earlierFiles.isEmpty())
            throw Error(Tr::tr("this is the file that the level came from; export under another name"));
        const Level& level = *project.level;
        const ExportPlan plan = planExport(level, project.paint, options);
        if (!plan.refusal.isEmpty())
            throw Error(plan.refusal);
        StagedFiles staged(target.dir());

        ExportReport report{.pages = plan.pages.size(),
                            .skipped = plan.skipped,
                            .textureBytes = plan.textureBytes,
                            .notes = plan.notes};
        GltfAsset asset = level.asset();
        asset.binary.reserve(likelyFileBytes(level, plan.textureBytes, options));
        SideFiles files;
        const Progress images = progress.part(0, 0.9);
        const std::vector<PageBinding> bindings =
            options.mode == ExportMode::Bake
                ? addBakedPages(asset, level, project.paint, plan, options, report.warnings, images)
                : addIncludedPages(asset, level, project.paint, plan, path, files, images);
        writePaintedMeshes(asset, level, plan, bindings);
        animateCopies(asset, level, plan, bindings, options.mode);
        repair(asset, report.warnings);
        if (options.mode == ExportMode::Include)
            for (const Engine engine : options.loaders)
                addLoader(engine, files);

        for (const QString& name : earlierFiles)
            if (isSidecarName(name, path))
                staged.remove(name);
        for (const auto& [name, bytes] : files) {
            progress.part(0.9, 0.98).report(report.otherFiles.size(), files.size());
            staged.write(name, bytes);
            report.otherFiles << name;
            report.sidecarBytes += bytes.size();
        }
        const QByteArrayList glb = toGlb(std::move(asset));
        progress.report(1);
        staged.commit(target.fileName(), glb);
        report.fileBytes = QFileInfo(path).size();
        return report;
    });
}

} // namespace daub
