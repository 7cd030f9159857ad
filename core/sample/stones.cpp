#include "core/sample/stones.h"

namespace daub {

namespace {

/// A stone while it is being packed. Lengths are in pixels.
struct PackedOval {
    glm::vec2 centre{};
    glm::vec2 lengthways{}; ///< A unit vector.
    glm::vec2 radii{};

    /// How far it extends along a unit vector.
    float extentAlong(glm::vec2 direction) const
    {
        const float cosine = glm::dot(direction, lengthways);
        return std::sqrt(glm::mix(radii.y * radii.y, radii.x * radii.x, cosine * cosine));
    }
};

/// Calls `visit(direction, ownExtent, otherExtent, distance)` for each of `ovals` that may come near `oval`.
template <class Visit>
void forNeighbours(const PackedOval& oval, const std::vector<PackedOval>& ovals, const Visit& visit)
{
    for (const PackedOval& other : ovals) {
        glm::vec2 apart = other.centre - oval.centre;
        apart -= glm::vec2(glm::ivec2(apart * (2.0F / fieldSide))) * float(fieldSide);
        const float distance = glm::length(apart);
        if (distance > 0 && distance < 1.4F * (oval.radii.x + other.radii.x)) {
            const glm::vec2 direction = apart / distance;
            visit(direction, oval.extentAlong(direction), other.extentAlong(direction), distance);
        }
    }
}

std::vector<PackedOval> packedOvals(int count, std::uint32_t seed)
{
    const float meanRadius = 0.56F * fieldSide / std::sqrt(float(count));
    std::vector<PackedOval> ovals;
    forRandomPlaces(count, seed, [&](glm::vec2 place, Dice& dice) {
        const float radius = meanRadius * dice.roll(0.55, 1.35);
        const float stretch = dice.roll(1.02, 1.42);
        ovals.push_back({place, unitVectorAt(dice.radians()), {radius * stretch, radius / stretch}});
    });
    for (int round = 0; round < 30; ++round) {
        for (PackedOval& oval : ovals) {
            glm::vec2 push(0);
            forNeighbours(oval, ovals, [&](glm::vec2 direction, float own, float other, float distance) {
                push -= direction * std::max(own + other - distance, 0.0F);
            });
            oval.centre = glm::mod(oval.centre + 0.4F * push, float(fieldSide));
        }
    }
    return ovals;
}

} // namespace

StoneOutline blockOutline(glm::vec2 centre, glm::vec2 sizePixels, Dice& dice)
{
    const glm::vec2 half = sizePixels / 2.0F;
    const float largestChipPixels = 4 + 0.2F * std::min(half.x, half.y);
    StoneOutline outline{.centre = centre, .reach = half + 2.0F, .rounding = dice.roll(2, 6)};
    for (const glm::vec2 axis : {glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(-1, 0), glm::vec2(0, -1)}) {
        const glm::vec2 sideways(-axis.y, axis.x);
        const float lean = dice.roll(-1.2, 1.2) / glm::length(half * sideways);
        outline.sides.push_back({glm::normalize(axis + sideways * lean), glm::length(half * axis) - dice.roll()});
        if (dice.roll() < 0.3F) {
            const glm::vec2 outwards = glm::normalize(axis + sideways * dice.roll(0.4, 2.2));
            outline.sides.push_back(
                {outwards, glm::dot(outwards, half * (axis + sideways)) - dice.rollLow(2, largestChipPixels)});
        }
    }
    return outline;
}

std::vector<StoneOutline> packedOutlines(int count, std::uint32_t seed)
{
    const std::vector<PackedOval> ovals = packedOvals(count, seed);
    Dice dice(seed + 1);
    std::vector<StoneOutline> outlines;
    for (const PackedOval& oval : ovals) {
        StoneOutline outline{.centre = oval.centre,
                             .reach = 1.3F * glm::vec2(oval.extentAlong({1, 0}), oval.extentAlong({0, 1})),
                             .rounding = oval.radii.y * dice.roll(0.15, 0.45)};
        forNeighbours(oval, ovals, [&](glm::vec2 direction, float own, float other, float distance) {
            if (distance < 1.35F * (own + other))
                outline.sides.push_back({direction, distance * own / (own + other)});
        });
        // These sides close the outline where it has no neighbour.
        const float firstRadians = dice.radians();
        for (int side = 0; side < 6; ++side) {
            const glm::vec2 outwards = unitVectorAt(firstRadians + float(side) * std::numbers::pi_v<float> / 3);
            outline.sides.push_back({outwards, 1.17F * oval.extentAlong(outwards)});
        }
        outlines.push_back(std::move(outline));
    }
    return outlines;
}

StoneOutline shardOutline(glm::vec2 centre, float radiusPixels, Dice& dice)
{
    StoneOutline outline{.centre = centre, .reach = glm::vec2(1.5F * radiusPixels), .rounding = 0.3F * radiusPixels};
    outline.sides.resize(5);
    float radians = dice.radians();
    for (StoneOutline::Side& side : outline.sides) {
        radians += dice.roll(1.05, 1.45);
        side = {unitVectorAt(radians), radiusPixels * dice.roll(0.6, 1.2) + 0.4F};
    }
    return outline;
}

void layPebble(Relief& relief, glm::vec2 centre, float radiusPixels, glm::vec3 color, Dice& dice)
{
    const StoneOutline outline = shardOutline(centre, radiusPixels, dice);
    const float base = tiledAt(relief, glm::ivec2(centre)).heightPixels;
    const glm::vec2 tilt = dice.offset(0.25);
    layStone(relief, outline, 0.06F * radiusPixels, [&](glm::ivec2 pixel, glm::vec2 offset, float inset) {
        const float rise = (0.5F * radiusPixels + 0.4F) * shoulderAt(inset, radiusPixels) + glm::dot(tilt, offset);
        return ReliefPoint{color * mottleAt(pixel, 0.05, 0.05), base + rise, 0.75};
    });
}

} // namespace daub
