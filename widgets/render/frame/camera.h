#pragma once

#include "core/base/geometry.h"

#include <optional>

namespace daub {

/// A perspective camera that never rolls.
struct Camera {
    static constexpr double verticalFieldDegrees = 50;

    glm::dvec3 eye{0, 0, 5};
    double yawRadians = 0;   ///< 0 looks along -Z; more turns left.
    double pitchRadians = 0; ///< More looks up.

    bool operator==(const Camera&) const = default;

    static Camera lookingAt(glm::dvec3 eye, glm::dvec3 target);
    /// From above and to the front right, with all of `bounds` in view.
    static Camera overview(const Box3& bounds, double aspect);

    /// Its columns are the camera's right, up and back.
    glm::dmat3 axes() const;
    glm::dvec3 forward() const { return -axes()[2]; }

    Camera turned(double yaw, double pitch) const;
    /// Turned about `pivot`, which keeps its place in the picture.
    Camera orbited(glm::dvec3 pivot, double yaw, double pitch) const;
    /// Looking the same way, from where `bounds` just fit.
    Camera framing(const Box3& bounds, double aspect) const;
};

/// A camera and the picture that it takes. Pixels count from the top left corner.
struct View {
    Camera camera;
    glm::ivec2 size{1};

    double aspect() const { return double(size.x) / size.y; }
    /// The distance from the eye at which a pixel is one metre wide.
    double focalPixels() const;
    double metresPerPixelAt(glm::dvec3 point) const { return glm::distance(point, camera.eye) / focalPixels(); }

    Ray rayThrough(glm::dvec2 pixel) const;
    /// None for a point behind the eye.
    std::optional<glm::dvec2> pixelOf(glm::dvec3 point) const;
    /// Holds every pixel that `box` may show in, with `margin` more around them. Empty if it is out of sight.
    Rect pixelsOf(const Box3& box, int margin = 1) const;
};

} // namespace daub
