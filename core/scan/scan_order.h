#pragma once

#include "core/scan/scan.h"

namespace daub {

/// Where a scan is seen from, in its own space.
struct ScanView {
    glm::vec3 eye{};
    glm::vec3 forward{};
    std::size_t budget = Scan::maxSplats;

    bool operator==(const ScanView&) const = default;
};

/// The indices of splats, from the farthest to the nearest. Of more than the budget, those are kept that show most.
std::vector<std::uint32_t> drawingOrder(const Scan& scan, const ScanView& view);

} // namespace daub
