#pragma once

namespace daub {

/// An upright capsule, in metres. It is a sphere if its height is twice its radius.
struct Capsule {
    static constexpr double minRadius = 0.01;
    static constexpr double maxRadius = 10;
    static constexpr double maxHeight = 100;

    double radius = 0.2;
    double height = 1.7; ///< From tip to tip. A height below twice the radius counts as twice the radius.

    bool operator==(const Capsule&) const = default;

    static Capsule sphere(double radius) { return {radius, 2 * radius}; }

    /// The distance from the capsule's centre to the centre of either cap.
    double halfSpine() const { return height > 2 * radius ? height / 2 - radius : 0; }
    double halfHeight() const { return halfSpine() + radius; }
};

/// The size and abilities of the player who walks the voxels.
struct Player {
    Capsule body;
    double step = 0.3; ///< The highest step that the player walks up, in metres.
    double jump = 0;   ///< The highest ledge that a jump gets onto, in metres. No jump unless it exceeds `step`.
    double slopeDegrees = 90;
    double speed = 0; ///< In metres a second. It carries the player off a ledge; at 0 they drop straight down.
    /// With no floor within deepestDrop, collision goes off, and the player walks on level until they fit over a floor.
    bool hovers = false;

    bool operator==(const Player&) const = default;

    static constexpr double deepestDrop = 10;
    static constexpr double maxJump = 10;
    static constexpr double minSlopeDegrees = 10;
    static constexpr double maxSpeed = 20;

    /// A player who moves like the walk controller of PlayCanvas's viewer.
    static Player viewer() { return {{0.2, 1.55}, 0.4, 1.1, 50, 2.56, true}; }
    /// A player who walks up any slope, but neither jumps nor leaps over gaps.
    static Player walker() { return {}; }
};

} // namespace daub
