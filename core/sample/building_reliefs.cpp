#include "core/sample/building_reliefs.h"

#include "core/sample/stones.h"
#include "core/sample/weathering.h"

#include <numeric>

namespace daub {

namespace {

/// A stretch along one side of a relief, in pixels.
struct Stretch {
    float middle = 0;
    float length = 0;
};

/// Cuts one repeat into `count` stretches from `startPixels` on. Their lengths vary by up to the share `variety`.
std::vector<Stretch> stretchesOf(int count, float variety, float startPixels, Dice& dice)
{
    std::vector<float> shares(count);
    std::ranges::generate(shares, [&] { return 1 + dice.roll(-variety, variety); });
    const float scale = fieldSide / std::accumulate(shares.begin(), shares.end(), 0.0F);
    std::vector<Stretch> stretches;
    for (const float share : shares) {
        stretches.push_back({std::fmod(startPixels + share * scale / 2, float(fieldSide)), share * scale});
        startPixels += share * scale;
    }
    return stretches;
}

Relief mortarBed(int colorCode)
{
    return reliefFrom([=](glm::ivec2 pixel) {
        const float erosion = shareBetween(0, 2, cloudAt(pixel, 32, 102));
        ReliefPoint point{hexColor(colorCode) * (mottleAt(pixel, 0.04, 0.07) - 0.25F * erosion),
                          0.35F * cloudAt(pixel, 4, 103) - 2.5F * erosion, 0.95};
        addGrime(point, pixel, 0.6);
        return point;
    });
}

/// How deep a block's face has flaked away, from 0 to 1. It flakes mostly near its edges.
float spallAt(glm::ivec2 pixel, float insetPixels, float wear)
{
    return shareBetween(0, 0.8,
                        facetAt(pixel * 2, 104) + 0.3F * cloudAt(pixel, 4, 105) + wear -
                            std::min(0.22F * insetPixels, 2.4F) - 0.6F);
}

void layBrick(Relief& relief, const StoneOutline& outline, Dice& dice)
{
    const float firing = dice.roll(0.1, 0.9);
    const float scorchPerPixel = dice.roll(-0.003, 0.003);
    const float brightness = dice.roll(0.88, 1.1);
    const float topPixels = dice.roll(2.4, 5);
    const glm::vec2 tilt = dice.offset(1) * glm::vec2(0.015, 0.04);
    const float wear = dice.rollLow(0.5, 2.4);
    const glm::ivec2 ownNoise(dice.offset(fieldSide));
    layStone(relief, outline, 0.55, [&](glm::ivec2 pixel, glm::vec2 offset, float inset) {
        const glm::ivec2 own = pixel + ownNoise;
        const float creases = cloudAt({own.x, own.y * 3}, 16, 106);
        const float spall = spallAt(own, inset, wear);
        const glm::vec3 clay = gradientAt({0x54433D, 0x724C3E, 0x875843, 0x95674E, 0x9F7E62},
                                          firing + scorchPerPixel * offset.x + 0.06F * cloudAt(own, 16, 107));
        ReliefPoint point{clay * brightness * (mottleAt(own, 0.045, 0.055) + 0.025F * creases),
                          (topPixels + 2) * shoulderAt(inset, 3.5) - 2 + glm::dot(tilt, offset) + 0.45F * creases -
                              2.2F * spall,
                          0.72F + 0.2F * firing + 0.04F * creases};
        dye(point, 0xA46C4C, 0.4F * spall);
        // Lime from the mortar leaves a pale bloom.
        const float bloom = cloudAt(pixel, 32, 108) + 0.5F * cloudAt(own, 2, 109) + shareBetween(5, 0, inset);
        dye(point, 0xB3A895, 0.5F * shareBetween(0.8, 3, bloom));
        addPits(point, own, 0.7);
        addGrime(point, pixel, 0.5);
        return point;
    });
}

void layAshlar(Relief& relief, const StoneOutline& outline, Dice& dice)
{
    const glm::vec3 hue = gradientAt({0x938D81, 0x9C9484, 0xA59A85}, dice.roll());
    const glm::vec3 tint = hue * dice.roll(0.94, 1.07);
    const float topPixels = dice.roll(5.5, 8);
    const glm::vec2 tilt = dice.offset(0.012);
    const float wear = dice.roll(0.4, 1.2);
    const glm::ivec2 ownNoise(dice.offset(fieldSide));
    layStone(relief, outline, 0.7, [&](glm::ivec2 pixel, glm::vec2 offset, float inset) {
        const glm::ivec2 own = pixel + ownNoise;
        const float bedding = cloudAt({own.x, own.y * 3}, 64, 110);
        const float hewing = facetAt(own, 111) + 0.35F * facetAt({own.x * 2 + own.y, own.y * 2 - own.x}, 133);
        const float spall = spallAt(own, 0.7F * inset, wear + 0.3F);
        ReliefPoint point{tint * (mottleAt(own, 0.04, 0.05) + 0.025F * bedding + 0.025F * hewing - 0.04F * spall),
                          (topPixels + 2) * shoulderAt(inset, 8 - 2 * std::min(hewing, 2.0F)) - 2 +
                              glm::dot(tilt, offset) + wear * (1.9F * hewing + 0.3F * bedding) +
                              0.2F * cloudAt(own, 4, 112) - 3 * spall,
                          0.76F + 0.05F * bedding + 0.15F * spall};
        dye(point, 0x96764E, 0.3F * shareBetween(0.5, 2.5, cloudAt(own, 32, 113)));
        dye(point, 0x565041, 0.3F * shareBetween(12, -4, inset + 5 * cloudAt(own, 16, 114)));
        addPits(point, own, 0.7F * wear);
        addHairlines(point, own, 0.4F * wear);
        addLichen(point, pixel, 0.75);
        addGrime(point, pixel, 0.3);
        return point;
    });
}

/// A board that runs down the whole relief, so that its two ends meet.
void layPlank(Relief& relief, const StoneOutline& outline, Dice& dice)
{
    const glm::vec3 hue = gradientAt({0x68503B, 0x79624A, 0x7E6C57}, dice.roll());
    const glm::vec3 tint = hue * dice.roll(0.88, 1.15);
    const float pithPixels = dice.roll(-50, 50);
    const float taper = dice.roll(0.03, 0.07);
    const float ringsPerPixel = dice.roll(0.1, 0.2);
    const glm::vec2 knot = dice.offset(0.7) * outline.reach;
    const float knotPixels = dice.roll(4, 9);
    const glm::ivec2 ownNoise(dice.offset(fieldSide));
    layStone(relief, outline, 0.25, [&](glm::ivec2 pixel, glm::vec2 offset, float inset) {
        const glm::ivec2 own = glm::ivec2(offset + outline.reach + 2.0F) + ownNoise;
        // The saw cut through the log's rings at a slant, and the rings swell around a knot.
        const float fromKnot = glm::length((offset - knot) * glm::vec2(1, 0.55)) / knotPixels;
        const float fromPith = glm::length(glm::vec2(offset.x - pithPixels, taper * (offset.y + 700)));
        const float ring = glm::fract(ringsPerPixel * (fromPith + 0.7F * cloudAt(own, 64, 115)) +
                                      4 / (1 + 0.3F * fromKnot * fromKnot));
        const float lateWood = std::min(ring * ring * 1.5F, (1 - ring) * 4);
        const float fibres = cloudAt({own.x * 11, own.y / 3}, 16, 116);
        const float split = shareBetween(2, 2.7, cloudAt({own.x * 13, own.y / 3}, 64, 117));
        const glm::vec2 fromNail(std::abs(offset.x) - 0.5F * outline.reach.x, std::abs(offset.y) - 492);
        ReliefPoint point{tint * (mottleAt(own, 0.015, 0.025) + 0.1F - 0.26F * lateWood + 0.045F * fibres),
                          5 * shoulderAt(inset, 3) + 0.35F * lateWood + 0.15F * fibres - 1.5F * split,
                          0.72F + 0.06F * fibres};
        dye(point, 0x8B857A, 0.45F * shareBetween(-0.5, 2.5, cloudAt({own.x * 4, own.y}, 64, 118)));
        dye(point, 0x37281C,
            std::max({(0.5F + 0.3F * lateWood) * shareBetween(1.6, 0.6, fromKnot + 0.15F * fibres), 0.6F * split,
                      0.3F * shareBetween(8, 0, inset), 0.4F * shareBetween(10, 0, glm::length(fromNail))}));
        dye(point, 0x2B2623, shareBetween(3, 2, glm::length(fromNail)));
        addGrime(point, pixel, 0.3);
        return point;
    });
}

/// A half-round tile whose lower end rests on the next tile. `archPixels` is negative for one that lies hollow side up.
void layRoofTile(Relief& relief, glm::vec2 centre, glm::vec2 sizePixels, float archPixels, Dice& dice)
{
    const glm::vec3 hue = gradientAt({0x825843, 0x976348, 0xA37151, 0xA98262}, dice.roll());
    const glm::vec3 tint = hue * dice.roll(0.9, 1.06) * (archPixels < 0 ? 0.72F : 1.0F);
    const float weathering = dice.roll(0.4, 0.9);
    const float skew = dice.roll(-0.02, 0.02);
    const glm::ivec2 ownNoise(dice.offset(fieldSide));
    forPixelsAround(centre, sizePixels / 2.0F + 4.0F, [&](glm::ivec2 pixel, glm::vec2 offset) {
        const glm::ivec2 own = pixel + ownNoise;
        const float down = offset.y / sizePixels.y + 0.5F;
        const float halfWidth = sizePixels.x * (0.42F + 0.08F * down);
        const float across = (offset.x + skew * offset.y) / halfWidth;
        const float arch = 1 - across * across;
        const float toEnd = sizePixels.y / 2 - offset.y - 0.35F * std::abs(archPixels) * (1 - arch);
        const float inset = std::min((1 - std::abs(across)) * halfWidth, toEnd + 0.4F * cloudAt(own, 16, 119));
        if (inset <= 0)
            return;
        ReliefPoint point{tint * (mottleAt(own, 0.035, 0.04) + 0.025F * cloudAt({own.x * 5, own.y}, 32, 120)),
                          archPixels * arch + 11 * down + 2 * shoulderAt(inset, 3) + 0.25F * cloudAt(own, 8, 121),
                          0.65F + 0.2F * weathering};
        dye(point, 0x423B31,
            0.7F * shareBetween(-0.5, 3.2, weathering * cloudAt(own, 16, 122) + 3.2F - 2.8F * arch - down));
        addLichen(point, own, weathering);
        addPits(point, own, 0.4);
        layPoint(relief, pixel, point, inset);
    });
}

} // namespace

Relief bricksRelief()
{
    constexpr int perCourse = 9;
    constexpr float jointPixels = 3.4;
    Relief relief = mortarBed(0xB0A692);
    Dice dice(123);
    bool isStaggered = false;
    for (const Stretch course : stretchesOf(26, 0.02, 0, dice)) {
        isStaggered = !isStaggered;
        const float start = (dice.roll(0, 0.16) + (isStaggered ? 0.5F : 0)) * fieldSide / perCourse;
        for (const Stretch brick : stretchesOf(perCourse, 0.05, start, dice)) {
            const glm::vec2 centre = glm::vec2(brick.middle, course.middle) + dice.offset(0.8);
            layBrick(relief, blockOutline(centre, glm::vec2(brick.length, course.length) - jointPixels, dice), dice);
        }
    }
    return relief;
}

Relief plasterRelief()
{
    return reliefFrom([](glm::ivec2 pixel) {
        // The trowel leaves smooth, slightly tilted planes over a sandy coat.
        const float strokes = facetAt(pixel + glm::ivec2(3 * cloudAt(pixel, 32, 124)), 125);
        const float sandy = shareBetween(0.2, 0.9, cloudAt(pixel, 32, 126) - 0.4F * strokes);
        const float sand = cloudAt(pixel, 2, 127);
        const float tone = 0.55F + 0.07F * cloudAt(pixel, 64, 128) + 0.025F * strokes - 0.03F * sandy;
        ReliefPoint point{gradientAt({0xBDB199, 0xDAD1BF}, tone) * mottleAt(pixel, 0.011, 0.025),
                          0.9F * strokes + 0.3F * cloudAt(pixel, 16, 129) + sandy * (0.16F * sand - 0.5F) +
                              0.06F * sand,
                          0.8F + 0.15F * sandy};
        addPits(point, pixel, 0.2);
        addHairlines(point, pixel, 0.1);
        addGrime(point, pixel, 0.08);
        return point;
    });
}

Relief stoneRelief()
{
    constexpr float jointPixels = 2;
    Relief relief = mortarBed(0x8B8372);
    Dice dice(130);
    for (const Stretch course : stretchesOf(7, 0.25, 0, dice)) {
        const int blocks = course.length > fieldSide / 7.0F ? 3 : 4;
        for (const Stretch block : stretchesOf(blocks, 0.35, dice.roll(0, fieldSide), dice)) {
            const glm::vec2 size = glm::vec2(block.length, course.length) - jointPixels;
            layAshlar(relief, blockOutline({block.middle, course.middle}, size, dice), dice);
        }
    }
    return relief;
}

Relief planksRelief()
{
    Relief relief(glm::ivec2(fieldSide), {hexColor(0x2A211A)});
    Dice dice(131);
    for (const Stretch plank : stretchesOf(12, 0.18, 0, dice)) {
        const glm::vec2 centre(plank.middle, dice.roll(0, fieldSide));
        layPlank(relief, blockOutline(centre, {plank.length - 0.5F, fieldSide}, dice), dice);
    }
    return relief;
}

Relief roofTilesRelief()
{
    Relief relief(glm::ivec2(fieldSide), {hexColor(0x2E2620), -20});
    Dice dice(132);
    for (const Stretch column : stretchesOf(10, 0.03, 0, dice)) {
        for (const Stretch tile : stretchesOf(6, 0.06, dice.roll(0, 16), dice)) {
            const glm::vec2 centre = glm::vec2(column.middle, tile.middle) + dice.offset(1.5);
            const glm::vec2 size(column.length, tile.length * 1.15F);
            layRoofTile(relief, centre + size * glm::vec2(0.5, 0.3), size * glm::vec2(0.6, 1), -12, dice);
            layRoofTile(relief, centre, size * glm::vec2(0.82, 1), 22, dice);
        }
    }
    return relief;
}

} // namespace daub
