#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace daub {

/// A page that is in view.
struct PageDemand {
    std::size_t fullBytes = 0; ///< At mip 0, with the mips below it.
    double texelsPerPixel = 1; ///< Where it is nearest.
};

inline std::size_t bytesAtLevel(std::size_t fullBytes, int level)
{
    return fullBytes >> (2 * level);
}

/// The finest mip to hold of each page, so that together they keep to the budget. They all get coarser in step; if
/// even the coarsest mips are too much, the furthest pages get none.
std::vector<std::optional<int>> choosePageLevels(const std::vector<PageDemand>& demands, std::size_t budgetBytes);

} // namespace daub
