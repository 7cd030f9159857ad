#include "core/exchange/export_plan.h"

#include "core/base/files.h"
#include "core/exchange/page_baker.h"
#include "core/level/gltf_asset.h"

#include <QLocale>

namespace daub {

namespace {

struct FaceCost {
    qint64 bytes = 0;
    const Canvas* canvas = nullptr;
};

QString describeLargest(const Level& level, std::vector<FaceCost> costs)
{
    std::ranges::stable_sort(costs, std::greater(), &FaceCost::bytes);
    costs.resize(std::min<std::size_t>(costs.size(), 3));
    QStringList faces;
    for (const auto& [bytes, canvas] : costs) {
        const glm::dvec2 metres = glm::dvec2(canvas->map->frame().size) / canvas->map->texelsPerMetre();
        faces << Tr::tr("%1 × %2 m on \"%3\" (%4)")
                     .arg(QLocale().toString(metres.x, 'f', 1), QLocale().toString(metres.y, 'f', 1),
                          level.surface(canvas->map->face().surface).name, formatBytes(bytes));
    }
    return faces.join(", ");
}

/// Empty if the export is within the limits.
QString excess(const Level& level, qint64 textureBytes, const ExportOptions& options)
{
    // A texel takes 16/3 bytes on the GPU, and about 2 in the PNG of a photographic texture.
    const qint64 fileBytes = level.asset().binary.size() + textureBytes * 3 / 8;
    if (textureBytes > options.budgetBytes)
        return Tr::tr("the textures would take %1, and the budget is %2")
            .arg(formatBytes(textureBytes), formatBytes(options.budgetBytes));
    if (fileBytes >= maxFileBytes)
        return Tr::tr("the file would be about %1, and a .glb holds %2")
            .arg(formatBytes(fileBytes), formatBytes(maxFileBytes));
    return {};
}

} // namespace

ExportPlan planExport(const Level& level, const Paint& paint, const ExportOptions& options)
{
    const PaintSettings& settings = paint.settings;
    ExportPlan plan;
    std::vector<FaceCost> costs;
    for (const auto& [face, canvas] : paint.canvases) {
        const Material& material = level.material(face.surface);
        if (material.alphaMode != AlphaMode::Opaque) {
            plan.skipped.push_back({face, level.surface(face.surface).name, material.name,
                                    Tr::tr("its material is not opaque, and baking would lose its alpha")});
            continue;
        }
        const PageGrid grid(canvas.map->frame().size,
                            options.largeFaces == LargeFaces::Clamp ? maxCanvasSide : settings.maxImageSide);
        FaceCost& cost = costs.emplace_back(FaceCost{0, &canvas});
        for (const PaintedPage& painted : paintedPages(paint, canvas, grid)) {
            const glm::ivec2 size =
                glm::clamp(painted.page.texels.size(), settings.minImageSide, settings.maxImageSide);
            plan.pages.push_back({painted, &canvas, grid, size, plan.pages.size()});
            cost.bytes += qint64(size.x) * size.y * mostBakedImages(material, paint, painted) * 16 / 3;
        }
        plan.textureBytes += cost.bytes;
    }
    if (const QString problem = excess(level, plan.textureBytes, options); !problem.isEmpty())
        plan.refusal =
            Tr::tr("%1. The largest faces are %2. Give each large face one image (--large-faces clamp), lower the "
                   "image sizes in the project settings, or erase paint that is not needed")
                .arg(problem, describeLargest(level, costs));
    return plan;
}

} // namespace daub
