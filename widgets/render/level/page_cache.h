#pragma once

#include "core/paint/paint.h"
#include "widgets/render/frame/camera.h"
#include "widgets/render/level/gpu_page.h"

namespace daub {

/// A page that is ready to draw.
struct VisiblePage {
    const FaceMap* map = nullptr;
    const GpuPage* page = nullptr;
    Rect pixels;
};

/// Keeps the paint that is in view on the GPU, within a budget. What leaves the view stays until its room is needed.
class PageCache {
public:
    static constexpr std::size_t defaultBudgetBytes = std::size_t(768) << 20;

    void setBudget(std::size_t bytes) { m_budgetBytes = bytes; }
    /// Notes that a face's canvas came, went or changed. This needs no context.
    void invalidate(FaceId face) { m_changed.insert(face); }

    /// Brings the pages in `view` up to date. They come nearest first, and fills last; the list holds until next time.
    std::vector<VisiblePage> prepare(const Paint& paint, const View& view);

    std::size_t residentBytes() const { return m_residentBytes; }
    /// By the last call of prepare.
    std::size_t uploadedBytes() const { return m_uploadedBytes; }

private:
    struct Slot {
        FaceMapPtr map;
        PageLayout layout;
        Box3 bounds;
        std::optional<GpuPage> page;
        bool isStale = false;
        std::uint64_t lastSeen = 0;
        int wantedLevel = 0;
    };

    void layOut(const Paint& paint, FaceId face);
    void makeRoom(std::size_t bytes);
    void release(Slot& slot);

    std::map<FaceId, std::vector<Slot>> m_slots;
    std::set<FaceId> m_changed;
    std::size_t m_budgetBytes = defaultBudgetBytes;
    std::size_t m_residentBytes = 0;
    std::size_t m_uploadedBytes = 0;
    std::uint64_t m_frame = 0;
};

} // namespace daub
