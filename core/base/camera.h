#pragma once

#include "core/base/geometry.h"

#include <optional>

namespace daub {

/// A camera that never rolls.
struct Camera {
    static constexpr double verticalFieldDegrees = 50;

    glm::dvec3 eye{0, 0, 5};
    double yawRadians = 0;   ///< 0 looks along -Z; positive turns left.
    double pitchRadians = 0; ///< Positive looks up.
    /// The height of an orthographic view, whose rays start in the plane of the eye. None for a perspective view.
    std::optional<double> parallelMetres;

    bool operator==(const Camera&) const = default;

    static Camera lookingAt(glm::dvec3 eye, glm::dvec3 target);
    /// A camera that sees all of `bounds` from above and to the front right.
    static Camera overview(const Box3& bounds, double aspect);

    /// A matrix whose columns are the camera's right, up and back directions.
    glm::dmat3 axes() const;
    glm::dvec3 forward() const { return -axes()[2]; }

    /// A perspective copy of this camera. `pivot` keeps its place in the picture, and things there keep their size.
    Camera inPerspective(glm::dvec3 pivot) const;
    /// An orthographic camera outside `content`, centred on `pivot`. Things at `pivot` keep their size in the picture.
    Camera inParallel(double yaw, double pitch, glm::dvec3 pivot, const Box3& content) const;
    /// The height of the view, in metres, at `depth` in front of the eye.
    double spanAt(double depth) const;
    double depthOf(glm::dvec3 point) const { return glm::dot(point - eye, forward()); }

    /// A copy turned on the spot by these angles, in radians. The result is always a perspective camera.
    Camera turned(double yaw, double pitch) const;
    /// A perspective copy turned about `pivot`, which keeps its place in the picture.
    Camera orbited(glm::dvec3 pivot, double yaw, double pitch) const;
    /// A copy that looks in the same direction, moved so that `bounds` just fit in the view.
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
    /// Projects `point` into the picture. None for a point behind the eye.
    std::optional<glm::dvec2> pixelOf(glm::dvec3 point) const;
    /// The bounding rectangle of `box` in the picture, grown by `margin` pixels. Empty if the box is out of sight.
    Rect pixelsOf(const Box3& box, int margin = 1) const;
};

} // namespace daub
