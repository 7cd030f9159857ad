#pragma once

#include "core/sample/relief.h"

#include <vector>

namespace daub {

/// The convex outline of a stone, with rounded corners. All lengths are in pixels.
struct StoneOutline {
    struct Side {
        glm::vec2 outwards{}; ///< A unit vector.
        float distance = 0;   ///< From the centre.
    };

    glm::vec2 centre{};
    glm::vec2 reach{}; ///< Half the size of a box around it.
    float rounding = 1;
    std::vector<Side> sides;

    /// How far inside the outline the point at `offset` from the centre is. It is negative outside.
    float insetAt(glm::vec2 offset) const
    {
        float inset = 1000;
        for (const Side& side : sides)
            inset = roundedMin(inset, side.distance - glm::dot(side.outwards, offset), rounding);
        return inset;
    }
};

/// A rectangle that is a little out of true, and may have lost corners.
StoneOutline blockOutline(glm::vec2 centre, glm::vec2 sizePixels, Dice& dice);

/// `count` field stones of mixed sizes and shapes, which fill a relief and nearly touch.
std::vector<StoneOutline> packedOutlines(int count, std::uint32_t seed);

/// Lays a stone whose points are `pointAt(pixel, offset, inset)`, with offset and inset as in StoneOutline::insetAt.
/// Its edge wanders by about `raggedPixels`.
template <class PointAt>
void layStone(Relief& relief, const StoneOutline& outline, float raggedPixels, const PointAt& pointAt)
{
    const glm::ivec2 ownNoise = glm::ivec2(outline.centre) * 7;
    forPixelsAround(outline.centre, outline.reach + 2 * raggedPixels, [&](glm::ivec2 pixel, glm::vec2 offset) {
        const float inset = outline.insetAt(offset) + raggedPixels * cloudAt(pixel + ownNoise, 8, 4);
        if (inset > 0)
            layPoint(relief, pixel, pointAt(pixel, offset, inset), inset);
    });
}

/// The profile of a rounded edge: 0 at the outline, rising ever more gently to 1 at `widthPixels` inside it.
inline float shoulderAt(float insetPixels, float widthPixels)
{
    const float left = shareBetween(widthPixels, 0, insetPixels);
    return 1 - left * left * left;
}

/// A random polygon of five sides, each about `radiusPixels` from the centre.
StoneOutline shardOutline(glm::vec2 centre, float radiusPixels, Dice& dice);

/// Lays an angular pebble that is partly sunk into what is there.
void layPebble(Relief& relief, glm::vec2 centre, float radiusPixels, glm::vec3 color, Dice& dice);

} // namespace daub
