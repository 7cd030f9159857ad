#include "core/base/camera.h"

#include <algorithm>
#include <numbers>

namespace daub {

namespace {

const double halfFieldTangent = std::tan(glm::radians(Camera::verticalFieldDegrees) / 2);

/// The pixel of `local`, a point in camera space that is in front of the eye.
glm::dvec2 projected(const View& view, glm::dvec3 local)
{
    return glm::dvec2(view.size) / 2.0 + glm::dvec2(local.x, -local.y) / view.metresPerPixelAtDepth(-local.z);
}

} // namespace

Camera Camera::lookingAt(glm::dvec3 eye, glm::dvec3 target)
{
    const glm::dvec3 way = unitOr(target - eye, {0, 0, -1});
    const double level = std::hypot(way.x, way.z);
    return {eye, level > 0 ? std::atan2(-way.x, -way.z) : 0, std::atan2(way.y, level)};
}

Camera Camera::overview(const Box3& bounds, double aspect)
{
    return Camera{{}, glm::radians(30.0), glm::radians(-30.0)}.framing(bounds, aspect);
}

glm::dmat3 Camera::axes() const
{
    const glm::dvec3 right(std::cos(yawRadians), 0, -std::sin(yawRadians));
    const glm::dvec3 back(std::sin(yawRadians) * std::cos(pitchRadians), -std::sin(pitchRadians),
                          std::cos(yawRadians) * std::cos(pitchRadians));
    return {right, glm::cross(back, right), back};
}

Camera Camera::inPerspective(glm::dvec3 pivot) const
{
    if (!parallelMetres)
        return *this;
    return {eye + forward() * (depthOf(pivot) - *parallelMetres / (2 * halfFieldTangent)), yawRadians, pitchRadians};
}

Camera Camera::inParallel(double yaw, double pitch, glm::dvec3 pivot, const Box3& content) const
{
    Camera result{pivot, yaw, pitch, spanAt(std::max(depthOf(pivot), 0.05))};
    const Box3 box = content.isEmpty() ? Box3{pivot, pivot} : content;
    result.eye += result.forward() * (result.depthOf(box.centre()) - glm::length(box.size()) - 1);
    return result;
}

double Camera::spanAt(double depth) const
{
    return parallelMetres.value_or(2 * halfFieldTangent * depth);
}

Camera Camera::turned(double yaw, double pitch) const
{
    return {eye, yawRadians + yaw, std::clamp(pitchRadians + pitch, -std::numbers::pi / 2, std::numbers::pi / 2)};
}

Camera Camera::orbited(glm::dvec3 pivot, double yaw, double pitch) const
{
    Camera result = turned(yaw, pitch);
    result.eye = pivot + result.axes() * ((eye - pivot) * axes());
    return result;
}

Camera Camera::framing(const Box3& bounds, double aspect) const
{
    const Box3 box = bounds.isEmpty() ? Box3{glm::dvec3(-2), glm::dvec3(2)} : bounds.grown(0.001);
    const glm::dvec2 slope = glm::dvec2(aspect, 1) * (parallelMetres ? 0 : halfFieldTangent * 0.96);
    // The sides of the view are four planes; each is pushed out until it touches the box.
    Box2 reach;
    for (const glm::dvec3& corner : box.corners()) {
        const glm::dvec3 local = (corner - box.centre()) * axes();
        reach.min = glm::min(reach.min, glm::dvec2(local) - local.z * slope);
        reach.max = glm::max(reach.max, glm::dvec2(local) + local.z * slope);
    }
    if (parallelMetres)
        return {box.centre() - forward() * depthOf(box.centre()), yawRadians, pitchRadians,
                std::max(reach.size().x / aspect, reach.size().y) / 0.96};
    const glm::dvec2 distance = reach.size() / (2.0 * slope);
    return {box.centre() + axes() * glm::dvec3(reach.centre(), std::max(distance.x, distance.y)), yawRadians,
            pitchRadians};
}

Ray View::rayThrough(glm::dvec2 pixel) const
{
    const glm::dvec2 offset = pixel - glm::dvec2(size) / 2.0;
    const glm::dvec3 aside = camera.axes() * glm::dvec3(offset.x, -offset.y, 0) * metresPerPixelAtDepth(1);
    return camera.parallelMetres ? Ray{camera.eye + aside, camera.forward()}
                                 : Ray{camera.eye, glm::normalize(camera.forward() + aside)};
}

std::optional<glm::dvec2> View::pixelOf(glm::dvec3 point) const
{
    const glm::dvec3 local = (point - camera.eye) * camera.axes();
    return local.z < 0 ? std::optional(projected(*this, local)) : std::nullopt;
}

Rect View::pixelsOf(const Box3& box, int margin) const
{
    constexpr double nearest = -1e-4;
    const glm::dmat3 axes = camera.axes();
    std::array<glm::dvec3, 8> corners = box.corners();
    for (glm::dvec3& corner : corners)
        corner = (corner - camera.eye) * axes;
    Box2 area;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::dvec3 from = corners[corner];
        if (!(from.z < nearest))
            continue;
        area.add(projected(*this, from));
        // An edge that runs behind the eye is clipped at the near plane.
        for (const int axis : {1, 2, 4})
            if (const glm::dvec3 to = corners[corner ^ axis]; to.z >= nearest)
                area.add(projected(*this, glm::mix(from, to, (nearest - from.z) / (to.z - from.z))));
    }
    return area.isEmpty() ? Rect() : Rect{{0, 0}, size}.touchedBy(area.grown(margin));
}

} // namespace daub
