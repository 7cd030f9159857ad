#include "widgets/render/level/chunk_budget.h"

#include <numeric>

namespace daub {

std::vector<std::optional<int>> chooseChunkLevels(const std::vector<ChunkDemand>& demands, std::size_t budgetBytes)
{
    std::vector<std::optional<int>> levels(demands.size());
    std::size_t bytes = 0;
    // Holding one level more than is needed saves an upload at each step towards a chunk.
    for (int bias = -1; bias <= coarsestLevel; ++bias) {
        bytes = 0;
        for (std::size_t chunk = 0; chunk < demands.size(); ++chunk) {
            const int level =
                std::clamp(std::ilogb(std::clamp(demands[chunk].texelsPerPixel, 1.0, 1e6)) + bias, 0, coarsestLevel);
            levels[chunk] = level;
            bytes += demands[chunk].bytes[level];
        }
        if (bytes <= budgetBytes)
            return levels;
    }

    std::vector<std::size_t> order(demands.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t chunk) { return demands[chunk].texelsPerPixel; });
    for (auto chunk = order.begin(); bytes > budgetBytes; ++chunk) {
        bytes -= demands[*chunk].bytes.back();
        levels[*chunk].reset();
    }
    return levels;
}

} // namespace daub
