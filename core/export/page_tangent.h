#pragma once

#include "core/base/geometry.h"

namespace daub {

/// The glTF tangent, at a point with `normal`, of a page's own texture coordinates. `gradients` are the directions in
/// which its x and y grow. All may be in object space, or all in world space.
inline glm::dvec4 pageTangent(const std::array<glm::dvec3, 2>& gradients, glm::dvec3 normal)
{
    glm::dvec3 tangent = unitOr(glm::cross(normal, gradients[1]), unitOr(gradients[0], {1, 0, 0}));
    if (glm::dot(tangent, gradients[0]) < 0)
        tangent = -tangent;
    // The bitangent points up the image, where y falls.
    return {tangent, glm::dot(glm::cross(normal, tangent), gradients[1]) < 0 ? 1 : -1};
}

} // namespace daub
