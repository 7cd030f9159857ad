#include "core/document/reimport/topology.h"

#include "core/level/adjacency.h"

#include <algorithm>

namespace daub {

namespace {

using Indices = std::vector<std::uint32_t>;

Indices weldedVertices(const Mesh& mesh)
{
    return weld({mesh.positions.begin(), mesh.positions.end()});
}

Indices cornersOf(const Mesh& mesh, const Indices& welded)
{
    Indices corners(mesh.indices.size());
    std::ranges::transform(mesh.indices, corners.begin(), [&](std::uint32_t vertex) { return welded[vertex]; });
    return corners;
}

/// What each vertex of one mesh is in another, by the majority of the corners that use it.
struct Vote {
    Vote(const Indices& corners, const Indices& otherCorners, std::size_t vertexCount) : winners(vertexCount)
    {
        std::vector<int> leads(vertexCount);
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const std::uint32_t vertex = corners[corner];
            if (leads[vertex] == 0)
                winners[vertex] = otherCorners[corner];
            leads[vertex] += winners[vertex] == otherCorners[corner] ? 1 : -1;
        }
        agrees.resize(corners.size());
        std::vector<bool> isUsed(vertexCount);
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            agrees[corner] = winners[corners[corner]] == otherCorners[corner];
            isUsed[corners[corner]] = true;
        }
        // One corner of each vertex agrees in any case.
        const auto evidence = double(std::ssize(corners) - std::ranges::count(isUsed, true));
        isClear = double(std::ranges::count(agrees, false)) <= evidence / 8;
    }

    bool agreesOn(std::size_t triangle) const
    {
        return agrees[3 * triangle] && agrees[3 * triangle + 1] && agrees[3 * triangle + 2];
    }

    Indices winners;
    std::vector<bool> agrees; ///< For each corner.
    bool isClear = false;
};

} // namespace

std::optional<TopologyMatch> matchTopology(const Mesh& before, const Mesh& after)
{
    if (before.indices.size() != after.indices.size())
        return {};
    const Indices welded = weldedVertices(before);
    const Indices oldCorners = cornersOf(before, welded);
    const Indices newCorners = cornersOf(after, weldedVertices(after));
    // Parts that have been moved apart, or together, agree in only one direction.
    const Vote forwards(oldCorners, newCorners, before.positions.size());
    const Vote backwards(newCorners, oldCorners, after.positions.size());
    if (!forwards.isClear && !backwards.isClear)
        return {};

    TopologyMatch match{std::vector<bool>(before.triangleCount()), Indices(welded.size())};
    const bool haveSameIndices = before.indices == after.indices;
    for (std::uint32_t triangle = 0; triangle < before.triangleCount(); ++triangle)
        match.isSameTriangle[triangle] = haveSameIndices || forwards.agreesOn(triangle) || backwards.agreesOn(triangle);
    std::ranges::transform(welded, match.laterVertices.begin(),
                           [&](std::uint32_t vertex) { return forwards.winners[vertex]; });
    return match;
}

} // namespace daub
