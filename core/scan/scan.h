#pragma once

#include "core/base/geometry.h"
#include "core/image/bitmap.h"

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace daub {

/// One splat of a scan, in the 32 bytes that the GPU takes.
struct Gaussian {
    /// A size is stored as its natural logarithm, in steps of this from the smallest.
    static constexpr float logSizeStep = 1.0F / 2048;
    static constexpr float smallestLogSize = -20;

    glm::vec3 position{};
    Rgba8 color;                            ///< Its alpha is the opacity.
    std::array<std::uint16_t, 4> sizes{};   ///< The standard deviations along its own three axes. The fourth is spare.
    std::array<std::int16_t, 4> rotation{}; ///< A quaternion as x, y, z and w, of any length.

    glm::vec3 logSizes() const { return glm::vec3(sizes[0], sizes[1], sizes[2]) * logSizeStep + smallestLogSize; }
};

/// A cloud of Gaussian splats, in the space that PlayCanvas shows it in. It never changes, so any thread may read it.
struct Scan {
    static constexpr std::size_t maxSplats = 1 << 24;

    /// Leaves out the splats that cannot show.
    explicit Scan(std::vector<Gaussian> all);

    /// How far along `ray` the first fairly opaque splat lies whose centre is within a degree of it. Only those for
    /// which `plane` is not positive count.
    std::optional<double> pick(const Ray& ray, glm::dvec4 plane) const;

    std::vector<Gaussian> splats;
    Box3 bounds; ///< Without the outermost hundredth at each side, which in a real scan is sky and noise.
};

using ScanPtr = std::shared_ptr<const Scan>;

} // namespace daub
