#include "widgets/render/level/page_cache.h"

#include "widgets/render/level/page_budget.h"

namespace daub {

std::vector<VisiblePage> PageCache::prepare(const Paint& paint, const View& view)
{
    for (const FaceId face : std::exchange(m_changed, {}))
        layOut(paint, face);

    struct Seen {
        Slot* slot;
        Rect pixels;
        double distance;
    };
    std::vector<Seen> seen;
    for (auto& [face, slots] : m_slots)
        for (Slot& slot : slots)
            if (const Rect pixels = view.pixelsOf(slot.bounds); !pixels.isEmpty())
                seen.push_back({&slot, pixels, slot.bounds.distanceTo(view.camera.eye)});
    std::ranges::stable_sort(seen, {},
                             [](const Seen& each) { return std::pair(each.slot->layout.isFill(), each.distance); });

    std::vector<PageDemand> demands(seen.size());
    std::ranges::transform(seen, demands.begin(), [&](const Seen& each) {
        return PageDemand{each.slot->layout.fullBytes(),
                          each.slot->map->texelsPerMetre().x * each.distance / view.focalPixels()};
    });
    const std::vector<std::optional<int>> levels = choosePageLevels(demands, m_budgetBytes);

    ++m_frame;
    std::size_t neededBytes = 0;
    for (std::size_t index = 0; index < seen.size(); ++index) {
        Slot& slot = *seen[index].slot;
        if (!levels[index])
            continue;
        slot.lastSeen = m_frame;
        slot.wantedLevel = *levels[index];
        if (slot.page && slot.page->level() > slot.wantedLevel && !slot.layout.isFill())
            release(slot);
        if (!slot.page)
            neededBytes += bytesAtLevel(slot.layout.fullBytes(), slot.wantedLevel);
    }
    makeRoom(neededBytes);

    m_uploadedBytes = 0;
    std::vector<VisiblePage> visible;
    for (const auto& [slot, pixels, distance] : seen) {
        if (slot->lastSeen != m_frame)
            continue;
        const Canvas& canvas = paint.canvases.at(slot->map->face());
        if (!slot->page)
            m_residentBytes += slot->page.emplace(canvas, slot->layout, slot->wantedLevel).bytes();
        else if (slot->isStale)
            slot->page->update(canvas);
        slot->isStale = false;
        m_uploadedBytes += slot->page->takeUploadedBytes();
        visible.push_back({slot->map.get(), &*slot->page, pixels});
    }
    return visible;
}

void PageCache::layOut(const Paint& paint, FaceId face)
{
    std::vector<Slot> before = std::move(m_slots[face]);
    m_slots.erase(face);
    if (const auto canvas = paint.canvases.find(face); canvas != paint.canvases.end()) {
        const FaceMapPtr& map = canvas->second.map;
        for (const PageLayout& layout : layOutPages(canvas->second)) {
            Slot& slot =
                m_slots[face].emplace_back(Slot{map, layout, map->worldBounds(layout.core.grown(1)), {}, true});
            if (const auto same = std::ranges::find(before, layout, &Slot::layout);
                same != before.end() && same->map == map)
                slot.page.swap(same->page);
        }
    }
    for (Slot& slot : before)
        release(slot);
}

void PageCache::makeRoom(std::size_t bytes)
{
    if (m_residentBytes + bytes <= m_budgetBytes)
        return;
    // First to go are the pages that were seen longest ago, and last those in view that are finer than they need be.
    std::vector<Slot*> spare;
    for (auto& [face, slots] : m_slots)
        for (Slot& slot : slots)
            if (slot.page && (slot.lastSeen != m_frame || slot.page->level() < slot.wantedLevel))
                spare.push_back(&slot);
    std::ranges::sort(spare, {}, &Slot::lastSeen);
    for (Slot* slot : spare) {
        if (m_residentBytes + bytes <= m_budgetBytes)
            break;
        release(*slot);
        if (slot->lastSeen == m_frame)
            bytes += bytesAtLevel(slot->layout.fullBytes(), slot->wantedLevel);
    }
}

void PageCache::release(Slot& slot)
{
    if (slot.page)
        m_residentBytes -= slot.page->bytes();
    slot.page.reset();
}

} // namespace daub
