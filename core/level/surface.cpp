#include "core/level/surface.h"

#include "core/level/adjacency.h"

namespace daub {

namespace {

constexpr double gentlestCosine = 0.9;

/// The triangles around one position.
struct Fan {
    glm::vec3 area{0};
    std::array<glm::vec3, 3> directions{}; ///< The first few distinct triangle normals.
    int directionCount = 0;
    bool isSplit = false; ///< The triangles use separate vertices here, and do not share a normal.
};

std::vector<glm::vec3> meanNormalsOf(const Mesh& mesh)
{
    // Thousands of small primitives may share one long list of vertices, and are no terrain.
    if (mesh.positions.size() > mesh.indices.size())
        return {};
    const std::vector<std::uint32_t> welded = weld({mesh.positions.begin(), mesh.positions.end()});
    std::vector<Fan> fans(welded.size());
    for (std::uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        const auto at = [&](int corner) { return mesh.positions[mesh.vertexOf(triangle, corner)]; };
        const glm::vec3 area = glm::cross(at(1) - at(0), at(2) - at(0));
        const glm::vec3 direction = unitOr(area, {0, 1, 0});
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t vertex = mesh.vertexOf(triangle, corner);
            Fan& fan = fans[welded[vertex]];
            fan.area += area;
            fan.isSplit =
                fan.isSplit || (welded[vertex] != vertex &&
                                (mesh.normals.empty() || mesh.normals[vertex] != mesh.normals[welded[vertex]]));
            if (fan.directionCount < 3 &&
                std::ranges::none_of(
                    fan.directions, [&](glm::vec3 known) { return glm::dot(known, direction) > 0.99999F; }))
                fan.directions[fan.directionCount++] = direction;
        }
    }
    // A ramp that meets a floor is meant to be two planes, but a terrain with flat facets is still a terrain.
    const auto isGentle = [](const Fan& fan) {
        return std::ranges::all_of(fan.directions, [mean = glm::normalize(fan.area)](glm::vec3 direction) {
            return glm::dot(direction, mean) > gentlestCosine;
        });
    };
    std::vector<glm::vec3> means(welded.size());
    std::ranges::transform(welded, means.begin(), [&](std::uint32_t first) {
        const Fan& fan = fans[first];
        return (fan.isSplit ? isGentle(fan) : mesh.normals.empty()) ? fan.area : glm::vec3(0);
    });
    return means;
}

} // namespace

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
    std::call_once(meanNormals->areFound, [this] { meanNormals->values = meanNormalsOf(*mesh); });
    // Some exporters share normals round a box's corners, which would tilt all of its top.
    constexpr double furthestCosine = 0.72;
    const glm::dvec3 own = unitOr(areaVector(worldTriangle(triangle)), {0, 1, 0});
    Triangle3 normals{};
    std::ranges::transform(vertices(triangle), normals.begin(), [&](std::uint32_t vertex) {
        if (!meanNormals->values.empty() && meanNormals->values[vertex] != glm::vec3(0))
            if (const glm::dvec3 mean = unitOr(worldFromNormal * glm::dvec3(meanNormals->values[vertex]), own);
                glm::dot(mean, own) > gentlestCosine)
                return mean;
        const glm::dvec3 shading = worldNormal(vertex);
        return glm::dot(shading, own) > furthestCosine ? shading : own;
    });
    return isInsideOut ? Triangle3{-normals[0], -normals[1], -normals[2]} : normals;
}

glm::dvec4 Surface::worldTangent(std::uint32_t vertex) const
{
    if (mesh->tangents.empty() || mesh->normals.empty())
        return {};
    const glm::dvec4 tangent = mesh->tangents[vertex];
    return {unitOr(glm::dmat3(worldFromObject) * glm::dvec3(tangent), {}), (tangent.w < 0) != mirrored ? -1 : 1};
}

} // namespace daub
