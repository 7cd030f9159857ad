#include "core/exchange/glb_export.h"

#include "core/base/files.h"
#include "core/exchange/bake_export.h"
#include "core/level/gltf_asset.h"

#include <QFileInfo>

namespace daub {

ExportReport exportProject(const Project& project, const QString& path, const ExportOptions& options,
                           const Progress& progress)
{
    return aboutFile(path, [&] {
        if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(project.source.path))
            throw Error(Tr::tr("this is the file that the level came from; export under another name"));
        const Level& level = *project.level;
        const Paint& paint = project.paint;
        const ExportPlan plan = planExport(level, paint, options);
        if (!plan.refusal.isEmpty())
            throw Error(plan.refusal);

        ExportReport report{plan.pages.size(), plan.skipped, plan.textureBytes};
        GltfAsset asset = level.asset();
        const std::vector<PageBinding> bindings =
            addBakedPages(asset, level, paint, plan, report.warnings, progress.part(0, 0.95));
        writePaintedMeshes(asset, level, plan, bindings);
        progress.report(0.98);
        writeFile(path, toGlb(std::move(asset)));
        report.fileBytes = QFileInfo(path).size();
        return report;
    });
}

} // namespace daub
