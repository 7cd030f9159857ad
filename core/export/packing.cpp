#include "core/export/packing.h"

#include "core/export/baked_maps.h"
#include "core/image/color.h"

#include <stb_rect_pack.h>

namespace daub {

namespace {

/// Pages are packed in cells of this many pixels, and have one cell of gutter all round. So no two share a pixel in
/// the first three mips, or a block of a compressed texture.
constexpr int cell = 4;
constexpr int largestSideCells = 4096 / cell;

glm::ivec2 cellsFor(const ExportPage& page)
{
    return (page.imageSize + cell - 1) / cell + 2;
}

/// Packs as many of `waiting` as fit, and takes those off the list.
Sheet packSheet(std::vector<stbrp_rect>& waiting)
{
    double area = 0;
    int longest = 0;
    for (const stbrp_rect& rect : waiting) {
        area += double(rect.w) * rect.h;
        longest = std::max<int>({longest, rect.w, rect.h});
    }
    const int width = std::max(longest, int(std::min<double>(std::sqrt(area * 1.15), largestSideCells)));
    std::vector<stbrp_node> nodes(width);
    stbrp_context packer;
    stbrp_init_target(&packer, width, std::max(longest, largestSideCells), nodes.data(), width);
    stbrp_pack_rects(&packer, waiting.data(), int(waiting.size()));

    Sheet sheet;
    for (const stbrp_rect& rect : waiting) {
        if (rect.was_packed == 0)
            continue;
        const Rect area{glm::ivec2(rect.x, rect.y) * cell, glm::ivec2(rect.x + rect.w, rect.y + rect.h) * cell};
        sheet.places.push_back({std::size_t(rect.id), area.min + cell, area});
        sheet.size = glm::max(sheet.size, area.max);
    }
    std::erase_if(waiting, [](const stbrp_rect& rect) { return rect.was_packed != 0; });
    return sheet;
}

} // namespace

std::vector<Sheet> sheetPerPage(const std::vector<ExportPage>& pages)
{
    std::vector<Sheet> sheets(pages.size());
    std::ranges::transform(pages, sheets.begin(),
                           [](const ExportPage& page) { return Sheet{page.imageSize, {{page.number}}}; });
    return sheets;
}

std::vector<Sheet> packAtlas(const Level& level, const Paint& paint, const std::vector<ExportPage>& pages)
{
    std::map<std::pair<int, BakedRelief>, std::vector<stbrp_rect>> byMaterial;
    for (const ExportPage& page : pages)
        byMaterial[{level.surface(page.face().surface).material,
                    reliefOf(level.material(page.face().surface), paint, page)}]
            .push_back({int(page.number), stbrp_coord(cellsFor(page).x), stbrp_coord(cellsFor(page).y)});
    std::vector<Sheet> sheets;
    for (auto& [material, waiting] : byMaterial) {
        while (!waiting.empty()) {
            Sheet& sheet = sheets.emplace_back(packSheet(waiting));
            if (const std::size_t page = sheet.places.front().page; sheet.places.size() == 1)
                sheet = {pages[page].imageSize, {{page}}};
        }
    }
    return sheets;
}

} // namespace daub
