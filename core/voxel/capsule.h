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
    double jump = 0;   ///< The highest ledge that a jump gets onto. Up to the step, there is no jump.
    double slopeDegrees = 90;
    double speed = 0; ///< In metres a second. It carries the player off a ledge, who with none drops straight down.

    bool operator==(const Player&) const = default;

    static constexpr double maxJump = 10;
    static constexpr double minSlopeDegrees = 10;
    static constexpr double maxSpeed = 20;

    /// As the walk controller of PlayCanvas's viewer moves.
    static Player viewer() { return {{0.2, 1.55}, 0.4, 1.1, 50, 2.56}; }
    /// Walks up any slope, and neither jumps nor is carried over a gap.
    static Player walker() { return {}; }
};

} // namespace daub
