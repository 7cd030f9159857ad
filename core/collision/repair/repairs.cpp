#include "core/collision/repair/repairs.h"

#include "core/collision/repair/ramps.h"

#include <map>
#include <unordered_set>

namespace daub {
namespace {

/// Collects a span of heights to fill or carve in each column, by its z and x.
class ColumnEdits {
public:
    explicit ColumnEdits(const Ground& ground) : m_heightfield(ground.heightfield()) {}

    /// Clips the span to the grid's sides and bottom, so that edits can grow the grid only upwards.
    void add(const Rect& area, SolidSpan heights)
    {
        const Rect part = area.clippedTo({{}, m_heightfield.size()});
        heights.bottom = std::max(heights.bottom, 0);
        for (int z = part.min.y; z < part.max.y; ++z) {
            for (int x = part.min.x; x < part.max.x; ++x) {
                SolidSpan& run = m_solids.try_emplace({z, x}, heights).first->second;
                run = {std::min(run.bottom, heights.bottom), std::max(run.top, heights.top)};
            }
        }
    }

    /// Removes the collected spans and returns them as box edits, with equal neighbouring columns merged.
    VoxelEdits take(bool fills)
    {
        VoxelEdits edits;
        while (!m_solids.empty()) {
            const auto [z, x] = m_solids.begin()->first;
            const SolidSpan run = m_solids.begin()->second;
            int right = x + 1;
            while (holds(z, right, right + 1, run))
                ++right;
            int end = z;
            for (; holds(end, x, right, run); ++end)
                m_solids.erase(m_solids.find({end, x}), m_solids.lower_bound({end, right}));
            edits.push_back({m_heightfield.toFile({{x, run.bottom, z}, {right, run.top, end}}), fills});
        }
        return edits;
    }

private:
    bool holds(int z, int left, int right, SolidSpan run) const
    {
        for (int x = left; x < right; ++x)
            if (const auto found = m_solids.find({z, x}); found == m_solids.end() || found->second != run)
                return false;
        return true;
    }

    const Heightfield& m_heightfield;
    std::map<std::pair<int, int>, SolidSpan> m_solids;
};

glm::dvec2 axisAt(const Ground& ground, glm::ivec2 node)
{
    const glm::dvec3 point = ground.positionOf(node, 0);
    return {point.x, point.z};
}

/// The columns that `area` reaches into, once it is grown by `margin` along x and z.
Rect columnsAround(const Box2& area, glm::dvec2 margin)
{
    return {glm::floor(glm::min(area.min, area.max) - margin), glm::ceil(glm::max(area.min, area.max) + margin)};
}

int slabThickness(const Ground& ground)
{
    return ground.radius() >= 2 ? 2 : 1;
}

using NodeIndices = std::unordered_map<std::uint64_t, std::size_t>;

/// Interpolates the hole's floor heights smoothly between the heights at its rim.
void evenOut(std::vector<HoleNode>& hole, const NodeIndices& indices, const std::vector<bool>& isOnRim)
{
    if (std::ranges::all_of(hole, [&](const HoleNode& each) { return each.floor == hole.front().floor; }))
        return;
    std::vector<double> floors;
    std::vector<std::array<std::size_t, 4>> neighbours(hole.size());
    for (std::size_t index = 0; index < hole.size(); ++index) {
        const glm::ivec2 node = hole[index].node;
        floors.push_back(hole[index].floor);
        std::ranges::transform(groundWays, neighbours[index].begin(), [&](glm::ivec2 way) {
            const auto found = indices.find(std::bit_cast<std::uint64_t>(node + way));
            return found == indices.end() || isOnRim[index] ? index : found->second;
        });
    }
    constexpr std::size_t mostVisits = 1 << 23;
    for (std::size_t round = 0; round < std::min(hole.size() / 4 + 1, mostVisits / hole.size()); ++round)
        for (std::size_t index = 0; const auto& [a, b, c, d] : neighbours)
            floors[index++] = (floors[a] + floors[b] + floors[c] + floors[d]) / 4;
    for (std::size_t index = 0; index < hole.size(); ++index)
        hole[index].floor = int(std::lround(floors[index]));
}

/// The floor of `rims` at `node` that is nearest to `floor`, if it is less than `limit` from it.
std::optional<int> rimNear(const RimFloors& rims, glm::ivec2 node, int floor, double limit)
{
    std::optional<int> nearest;
    for (auto [rim, end] = rims.equal_range({node.x, node.y}); rim != end; ++rim) {
        if (std::abs(rim->second - floor) < limit) {
            nearest = rim->second;
            limit = std::abs(rim->second - floor);
        }
    }
    return nearest;
}

} // namespace

RimFloors rimFloorsOf(std::span<const Exit> exits)
{
    RimFloors rims;
    for (const Exit& exit : exits)
        if (const glm::ivec2 node = exit.move.to.node; !rimNear(rims, node, exit.floor, 1))
            rims.emplace(std::pair(node.x, node.y), exit.floor);
    return rims;
}

VoxelEdits wallAcross(Reach& reach, std::span<const Exit> exits)
{
    const Ground& ground = reach.ground();
    const int thickness = slabThickness(ground);
    ColumnEdits wall(ground);
    for (const Exit& exit : exits) {
        const glm::dvec2 axis = axisAt(ground, exit.move.to.node);
        Rect area = columnsAround({axis, axis}, glm::dvec2(ground.radius() + 1));
        const int along = exit.way.x != 0 ? 0 : 1;
        area.min[along] =
            std::clamp(int(axis[along]) - thickness / 2, 0, ground.heightfield().size()[along] - thickness);
        area.max[along] = area.min[along] + thickness;
        const double top =
            std::min(reach.highestFloorAround(exit.move.to.node) + ground.walkableClimb() + ground.radius(),
                     ground.span(exit.move.to).ceiling + ground.height());
        // Rounding heights to whole blocks lets more columns merge on uneven ground.
        wall.add(area, {int(exit.floor - ground.radius() - 1) & -blockSide,
                        (int(std::max(top, exit.reaches + ground.radius())) + blockSide) & -blockSide});
    }
    return wall.take(true);
}

std::vector<HoleNode> holeBeyond(Ground& ground, std::span<const Exit> exits, const RimFloors& rims)
{
    constexpr double mostSquareMetres = 400;
    const double mostNodes = std::min(mostSquareMetres / std::pow(ground.heightfield().voxelMetres(), 2), 5e5);
    std::vector<HoleNode> hole;
    std::vector<bool> isOnRim;
    NodeIndices indices;
    const RimFloors ownRim = rimFloorsOf(exits);
    const auto include = [&](glm::ivec2 node, int floor) {
        if (!indices.try_emplace(std::bit_cast<std::uint64_t>(node), hole.size()).second)
            return;
        // On a slope the far side may be so much higher that the void goes on under it. A separate rim that is so much
        // higher belongs to another storey.
        std::optional<int> rim = rimNear(ownRim, node, floor, 4 * ground.height());
        if (!rim)
            rim = rimNear(rims, node, floor, ground.height());
        hole.push_back({node, rim.value_or(floor)});
        isOnRim.push_back(rim.has_value());
    };
    for (const Exit& exit : exits)
        include(exit.move.to.node, exit.floor);
    for (std::size_t next = 0; next < hole.size(); ++next) {
        const HoleNode here = hole[next];
        if (!ground.isInside(here.node, ground.radius()) || double(hole.size()) > mostNodes)
            return {};
        for (const glm::ivec2& way : groundWays) {
            if (ground.isOverVoid(ground.positionOf(here.node + way, here.floor)))
                include(here.node + way, here.floor);
            else
                hole[next].isAtRim = true;
        }
    }
    evenOut(hole, indices, isOnRim);
    return hole;
}

VoxelEdits plugFor(const Ground& ground, std::span<const HoleNode> hole)
{
    ColumnEdits plug(ground);
    std::unordered_set<std::uint64_t> seen;
    const auto cover = [&](glm::ivec2 node, int floor, double margin) {
        const glm::dvec2 axis = axisAt(ground, node);
        const Rect area = columnsAround({axis, axis}, glm::dvec2(margin));
        for (glm::ivec2 column = area.min; column.y < area.max.y; ++column.y) {
            for (column.x = area.min.x; column.x < area.max.x; ++column.x) {
                const Heightfield::Drop drop =
                    ground.heightfield().drop({column.x + 0.5, floor + ground.step(), column.y + 0.5});
                const bool isOpen = !drop.startsInside && (!drop.floor || *drop.floor < floor - ground.step());
                if (isOpen && seen.insert(std::bit_cast<std::uint64_t>(column)).second)
                    plug.add({column, column + 1}, {floor - slabThickness(ground), floor});
            }
        }
    };
    for (const HoleNode& each : hole)
        cover(each.node, each.floor, 0.25);
    // The player is supported until they are a radius past the rim, so the plug must reach that far.
    for (const HoleNode& each : hole)
        if (each.isAtRim)
            cover(each.node, each.floor, ground.radius() + 1);
    return plug.take(true);
}

VoxelEdits stairsBetween(Ground& ground, Place high, Place low)
{
    const int rise = int(std::min(ground.step(), std::max(ground.radius(), 1.0)));
    const OpenSpan upper = ground.span(high);
    if (rise < 1 || upper.floor - ground.span(low).floor <= rise)
        return rampBetween(ground, low, ground.positionOf(high.node, upper.floor));
    const double tread = std::ceil(std::max(1.25 * rise / std::min(ground.walkableSlope(), 1.0), ground.radius() + 1));
    const glm::ivec2 offset = low.node - high.node;
    const glm::dvec2 way = std::abs(offset.x) >= std::abs(offset.y) ? glm::dvec2(glm::sign(offset.x), 0)
                                                                    : glm::dvec2(0, glm::sign(offset.y));
    const glm::dvec2 halfWidth = (1.0 - glm::abs(way)) * (2 * ground.radius());
    const int bottom = ground.span(low).floor;
    ColumnEdits stairs(ground);
    ColumnEdits headroom(ground);
    // The player hangs over an edge by their radius.
    glm::dvec2 start = axisAt(ground, high.node) - way * ground.radius();
    for (int top = upper.floor - rise; top > bottom; top -= rise) {
        const Rect area = columnsAround({start, start + way * (tread + 1)}, halfWidth);
        stairs.add(area, {bottom - 1, top});
        headroom.add(area, {top, top + 2 * rise + int(std::ceil(ground.height()))});
        start += way * tread;
    }
    VoxelEdits edits = headroom.take(false);
    std::ranges::copy(stairs.take(true), std::back_inserter(edits));
    return edits;
}

VoxelEdits bridgeBetween(Ground& ground, Place from, Place to)
{
    const int top = std::min(ground.span(from).floor, ground.span(to).floor);
    ColumnEdits bridge(ground);
    bridge.add(columnsAround({axisAt(ground, from.node), axisAt(ground, to.node)}, glm::dvec2(2 * ground.radius())),
               {top - slabThickness(ground), top});
    return bridge.take(true);
}

VoxelEdits tunnelAlong(const Ground& ground, std::span<const glm::dvec3> feet)
{
    ColumnEdits tunnel(ground);
    for (const glm::dvec3& foot : feet) {
        const int floor = int(std::ceil(foot.y - 0.01));
        const glm::dvec2 axis(foot.x, foot.z);
        tunnel.add(columnsAround({axis, axis}, glm::dvec2(ground.radius() + 1)),
                   {floor, floor + int(std::ceil(ground.height())) + 1});
    }
    return tunnel.take(false);
}

} // namespace daub
