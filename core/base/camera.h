#pragma once

#include "core/base/geometry.h"

#include <optional>

namespace daub {

/// A camera that never rolls.
struct Camera {
    static constexpr double verticalFieldDegrees = 50;

    glm::dvec3 eye{0, 0, 5};
    double yawRadians = 0;   ///< 0 looks along -Z; more turns left.
    double pitchRadians = 0; ///< More looks up.
    /// The height of a picture without perspective. Its rays start side by side, in the plane of the eye.
    std::optional<double> parallelMetres;

    bool operator==(const Camera&) const = default;

    static Camera lookingAt(glm::dvec3 eye, glm::dvec3 target);
    /// From above and to the front right, with all of `bounds` in view.
    static Camera overview(const Box3& bounds, double aspect);

    /// Its columns are the camera's right, up and back.
    glm::dmat3 axes() const;
    glm::dvec3 forward() const { return -axes()[2]; }

    /// With perspective. `pivot` keeps its place in the picture, and things there keep their size.
    Camera inPerspective(glm::dvec3 pivot) const;
    /// Without perspective, from outside `content`, with `pivot` in the middle and things there at their present size.
    Camera inParallel(double yaw, double pitch, glm::dvec3 pivot, const Box3& content) const;
    /// The height of the picture at `depth` in front of the eye.
    double spanAt(double depth) const;
    double depthOf(glm::dvec3 point) const { return glm::dot(point - eye, forward()); }

    /// With perspective.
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
    double metresPerPixelAtDepth(double depth) const { return camera.spanAt(depth) / size.y; }
    double metresPerPixelAt(glm::dvec3 point) const { return metresPerPixelAtDepth(glm::distance(point, camera.eye)); }

    Ray rayThrough(glm::dvec2 pixel) const;
    /// None for a point behind the eye.
    std::optional<glm::dvec2> pixelOf(glm::dvec3 point) const;
    /// Holds every pixel that `box` may show in, with `margin` more around them. Empty if it is out of sight.
    Rect pixelsOf(const Box3& box, int margin = 1) const;
};

} // namespace daub
