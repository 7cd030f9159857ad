#include "core/level/surface.h"

namespace daub {

void Surface::place(const glm::dmat4& transform)
{
    const glm::dmat3 axes(transform);
    worldFromObject = transform;
    mirrored = glm::determinant(axes) < 0;
    // The cofactors turn normals as the inverse transpose does, and exist for an object scaled flat too.
    worldFromNormal =
        glm::dmat3(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1])) *
        (mirrored ? -1.0 : 1.0);
}

Triangle3 Surface::worldTriangle(std::uint32_t triangle) const
{
    const auto [a, b, c] = vertices(triangle);
    return {worldPosition(a), worldPosition(b), worldPosition(c)};
}

glm::dvec3 Surface::worldNormal(std::uint32_t vertex) const
{
    return mesh->normals.empty() ? glm::dvec3(0) : unitOr(worldFromNormal * glm::dvec3(mesh->normals[vertex]), {});
}

glm::dvec4 Surface::worldTangent(std::uint32_t vertex) const
{
    if (mesh->tangents.empty() || mesh->normals.empty())
        return {};
    const glm::dvec4 tangent = mesh->tangents[vertex];
    return {unitOr(glm::dmat3(worldFromObject) * glm::dvec3(tangent), {}), (tangent.w < 0) != mirrored ? -1 : 1};
}

} // namespace daub
