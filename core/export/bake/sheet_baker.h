#pragma once

#include "core/export/bake/page_baker.h"
#include "core/export/export_plan.h"

#include <atomic>

namespace daub {

/// Bakes the sheets of one plan. Several threads may use it at once.
class SheetBaker {
public:
    /// All but `progress` must outlive this.
    SheetBaker(const Level& level, const Paint& paint, const ExportPlan& plan, Progress progress);

    /// The sheet's images, with each of its pages in its place.
    BakedPage bake(const Sheet& sheet);

private:
    BakedPage bake(const ExportPage& page);

    const Level& m_level;
    const Paint& m_paint;
    const std::vector<ExportPage>& m_pages;
    Progress m_progress;
    std::size_t m_pageCount;
    BakeMips m_mips;
    std::atomic<std::size_t> m_pagesDone = 0;
};

} // namespace daub
