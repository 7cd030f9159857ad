#include "core/level/adjacency.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

namespace daub {

namespace {

constexpr double weldsPerMetre = 10'000;

struct HalfEdge {
    std::uint32_t higherVertex;
    std::uint32_t triangle : 29; ///< 29 bits are ample for maxLevelTriangles.
    std::uint32_t edge : 2;
    std::uint32_t rising : 1;
};

std::uint64_t hashOf(glm::dvec3 point)
{
    std::uint64_t hash = 0;
    for (int axis = 0; axis < 3; ++axis) {
        hash ^= std::bit_cast<std::uint64_t>(point[axis] + 0.0); // Adding zero makes -0 into 0.
        hash = (hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 29;
    }
    return hash;
}

std::vector<glm::dvec3> weldingCells(const Surface& surface)
{
    std::vector<glm::dvec3> cells(surface.mesh->positions.size());
    for (std::uint32_t vertex = 0; vertex < cells.size(); ++vertex)
        cells[vertex] = glm::round(surface.worldPosition(vertex) * weldsPerMetre);
    return cells;
}

void pairUp(std::span<const HalfEdge> sharing, const std::vector<glm::vec3>& normals,
            std::vector<Neighbours>& neighbours)
{
    constexpr std::size_t mostConsidered = 16; // Pairing is cubic, so a pile of duplicate triangles is cut short.
    sharing = sharing.first(std::min(sharing.size(), mostConsidered));
    const auto link = [&](const HalfEdge& half) -> std::uint32_t& { return neighbours[half.triangle][half.edge]; };
    for (std::size_t pair = 0; pair < sharing.size() / 2; ++pair) {
        std::array<const HalfEdge*, 2> best{};
        float bestCosine = -2;
        for (const HalfEdge& a : sharing) {
            for (const HalfEdge& b : sharing) {
                if (!a.rising || b.rising || link(a) != noNeighbour || link(b) != noNeighbour)
                    continue;
                if (const float cosine = glm::dot(normals[a.triangle], normals[b.triangle]); cosine > bestCosine) {
                    best = {&a, &b};
                    bestCosine = cosine;
                }
            }
        }
        if (!best[0])
            return;
        link(*best[0]) = best[1]->triangle;
        link(*best[1]) = best[0]->triangle;
    }
}

} // namespace

std::vector<std::uint32_t> weld(const std::vector<glm::dvec3>& points)
{
    constexpr std::uint32_t vacant = 0xFFFFFFFF;
    std::vector<std::uint32_t> table(std::bit_ceil(points.size() * 2 + 1), vacant);
    std::vector<std::uint32_t> first(points.size());
    for (std::uint32_t index = 0; index < points.size(); ++index) {
        std::size_t slot = hashOf(points[index]) & (table.size() - 1);
        while (table[slot] != vacant && points[table[slot]] != points[index])
            slot = (slot + 1) & (table.size() - 1);
        if (table[slot] == vacant)
            table[slot] = index;
        first[index] = table[slot];
    }
    return first;
}

std::vector<Neighbours> findNeighbours(const Surface& surface, const std::vector<glm::vec3>& normals)
{
    const std::vector<std::uint32_t> welded = weld(weldingCells(surface));
    const auto forEachHalfEdge = [&](const auto& visit) {
        for (std::uint32_t triangle = 0; triangle < normals.size(); ++triangle) {
            const auto vertices = surface.vertices(triangle);
            for (std::uint8_t edge = 0; edge < 3; ++edge) {
                const std::uint32_t from = welded[vertices[edge]];
                const std::uint32_t to = welded[vertices[(edge + 1) % 3]];
                const std::uint32_t opposite = welded[vertices[(edge + 2) % 3]];
                if (from != to && opposite != from && opposite != to)
                    visit(std::min(from, to), HalfEdge{std::max(from, to), triangle, edge, from < to});
            }
        }
    };

    // A counting sort by the lower vertex leaves only each vertex's few edges to be sorted.
    std::vector<std::uint32_t> starts(welded.size() + 1);
    forEachHalfEdge([&](std::uint32_t lower, const HalfEdge&) { ++starts[lower]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<HalfEdge> halves(starts.back());
    forEachHalfEdge([&](std::uint32_t lower, const HalfEdge& half) { halves[--starts[lower]] = half; });

    std::vector<Neighbours> neighbours(normals.size(), {noNeighbour, noNeighbour, noNeighbour});
    for (std::size_t vertex = 0; vertex < welded.size(); ++vertex) {
        const auto end = halves.begin() + starts[vertex + 1];
        auto first = halves.begin() + starts[vertex];
        std::ranges::sort(first, end, {},
                          [](const HalfEdge& half) { return std::uint64_t(half.higherVertex) << 32 | half.triangle; });
        while (first != end) {
            const auto last = std::find_if(
                first, end, [&](const HalfEdge& half) { return half.higherVertex != first->higherVertex; });
            pairUp({first, last}, normals, neighbours);
            first = last;
        }
    }
    return neighbours;
}

} // namespace daub
