#pragma once

#include "core/collision/scan/scan.h"

namespace daub {

/// Where a scan is seen from, in its own space.
struct ScanView {
    glm::vec3 eye{};
    glm::vec3 forward{};
    std::size_t budget = Scan::maxSplats;

    bool operator==(const ScanView&) const = default;
};

/// The indices of splats, from the farthest to the nearest. Over the budget, only the most prominent splats are kept.
std::vector<std::uint32_t> drawingOrder(const Scan& scan, const ScanView& view);

} // namespace daub
