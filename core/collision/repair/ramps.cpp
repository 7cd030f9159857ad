#include "core/collision/repair/ramps.h"

#include "core/collision/edits/voxel_boxes.h"

namespace daub {
namespace {

struct RampSizes {
    explicit RampSizes(const Ground& ground)
        : halfWidth(std::ceil(1.5 * ground.radius()) + 1), landing(2 * halfWidth),
          gradient(ground.step() < 1 ? 0 : std::min(0.6 * ground.steepestWalked(), 0.6)),
          headroom(std::ceil(ground.height()) + 1), step(ground.step())
    {
    }

    /// The length of the shortest ramp that rises or falls by `rise`, in voxels.
    double lengthFor(double rise) const { return std::abs(rise) <= step ? 0 : std::abs(rise) / gradient + 2 * landing; }
    /// A slope needs extra headroom, since the floor slabs further up reach under the player.
    double slopingHeadroom() const { return headroom + std::ceil(gradient * 3 * halfWidth); }

    static constexpr double thickness = 2;
    double halfWidth;
    double landing; ///< The level stretch at each end.
    double gradient;
    double headroom;
    double step;
};

double runOf(glm::dvec3 offset)
{
    return std::hypot(offset.x, offset.z);
}

/// The corners of a way from the origin to `offset` that is long enough for its rise, as seen from above. Empty if
/// there is none.
std::vector<glm::dvec2> planTo(glm::dvec3 offset, const RampSizes& sizes)
{
    constexpr double longest = 1 << 14;
    const glm::dvec2 end(offset.x, offset.z);
    const double run = runOf(offset);
    const double length = sizes.lengthFor(offset.y);
    if (std::max(run, length) > longest)
        return {};
    if (length <= run)
        return {{}, end};
    const glm::dvec2 ahead = run > 0 ? end / run : glm::dvec2(1, 0);
    const glm::dvec2 aside(-ahead.y, ahead.x);
    // Each turn of a spiral must clear the one below.
    const int turns = int(std::abs(offset.y) / (sizes.slopingHeadroom() + RampSizes::thickness +
                                                sizes.gradient * (run + 2 * sizes.landing)));
    if (turns == 0 && run >= 2 * sizes.halfWidth)
        return {{}, aside * (length - run) / 2.0, end + aside * (length - run) / 2.0, end};
    if (turns == 0 && std::abs(offset.y) < sizes.slopingHeadroom())
        return {};
    const int rounds = std::max(turns, 1);
    const double side = std::max((length - run) / (4 * rounds), 2 * sizes.halfWidth);
    std::vector<glm::dvec2> plan{{}};
    for (int round = 0; round < rounds; ++round)
        plan.insert(plan.end(), {ahead * side, (ahead + aside) * side, aside * side, {}});
    plan.push_back(end);
    return plan;
}

/// Points along the floor of a ramp from the origin to `offset`, at most a voxel apart.
std::vector<glm::dvec3> courseTo(glm::dvec3 offset, const RampSizes& sizes)
{
    const std::vector<glm::dvec2> plan = planTo(offset, sizes);
    std::vector<glm::dvec3> course;
    for (std::size_t leg = 1; leg < plan.size(); ++leg) {
        const int steps = std::max(int(std::ceil(glm::distance(plan[leg - 1], plan[leg]))), 1);
        for (int step = leg == 1 ? 0 : 1; step <= steps; ++step) {
            const glm::dvec2 point = glm::mix(plan[leg - 1], plan[leg], double(step) / steps);
            course.emplace_back(point.x, 0, point.y);
        }
    }
    const double last = double(course.size()) - 1;
    const double landing = std::min(sizes.landing, last / 2 - 0.5);
    for (int done = 0; glm::dvec3 & point : course)
        point.y = offset.y * std::clamp((done++ - landing) / (last - 2 * landing), 0.0, 1.0);
    return course;
}

glm::dvec3 floorUnder(const Ground& ground, Place place)
{
    return ground.positionOf(place.node, ground.span(place).floor);
}

/// Whether the straight way has nothing under it, for more than a crack's width.
bool crossesVoid(const Ground& ground, glm::dvec3 from, glm::dvec3 to)
{
    const double steps = std::min(std::ceil(runOf(to - from)), 1e5);
    int overVoid = 0;
    for (int step = 1; step <= steps; ++step) {
        const Heightfield::Drop drop = ground.heightfield().drop(glm::mix(from, to, step / steps));
        overVoid += int(!drop.startsInside && !drop.floor);
    }
    return overVoid > 2 * ground.radius();
}

} // namespace

VoxelEdits rampBetween(const Ground& ground, Place from, glm::dvec3 to)
{
    const RampSizes sizes(ground);
    const glm::dvec3 start = floorUnder(ground, from);
    to.y = std::floor(to.y);
    const double headroom = to.y == start.y ? sizes.headroom : sizes.slopingHeadroom();
    std::vector<Box3> rooms;
    std::vector<Box3> floors;
    for (const glm::dvec3& offset : courseTo(to - start, sizes)) {
        const glm::dvec3 point = glm::round(start + offset);
        const glm::dvec3 side(sizes.halfWidth, 0, sizes.halfWidth);
        rooms.push_back({point - side, point + side + glm::dvec3(0, headroom, 0)});
        floors.push_back({point - side - glm::dvec3(0, RampSizes::thickness, 0), point + side});
    }
    VoxelEdits edits;
    for (const bool fills : {false, true})
        for (const Box3& box : joinedBoxes(fills ? floors : rooms))
            edits.push_back({ground.heightfield().toFile(box), fills});
    return edits;
}

VoxelEdits rampTo(const Reach& reach, glm::dvec3 goal)
{
    const Ground& ground = reach.ground();
    const RampSizes sizes(ground);
    const glm::dvec3 end(goal.x, std::floor(goal.y), goal.z);
    const auto nearestWith = [&](const auto& leastRun) {
        return reach.nearestTo(end, [&](Place place) {
            const glm::dvec3 offset = end - floorUnder(ground, place);
            return runOf(offset) >= leastRun(offset.y);
        });
    };
    std::optional<Place> from = nearestWith([&](double rise) { return sizes.lengthFor(rise); });
    if (!from)
        from = nearestWith([&](double) { return 2 * sizes.halfWidth; });
    if (!from)
        from = reach.nearestTo(end);
    return crossesVoid(ground, floorUnder(ground, *from), end) ? VoxelEdits() : rampBetween(ground, *from, end);
}

} // namespace daub
