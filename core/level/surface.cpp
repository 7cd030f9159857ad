#include "core/level/surface.h"

#include <map>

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

Triangle3 Surface::smoothNormals(std::uint32_t triangle) const
{
    constexpr double gentlestCosine = 0.9;
    const glm::dvec3 own = unitOr(areaVector(worldTriangle(triangle)), {0, 1, 0});
    Triangle3 normals{};
    std::ranges::transform(vertices(triangle), normals.begin(), [&](std::uint32_t vertex) {
        if (!meanNormals)
            return unitOr(worldNormal(vertex), own);
        const glm::dvec3 mean = unitOr(worldFromNormal * glm::dvec3((*meanNormals)[vertex]), own);
        return glm::dot(mean, own) > gentlestCosine ? mean : own;
    });
    return normals;
}

void addMeanNormals(std::vector<Surface>& surfaces)
{
    std::map<const Mesh*, std::shared_ptr<std::vector<glm::vec3>>> known;
    for (Surface& surface : surfaces) {
        const Mesh& mesh = *surface.mesh;
        // Thousands of small primitives may share one long list of vertices, and are no terrain.
        if (!mesh.normals.empty() || mesh.positions.size() > mesh.indices.size())
            continue;
        auto& sums = known[&mesh];
        if (!sums) {
            sums = std::make_shared<std::vector<glm::vec3>>(mesh.positions.size(), glm::vec3(0));
            for (std::uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
                const auto at = [&](int corner) { return mesh.positions[mesh.vertexOf(triangle, corner)]; };
                const glm::vec3 area = glm::cross(at(1) - at(0), at(2) - at(0));
                for (int corner = 0; corner < 3; ++corner)
                    (*sums)[mesh.vertexOf(triangle, corner)] += area;
            }
        }
        surface.meanNormals = sums;
    }
}

glm::dvec4 Surface::worldTangent(std::uint32_t vertex) const
{
    if (mesh->tangents.empty() || mesh->normals.empty())
        return {};
    const glm::dvec4 tangent = mesh->tangents[vertex];
    return {unitOr(glm::dmat3(worldFromObject) * glm::dvec3(tangent), {}), (tangent.w < 0) != mirrored ? -1 : 1};
}

} // namespace daub
