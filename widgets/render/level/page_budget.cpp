#include "widgets/render/level/page_budget.h"

#include "widgets/render/level/page_mips.h"

#include <numeric>

namespace daub {

std::vector<std::optional<int>> choosePageLevels(const std::vector<PageDemand>& demands, std::size_t budgetBytes)
{
    std::vector<std::optional<int>> levels(demands.size());
    std::size_t bytes = 0;
    // Holding one mip more than is needed saves an upload at each step towards a page.
    for (int bias = -1; bias <= coarsestPageLevel; ++bias) {
        bytes = 0;
        for (std::size_t page = 0; page < demands.size(); ++page) {
            const int needed = std::ilogb(std::clamp(demands[page].texelsPerPixel, 1.0, 1e6));
            levels[page] = std::clamp(needed + bias, 0, coarsestPageLevel);
            bytes += bytesAtLevel(demands[page].fullBytes, *levels[page]);
        }
        if (bytes <= budgetBytes)
            return levels;
    }

    std::vector<std::size_t> order(demands.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t page) { return demands[page].texelsPerPixel; });
    for (auto page = order.begin(); bytes > budgetBytes; ++page) {
        bytes -= bytesAtLevel(demands[*page].fullBytes, coarsestPageLevel);
        levels[*page].reset();
    }
    return levels;
}

} // namespace daub
