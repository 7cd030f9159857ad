#include "core/audit/ramps.h"

#include "core/audit/barriers.h"
#include "core/voxel/voxel_boxes.h"

#include <numbers>

namespace daub {
namespace {

struct RampSizes {
    explicit RampSizes(const Ground& ground)
        : halfWidth(std::ceil(1.5 * ground.radius()) + 1), landing(2 * halfWidth),
          gradient(ground.step() < 1 ? 0 : std::min(0.6 * steepestWalked(ground), 0.6)),
          headroom(std::ceil(ground.height()) + 1)
    {
    }

    bool allows(glm::dvec3 offset) const { return std::abs(offset.y) <= gradient * slopingPartOf(offset); }
    double slopingPartOf(glm::dvec3 offset) const
    {
        return std::max(std::hypot(offset.x, offset.z) - 2 * landing, 0.0);
    }
    /// On a slope, the floors that are laid further up reach under the player.
    double slopingHeadroom() const { return headroom + std::ceil(gradient * 3 * halfWidth); }

    static constexpr double thickness = 2;
    double halfWidth;
    double landing; ///< The level stretch at each end.
    double gradient;
    double headroom;
};

/// Points on the floor of a way from the origin to `offset`, about a voxel apart. Empty if there is none.
std::vector<glm::dvec3> courseTo(glm::dvec3 offset, const RampSizes& sizes)
{
    constexpr double longest = 1 << 14;
    const bool isStraight = sizes.allows(offset);
    const double run = std::hypot(offset.x, offset.z);
    if (run + (isStraight ? 0 : std::abs(offset.y) / sizes.gradient) > longest)
        return {};
    const glm::dvec3 ahead = unitOr({offset.x, 0, offset.z}, {1, 0, 0});
    std::vector<glm::dvec3> course;
    const auto rise = [&](double done, double length) {
        return glm::dvec3(0, offset.y * std::clamp((done - sizes.landing) / (length - 2 * sizes.landing), 0.0, 1.0), 0);
    };
    if (!isStraight) {
        // Each turn must clear the one below.
        const double turns = std::max(std::floor(std::abs(offset.y) / (sizes.slopingHeadroom() * 1.5)), 1.0);
        const double radius =
            std::max((std::abs(offset.y) / sizes.gradient + 2 * sizes.landing) / (turns * 2 * std::numbers::pi),
                     2 * sizes.halfWidth);
        const double length = turns * 2 * std::numbers::pi * radius;
        const glm::dvec3 inwards(-ahead.z, 0, ahead.x);
        for (int done = 0; done < length; ++done)
            course.push_back(radius * (ahead * std::sin(done / radius) + inwards * (1 - std::cos(done / radius))) +
                             rise(done, length));
    }
    for (int done = 0; done < run; ++done)
        course.push_back(ahead * double(done) +
                         (isStraight && offset.y != 0 ? rise(done, run) : glm::dvec3(0, offset.y, 0)));
    course.push_back(offset);
    return course;
}

glm::dvec3 floorUnder(const Ground& ground, Place place)
{
    return ground.positionOf(place.node, ground.stance(place).floor);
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
            edits.push_back({ground.columns().toFile(box), fills});
    return edits;
}

VoxelEdits rampTo(const Reach& reach, glm::dvec3 goal)
{
    const Ground& ground = reach.ground();
    const RampSizes sizes(ground);
    const glm::dvec3 end(goal.x, std::floor(goal.y), goal.z);
    const std::optional<Place> straight =
        reach.nearestTo(end, [&](Place place) { return sizes.allows(end - floorUnder(ground, place)); });
    return rampBetween(ground, straight ? *straight : reach.nearestTo(end), end);
}

} // namespace daub
