#include "core/export/packing.h"

#include "core/export/baked_maps.h"
#include "core/image/color.h"

#include <stb_rect_pack.h>

#include <deque>

namespace daub {

namespace {

/// The packer counts in cells of this many pixels, which are also the blocks of a compressed texture.
constexpr int cell = 4;
constexpr int largestSideCells = 4096 / cell;
constexpr int widestSquareCells = 16 / cell;

int roundedUp(int value, int multiple)
{
    return (value + multiple - 1) / multiple * multiple;
}

glm::ivec2 cellsFor(const PackItem& item)
{
    const glm::ivec2 size = item.size + 2 * item.gutter();
    return glm::ivec2(roundedUp(size.x, 1 << item.cleanMip), roundedUp(size.y, 1 << item.cleanMip)) / cell;
}

/// Packs as many as fit from the front of `waiting`, and takes those off it.
Sheet packSheet(std::deque<PackItem>& waiting)
{
    // Trying a few more than can fit fills the gaps, and trying all would take long.
    std::vector<PackItem> tried;
    double area = 0;
    int longest = 0;
    for (; !waiting.empty() && area < 1.2 * largestSideCells * largestSideCells; waiting.pop_front()) {
        const glm::ivec2 cells = cellsFor(tried.emplace_back(waiting.front()));
        area += double(cells.x) * cells.y;
        longest = std::max({longest, cells.x, cells.y});
    }
    const int width =
        roundedUp(std::max(longest, int(std::min<double>(std::sqrt(area * 1.1), largestSideCells))), widestSquareCells);
    std::vector<stbrp_node> nodes(width);
    stbrp_context packer;
    stbrp_init_target(&packer, width, std::max(longest, largestSideCells), nodes.data(), width);

    // While all sizes so far are multiples of a square's side, so are all positions. So the largest squares go first.
    std::vector<stbrp_rect> rects(tried.size());
    for (std::size_t first = 0, end = 0; first < tried.size(); first = end) {
        for (; end < tried.size() && tried[end].cleanMip == tried[first].cleanMip; ++end)
            rects[end] = {0, stbrp_coord(cellsFor(tried[end]).x), stbrp_coord(cellsFor(tried[end]).y)};
        stbrp_pack_rects(&packer, &rects[first], int(end - first));
    }

    Sheet sheet;
    for (std::size_t index = tried.size(); index-- > 0;) {
        const stbrp_rect& rect = rects[index];
        if (rect.was_packed == 0) {
            waiting.push_front(tried[index]);
            continue;
        }
        const Rect place{glm::ivec2(rect.x, rect.y) * cell, glm::ivec2(rect.x + rect.w, rect.y + rect.h) * cell};
        sheet.places.push_back({tried[index].id, place.min + tried[index].gutter(), place});
        sheet.size = glm::max(sheet.size, place.max);
    }
    sheet.size = {roundedUp(sheet.size.x, widestSquareCells * cell), roundedUp(sheet.size.y, widestSquareCells * cell)};
    return sheet;
}

} // namespace

std::vector<Sheet> packItems(std::vector<PackItem> items)
{
    std::ranges::stable_sort(items, std::greater(),
                             [](const PackItem& item) { return std::pair(item.cleanMip, item.size.y); });
    std::vector<Sheet> sheets;
    for (std::deque waiting(items.begin(), items.end()); !waiting.empty();)
        sheets.push_back(packSheet(waiting));
    return sheets;
}

std::vector<Sheet> sheetPerPage(const std::vector<ExportPage>& pages)
{
    std::vector<Sheet> sheets(pages.size());
    std::ranges::transform(pages, sheets.begin(),
                           [](const ExportPage& page) { return Sheet{page.imageSize, {{page.number}}}; });
    return sheets;
}

std::vector<Sheet> packAtlas(const Level& level, const Paint& paint, const std::vector<ExportPage>& pages)
{
    // A small page is gone from sight before its later mips matter, and would be mostly gutter.
    constexpr int largestSmallSide = 64;
    std::map<std::pair<int, BakedRelief>, std::vector<PackItem>> byMaterial;
    for (const ExportPage& page : pages)
        if (!page.plain)
            byMaterial[{level.surface(page.face().surface).material,
                        reliefOf(level.material(page.face().surface), paint, page)}]
                .push_back({page.number, page.imageSize,
                            std::max(page.imageSize.x, page.imageSize.y) > largestSmallSide ? 4 : 2});

    std::vector<Sheet> sheets;
    for (auto& [material, items] : byMaterial) {
        for (const Sheet& sheet : packItems(std::move(items))) {
            const std::size_t page = sheet.places.front().item;
            sheets.push_back(sheet.places.size() == 1 ? Sheet{pages[page].imageSize, {{page}}} : sheet);
        }
    }
    return sheets;
}

} // namespace daub
