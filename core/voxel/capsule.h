#pragma once

namespace daub {

/// An upright capsule, in metres. At twice its radius in height it is a sphere.
struct Capsule {
    static constexpr double minRadius = 0.01;
    static constexpr double maxRadius = 10;
    static constexpr double maxHeight = 100;

    double radius = 0.2;
    double height = 1.7; ///< From end to end. Less than twice the radius counts as that.

    bool operator==(const Capsule&) const = default;

    static Capsule sphere(double radius) { return {radius, 2 * radius}; }

    /// From its centre to the centre of either cap.
    double halfSpine() const { return height > 2 * radius ? height / 2 - radius : 0; }
    double halfHeight() const { return halfSpine() + radius; }
};

/// Who walks the voxels.
struct Player {
    Capsule body;
    double step = 0.3; ///< The most that one floor may lie above the last, in metres.

    bool operator==(const Player&) const = default;
};

} // namespace daub
