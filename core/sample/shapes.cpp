#include "core/sample/shapes.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace daub {

namespace {

constexpr double repeatMetres = 2;

void addVertex(Mesh& mesh, glm::dvec3 position, glm::dvec3 normal, glm::dvec2 metres)
{
    mesh.uvSets.resize(1);
    mesh.positions.emplace_back(position);
    mesh.normals.emplace_back(normal);
    mesh.uvSets[0].emplace_back(metres / repeatMetres);
}

void addFan(Mesh& mesh, std::uint32_t first)
{
    for (std::uint32_t vertex = first + 2; vertex < mesh.positions.size(); ++vertex)
        mesh.indices.insert(mesh.indices.end(), {first, vertex - 1, vertex});
}

glm::dvec3 normalOf(const std::vector<glm::dvec3>& corners)
{
    glm::dvec3 sum(0);
    for (std::size_t corner = 2; corner < corners.size(); ++corner)
        sum += areaVector({corners[0], corners[corner - 1], corners[corner]});
    return glm::normalize(sum);
}

void addBack(Mesh& mesh, std::vector<glm::dvec3> front, glm::dvec3 offset)
{
    std::ranges::reverse(front);
    for (glm::dvec3& corner : front)
        corner += offset;
    addPolygon(mesh, front);
}

void addSide(Mesh& mesh, glm::dvec3 from, glm::dvec3 to, glm::dvec3 offset)
{
    addPolygon(mesh, {to, from, from + offset, to + offset});
}

} // namespace

void addPolygon(Mesh& mesh, const std::vector<glm::dvec3>& corners)
{
    const SurfaceAxes axes = uprightAxes(normalOf(corners));
    const auto add = [&](glm::dvec3 point) {
        addVertex(mesh, point, axes.normal, {glm::dot(point, axes.right), -glm::dot(point, axes.up)});
    };
    // Three corners may lie in a line, so the fan of a larger polygon starts from its middle.
    const auto first = std::uint32_t(mesh.positions.size());
    if (corners.size() > 4) {
        add(std::reduce(corners.begin(), corners.end(), glm::dvec3(0)) / double(corners.size()));
        add(corners.back());
    }
    std::ranges::for_each(corners, add);
    addFan(mesh, first);
}

void addPrism(Mesh& mesh, const std::vector<glm::dvec3>& front, double depth)
{
    const glm::dvec3 offset = normalOf(front) * -depth;
    addPolygon(mesh, front);
    addBack(mesh, front, offset);
    for (std::size_t corner = 0; corner < front.size(); ++corner)
        addSide(mesh, front[corner], front[(corner + 1) % front.size()], offset);
}

void addBox(Mesh& mesh, const Box3& box)
{
    const auto& [min, max] = box;
    addPrism(mesh, {{min.x, min.y, max.z}, {max.x, min.y, max.z}, max, {min.x, max.y, max.z}}, box.size().z);
}

void addLathe(Mesh& mesh, const std::vector<glm::dvec2>& profile, int sides)
{
    const auto outwards = [&](int side) {
        const double angle = 2 * std::numbers::pi * (side % sides + 0.5) / sides;
        return glm::dvec3(std::sin(angle), 0, std::cos(angle));
    };
    const glm::dvec3 up(0, 1, 0);
    for (std::size_t band = 1; band < profile.size(); ++band) {
        const glm::dvec2 low = profile[band - 1];
        const glm::dvec2 high = profile[band];
        const glm::dvec2 slope = glm::normalize(high - low);
        const double girth = std::ceil(std::numbers::pi * (low.x + high.x) / repeatMetres) * repeatMetres;
        for (int side = 0; side < sides; ++side) {
            std::vector<std::pair<int, glm::dvec2>> corners{
                {side, low}, {side + 1, low}, {side + 1, high}, {side, high}};
            if (low.x == 0 || high.x == 0)
                corners.erase(corners.begin() + (low.x == 0 ? 1 : 2));
            std::vector<glm::dvec3> points(corners.size());
            std::ranges::transform(corners, points.begin(), [&](const auto& corner) {
                return outwards(corner.first) * corner.second.x + up * corner.second.y;
            });
            if (sides < 12 || low.y == high.y) {
                addPolygon(mesh, points);
                continue;
            }
            const auto first = std::uint32_t(mesh.positions.size());
            for (std::size_t corner = 0; corner < corners.size(); ++corner)
                addVertex(mesh, points[corner], outwards(corners[corner].first) * slope.y - up * slope.x,
                          {girth * corners[corner].first / sides, -points[corner].y});
            addFan(mesh, first);
        }
    }
}

glm::dvec2 Arch::point(int index, double outset) const
{
    const double angle = std::numbers::pi * index / segments;
    return glm::dvec2(centre, springHeight) + glm::dvec2(-std::cos(angle), std::sin(angle)) * (radius + outset);
}

void addWall(Mesh& mesh, glm::dvec3 size, const std::vector<Arch>& arches)
{
    const glm::dvec3 offset(0, 0, -size.z);
    const auto addStrip = [&](const std::vector<glm::dvec3>& front) {
        addPolygon(mesh, front);
        addBack(mesh, front, offset);
    };
    // A pier has a corner where each arch springs from it, so that the wall's front is one connected face.
    const auto addPier = [&](glm::dvec2 left, glm::dvec2 right) {
        addStrip({{left.x, 0, 0}, {right.x, 0, 0}, {right, 0}, {right.x, size.y, 0}, {left.x, size.y, 0}, {left, 0}});
    };
    glm::dvec2 left(0, size.y / 2);
    for (const Arch& arch : arches) {
        addPier(left, arch.point(0));
        left = arch.point(Arch::segments);
        addSide(mesh, {arch.point(0).x, 0, 0}, {arch.point(0), 0}, offset);
        addSide(mesh, {left, 0}, {left.x, 0, 0}, offset);
        for (int segment = 0; segment < Arch::segments; ++segment) {
            const glm::dvec3 from(arch.point(segment), 0);
            const glm::dvec3 to(arch.point(segment + 1), 0);
            addStrip({from, to, {to.x, size.y, 0}, {from.x, size.y, 0}});
            addSide(mesh, from, to, offset);
        }
    }
    addPier(left, {size.x, size.y / 2});
    addSide(mesh, {size.x, 0, 0}, {size.x, size.y, 0}, offset);
    addSide(mesh, {size.x, size.y, 0}, {0, size.y, 0}, offset);
    addSide(mesh, {0, size.y, 0}, {0, 0, 0}, offset);
}

} // namespace daub
