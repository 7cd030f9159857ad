#include "core/export/include/include_export.h"

namespace daub {

std::vector<PageBinding> addIncludedPaint(GltfAsset& asset, const Level& level, const ExportPlan& plan,
                                          const ExportOptions& options, const QString& glbPath, SideFiles& files,
                                          const Progress& progress)
{
    RecordWriter writer(asset, level, plan, options, glbPath);
    std::vector<PageBinding> bindings =
        options.atlas ? addAtlasRecords(writer, plan, options) : addPageRecords(writer, level, plan);
    files = writer.finish(progress);
    return bindings;
}

} // namespace daub
