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
    /// Sizes are stored as natural logarithms, counted in steps of logSizeStep from smallestLogSize.
    static constexpr float logSizeStep = 1.0F / 2048;
    static constexpr float smallestLogSize = -20;

    glm::vec3 position{};
    Rgba8 color;                            ///< The alpha is the splat's opacity.
    std::array<std::uint16_t, 4> sizes{};   ///< The standard deviations along the splat's axes. The fourth is spare.
    std::array<std::int16_t, 4> rotation{}; ///< A quaternion as x, y, z and w, of any length.

    glm::vec3 logSizes() const { return glm::vec3(sizes[0], sizes[1], sizes[2]) * logSizeStep + smallestLogSize; }
    /// The directions of the splat's axes, as columns.
    glm::mat3 axes() const;
};

/// A cloud of Gaussian splats, in the space that PlayCanvas shows it in. It never changes, so any thread may read it.
struct Scan {
    static constexpr std::size_t maxSplats = 1 << 24;

    /// Drops the splats that are fully transparent or have an absurd position. Throws if none is left.
    explicit Scan(std::vector<Gaussian> all);

    /// The distance along `ray` to the first fairly opaque splat whose centre is within a degree of the ray. Splats on
    /// the positive side of `plane` are ignored.
    std::optional<double> pick(const Ray& ray, glm::dvec4 plane) const;

    /// The middle of the fairly opaque splats within `radius` of `point`, which lies in their surface.
    glm::dvec3 middleAround(glm::dvec3 point, double radius) const;

    std::vector<Gaussian> splats;
    Box3 bounds; ///< The bounding box without the outermost 1% of splats at each side, which are sky and noise.
};

using ScanPtr = std::shared_ptr<const Scan>;

} // namespace daub
