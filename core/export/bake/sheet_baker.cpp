#include "core/export/bake/sheet_baker.h"

#include "core/base/parallel.h"
#include "core/image/color.h"
#include "core/image/padding.h"

namespace daub {

namespace {

/// Builds the layers' mips up front. Every core would otherwise wait for each in turn, on its first page.
void prepareLayerMips(const Paint& paint, const ExportPlan& plan, BakeMips& mips, const Progress& progress)
{
    std::set<LayerId> baked;
    for (const ExportPage& page : plan.pages)
        if (!page.plain)
            baked.insert(page.layers.begin(), page.layers.end());

    std::vector<std::tuple<TexturePtr, TexelKind, std::optional<MipChain>*>> jobs;
    glm::ivec2 largest(0);
    for (const LayerId id : baked) {
        const PackedMaps maps = packMaps(*paint.findLayer(id));
        LayerMips& chains = mips.ofLayers[id];
        for (const auto& job : {std::tuple(maps.color, TexelKind::Color, &chains.color),
                                {maps.relief, TexelKind::Data, &chains.relief},
                                {maps.finish, TexelKind::Data, &chains.finish},
                                {maps.emission, TexelKind::Color, &chains.emission}}) {
            if (const auto& image = std::get<TexturePtr>(job)) {
                jobs.push_back(job);
                largest = glm::max(largest, image->size());
            }
        }
    }
    forEachLargeImage(jobs.size(), largest, [&](std::size_t index) {
        progress.throwIfCancelled();
        const auto& [image, kind, chain] = jobs[index];
        chain->emplace(image, kind);
    });
}

} // namespace

SheetBaker::SheetBaker(const Level& level, const Paint& paint, const ExportPlan& plan, Progress progress)
    : m_level(level), m_paint(paint), m_pages(plan.pages), m_progress(std::move(progress)),
      m_pageCount(std::ranges::count_if(plan.pages, [](const ExportPage& page) { return !page.plain; }))
{
    prepareLayerMips(paint, plan, m_mips, m_progress);
}

BakedPage SheetBaker::bake(const ExportPage& page)
{
    BakedPage baked = bakePage(m_level, m_paint, page, m_mips, m_progress);
    m_progress.report(++m_pagesDone, m_pageCount);
    return baked;
}

BakedPage SheetBaker::bake(const Sheet& sheet)
{
    if (sheet.places.size() == 1)
        return bake(m_pages[sheet.places.front().item]);

    BakedPage result{ColorBitmap(sheet.size), ColorBitmap(sheet.size)};
    GrayBitmap known(sheet.size);
    std::set<std::pair<float, float>> finishes;
    bool finishVaries = false;
    std::mutex mutex;
    parallelFor(sheet.places.size(), [&](std::size_t index) {
        const auto [number, corner, area] = sheet.places[index];
        BakedPage page = bake(m_pages[number]);
        const std::scoped_lock lock(mutex);
        result.hasOcclusion = page.hasOcclusion;
        result.glowStrength = page.glowStrength;
        finishes.emplace(page.roughness, page.metallic);
        finishVaries = finishVaries || !page.metallicRoughness.isEmpty();
        if (page.metallicRoughness.isEmpty())
            page.metallicRoughness =
                ColorBitmap({1, 1}, {255, byteFromUnit(page.roughness), byteFromUnit(page.metallic), 255});
        placeInSheet(result.color, area, page.color, corner);
        placeInSheet(result.metallicRoughness, area, page.metallicRoughness, corner);
        placeInSheet(known, area, GrayBitmap({1, 1}, 1), corner);
        for (const auto& [name, image] : page.maps)
            placeInSheet(result.maps.try_emplace(name, sheet.size).first->second, area, image, corner);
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
