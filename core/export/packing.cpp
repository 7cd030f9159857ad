#include "core/export/packing.h"

#include "core/base/parallel.h"
#include "core/image/color.h"
#include "core/image/padding.h"

#include <stb_rect_pack.h>

#include <mutex>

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
        sheet.places.push_back({std::size_t(rect.id), (glm::ivec2(rect.x, rect.y) + 1) * cell});
        sheet.size = glm::max(sheet.size, glm::ivec2(rect.x + rect.w, rect.y + rect.h) * cell);
    }
    std::erase_if(waiting, [](const stbrp_rect& rect) { return rect.was_packed != 0; });
    return sheet;
}

/// Fills `area` with `image` at `corner`, and its edges repeated around it.
template <class Pixel>
void place(Bitmap<Pixel>& sheet, const Rect& area, const Bitmap<Pixel>& image, glm::ivec2 corner)
{
    for (int y = area.min.y; y < area.max.y; ++y)
        for (int x = area.min.x; x < area.max.x; ++x)
            sheet.at(x, y) = image.at(std::clamp(x - corner.x, 0, image.width() - 1),
                                      std::clamp(y - corner.y, 0, image.height() - 1));
}

} // namespace

std::vector<Sheet> sheetPerPage(const std::vector<ExportPage>& pages)
{
    std::vector<Sheet> sheets(pages.size());
    std::ranges::transform(pages, sheets.begin(),
                           [](const ExportPage& page) { return Sheet{page.imageSize, {{page.number}}}; });
    return sheets;
}

std::vector<Sheet> packAtlas(const Level& level, const std::vector<ExportPage>& pages)
{
    std::map<int, std::vector<stbrp_rect>> byMaterial;
    for (const ExportPage& page : pages)
        byMaterial[level.surface(page.face().surface).material].push_back(
            {int(page.number), stbrp_coord(cellsFor(page).x), stbrp_coord(cellsFor(page).y)});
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

BakedPage bakeSheet(const Sheet& sheet, const std::vector<ExportPage>& pages,
                    const std::function<BakedPage(const ExportPage&)>& bake)
{
    if (sheet.places.size() == 1)
        return bake(pages[sheet.places.front().page]);

    BakedPage result{ColorBitmap(sheet.size), ColorBitmap(sheet.size)};
    GrayBitmap known(sheet.size);
    std::set<std::pair<float, float>> finishes;
    bool finishVaries = false;
    std::mutex mutex;
    parallelFor(sheet.places.size(), [&](std::size_t index) {
        const auto [number, corner] = sheet.places[index];
        BakedPage page = bake(pages[number]);
        const Rect area{corner - cell, corner + (cellsFor(pages[number]) - 1) * cell};
        const std::scoped_lock lock(mutex);
        finishes.emplace(page.roughness, page.metallic);
        finishVaries = finishVaries || !page.metallicRoughness.isEmpty();
        if (page.metallicRoughness.isEmpty())
            page.metallicRoughness =
                ColorBitmap({1, 1}, {255, byteFromUnit(page.roughness), byteFromUnit(page.metallic), 255});
        place(result.color, area, page.color, corner);
        place(result.metallicRoughness, area, page.metallicRoughness, corner);
        place(known, area, GrayBitmap({1, 1}, 1), corner);
        for (const auto& [name, image] : page.maps)
            place(result.maps.try_emplace(name, sheet.size).first->second, area, image, corner);
    });

    if (!finishVaries && finishes.size() == 1) {
        result.metallicRoughness = {};
        std::tie(result.roughness, result.metallic) = *finishes.begin();
    } else {
        pad(result.metallicRoughness, known);
    }
    pad(result.color, known);
    for (auto& [name, image] : result.maps)
        pad(image, known);
    return result;
}

} // namespace daub
