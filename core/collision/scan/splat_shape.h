#pragma once

#include "core/collision/scan/scan.h"

#include <algorithm>
#include <numbers>

namespace daub {

/// What a splat says about the surface that it lies in.
struct SplatShape {
    explicit SplatShape(const Gaussian& splat)
    {
        const glm::vec3 sizes = splat.logSizes();
        std::array order{0, 1, 2};
        std::ranges::sort(order, {}, [&](int axis) { return sizes[axis]; });
        thinnestAxis = order[0];
        isFlat = sizes[order[1]] - sizes[order[0]] > std::numbers::ln2_v<float>;
        area = std::exp(sizes[order[1]] + sizes[order[2]]);
    }

    int thinnestAxis = 0;
    bool isFlat = false;
    double area = 0; ///< The product of its two larger deviations, in the scan's units.
};

} // namespace daub
