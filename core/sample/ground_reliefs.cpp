#include "core/sample/ground_reliefs.h"

#include "core/sample/plants.h"
#include "core/sample/stones.h"
#include "core/sample/weathering.h"

namespace daub {

namespace {

ReliefPoint soilAt(glm::ivec2 pixel)
{
    const float clods = cloudAt(pixel, 16, 12);
    const float loose = shareBetween(-1, 1.2, cloudAt(pixel, 32, 13));
    const float crumbs = std::abs(cloudAt(pixel, 4, 14));
    const float dryness = 0.58F + 0.06F * cloudAt(pixel, 64, 15) + 0.03F * clods - 0.14F * loose + 0.1F * crumbs;
    return {gradientAt({0x594A3A, 0x776650, 0x94856D}, dryness) * mottleAt(pixel, 0.025, 0.07),
            0.8F * clods + (0.25F + 0.9F * loose) * crumbs, 0.82F + 0.15F * loose};
}

/// Strews up to `count` pebbles in drifts, wherever the relief is lower than `belowPixels`. Most of them are grit.
void strewPebbles(Relief& relief, int count, float largestRadiusPixels, float belowPixels, std::uint32_t seed)
{
    forRandomPlaces(count, seed, [&](glm::vec2 place, Dice& dice) {
        const glm::ivec2 pixel(place);
        const ReliefPoint& ground = tiledAt(relief, pixel);
        if (ground.heightPixels > belowPixels || cloudAt(pixel, 32, 13) < dice.roll(-2.5, 1.5))
            return;
        const glm::vec3 color = gradientAt({0x504C48, 0x7F766A, 0x8F7B62, 0xB0A795}, dice.roll());
        const glm::vec3 dusty = glm::mix(color, ground.color, std::min(dice.roll(0, 1.3), 1.0F));
        layPebble(relief, place, dice.rollLow(0.15F * largestRadiusPixels + 0.4F, largestRadiusPixels), dusty, dice);
    });
}

glm::vec3 grassColor(glm::ivec2 pixel, Dice& dice)
{
    const float patch = 0.06F * cloudAt(pixel, 64, 16) + 0.08F * cloudAt(pixel, 16, 17);
    if (dice.roll() < 0.07F + 0.4F * patch)
        return gradientAt({0x7C7040, 0xB0A470}, dice.roll());
    return gradientAt({0x506833, 0x667D3A, 0x7F8E47, 0x979B59}, dice.roll(0.1, 0.75) + patch);
}

/// Blades that fan out from one root.
void layTuft(Relief& relief, glm::vec2 root, Dice& dice)
{
    const glm::ivec2 pixel(root);
    const float vigour = glm::clamp(dice.roll(0.7, 1.3) + 0.18F * cloudAt(pixel, 16, 18), 0.4F, 1.8F);
    // Grass stands taller in clumps, which give a painted edge its ragged shape.
    const float clumpPixels = std::max(1 + 0.8F * cloudAt(pixel, 32, 89), 0.0F);
    const float combedRadians = 1.6F * cloudAt(pixel, 64, 19);
    for (int blade = 0; blade < 7; ++blade) {
        const glm::vec3 color = grassColor(pixel, dice);
        layStrand(relief, {.root = root + dice.offset(3),
                           .radians = combedRadians + dice.roll(-2.2, 2.2),
                           .bendRadians = dice.roll(-1.1, 1.1),
                           .lengthPixels = vigour * dice.roll(10, 30),
                           .widthsPixels = {dice.roll(1.4, 2.5), 0.6},
                           .heightsPixels = clumpPixels + vigour * glm::vec2{dice.roll(0.5, 2), dice.roll(2.5, 5)},
                           .rootColor = color * 0.72F,
                           .tipColor = color * 1.12F,
                           .roughness = dice.roll(0.6, 0.85)});
    }
}

/// A rosette of broad leaves, such as a plantain's.
void layWeed(Relief& relief, glm::vec2 root, Dice& dice)
{
    const float sizePixels = dice.rollLow(8, 24);
    for (int leaf = 0; leaf < 6; ++leaf) {
        const glm::vec3 color = gradientAt({0x485F2E, 0x5F7539}, dice.roll());
        layLeaf(relief,
                {.base = root,
                 .radians = 2.4F * float(leaf) + dice.roll(),
                 .lengthPixels = sizePixels * dice.roll(0.7, 1.1),
                 .heightPixels = 5.5,
                 .color = color,
                 .veinColor = color * 1.25F},
                dice);
    }
}

/// A thin mat of moss on humus, and the cushions that swell out of it.
Relief mossCushions()
{
    const auto lushnessAt = [](glm::ivec2 pixel) { return cloudAt(pixel, 32, 22) + 0.4F * cloudAt(pixel, 8, 20); };
    // Moss is deep green where it is shaded, and yellows where it dries out.
    const auto greenAt = [](glm::ivec2 pixel, float exposure) {
        const float drift = 0.11F * cloudAt(pixel, 64, 23) + 0.1F * cloudAt(pixel, 8, 25);
        return gradientAt({0x3B4929, 0x505E2F, 0x667035, 0x787B3F, 0x80774A}, exposure + drift);
    };
    Relief relief = reliefFrom([&](glm::ivec2 pixel) {
        const float cover = shareBetween(-1.6, -0.4, lushnessAt(pixel) + 0.6F * cloudAt(pixel, 2, 24));
        const glm::vec3 humus = hexColor(0x544C33) * mottleAt(pixel, 0.08, 0.16);
        return ReliefPoint{glm::mix(humus, greenAt(pixel, 0.47), cover), 1.2F * lushnessAt(pixel), 0.95};
    });
    forRandomPlaces(3000, 21, [&](glm::vec2 centre, Dice& dice) {
        const float lushness = lushnessAt(glm::ivec2(centre));
        if (lushness < dice.roll(-1, 1.2))
            return;
        const float radius = dice.rollLow(7, 30);
        const float exposure = dice.roll(0.36, 0.5);
        forPixelsAround(centre, glm::vec2(radius * 1.2F), [&](glm::ivec2 pixel, glm::vec2 offset) {
            const float dome = 1 - glm::dot(offset, offset) / (radius * radius) + 0.2F * cloudAt(pixel, 8, 24);
            const float height = 1.2F * lushness - 1 + 0.26F * radius * dome;
            if (dome > 0 && height > tiledAt(relief, pixel).heightPixels)
                layPoint(relief, pixel, {greenAt(pixel, exposure + 0.13F * dome), height, 0.95}, 3 * dome);
        });
    });
    return relief;
}

void layCobble(Relief& relief, const StoneOutline& outline, Dice& dice)
{
    const glm::vec3 hue = gradientAt({0x6D6D6C, 0x787671, 0x7F7A70, 0x867D6D, 0x7F7265}, dice.roll());
    const glm::vec3 tint = hue * dice.roll(0.82, 1.18);
    const float sizePixels = std::min(outline.reach.x, outline.reach.y);
    const float topPixels = dice.roll(5, 10) + 0.14F * sizePixels;
    const float shoulderPixels = sizePixels * dice.roll(0.3, 0.75);
    const glm::vec2 tilt = dice.offset(0.13);
    const float cragginess = dice.roll(0.6, 2);
    const float speckle = dice.rollLow(0.03, 0.11);
    const float banding = dice.rollLow(0, 0.08);
    const float weathering = dice.roll();
    const glm::ivec2 ownNoise(dice.offset(fieldSide));
    const glm::vec2 acrossBands = unitVectorAt(dice.radians());
    layStone(relief, outline, 0.6, [&](glm::ivec2 pixel, glm::vec2 offset, float inset) {
        const glm::ivec2 own = pixel + ownNoise;
        const float lumps = cloudAt(own, 16, 26);
        const float facets = facetAt({own.x + own.y, own.y - own.x}, 27);
        const float shoulder = shoulderAt(inset * (1 + 0.12F * cragginess * facets), shoulderPixels);
        const float band = cloudAt({int(glm::dot(offset, acrossBands) + 1.5F * lumps), ownNoise.y}, 4, 28);
        ReliefPoint point{tint * (mottleAt(own, 0.06, speckle) + banding * band + 0.035F * facets + 0.03F * lumps),
                          (topPixels + glm::dot(tilt, offset)) * shoulder +
                              cragginess * (facets + 0.3F * lumps + 0.15F * cloudAt(own, 4, 85)) - 2,
                          0.9F - 0.35F * shoulder + 0.08F * cragginess + 0.04F * lumps};
        dye(point, 0x86694A, 0.3F * shareBetween(0.5, 2.2, cloudAt(own, 16, 29)));
        addPits(point, own, weathering);
        addHairlines(point, own, weathering);
        addLichen(point, own, 0.9F * weathering);
        const float dirt =
            shareBetween(8, 1, point.heightPixels + 1.5F * cloudAt(pixel, 16, 30) + cloudAt(pixel, 2, 86));
        dye(point, 0x574E40, 0.7F * dirt);
        return point;
    });
}

/// A tilted, fractured plate of bedrock. Its colour is a grey that says how pale it is.
void laySlab(Relief& relief, glm::vec2 centre, Dice& dice)
{
    StoneOutline outline = shardOutline(centre, dice.roll(60, 135), dice);
    outline.rounding = 4;
    // Two sides follow the bedding, which is the same all over the rock.
    for (const float radians : {1.3F, 4.44F})
        outline.sides.push_back({unitVectorAt(radians + dice.roll(-0.12, 0.12)), dice.roll(35, 85)});
    outline.reach.y = std::min(outline.reach.y, 95 + 0.3F * outline.reach.x);
    const glm::vec3 paleness(dice.roll(0.38, 0.62));
    const float topPixels = dice.roll(0, 14);
    const glm::vec2 tilt = dice.offset(1) * glm::vec2(0.12, 0.28);
    const float bevel = dice.roll(0.45, 1.4);
    const glm::ivec2 ownNoise(dice.offset(fieldSide));
    layStone(relief, outline, 0.9, [&](glm::ivec2 pixel, glm::vec2 offset, float inset) {
        const float facets = facetAt(pixel + ownNoise, 67);
        const float fromEdge = inset + 5 * facets - 18;
        const float height = topPixels + glm::dot(tilt, offset) + 3.6F * facets + bevel * std::min(fromEdge, 0.0F);
        return ReliefPoint{paleness + 0.045F * facets + 0.16F * shareBetween(5, 0, std::abs(fromEdge)), height};
    });
}

/// Grows up to `count` short shoots of moss, wherever the relief is green.
void strewShoots(Relief& relief, int count, std::uint32_t seed)
{
    // All shoots are planned before any is laid, so that none grows on another.
    std::vector<Strand> shoots;
    forRandomPlaces(count, seed, [&](glm::vec2 place, Dice& dice) {
        const ReliefPoint& ground = tiledAt(relief, glm::ivec2(place));
        if (ground.color.g < 0.9F * ground.color.r || ground.color.b > 0.68F * ground.color.g)
            return;
        const glm::vec3 tip = ground.color * glm::mix(glm::vec3(0.85), glm::vec3(1.7, 1.68, 1.65), dice.roll());
        shoots.push_back({.root = place,
                          .radians = dice.radians(),
                          .lengthPixels = dice.rollLow(2, 7),
                          .widthsPixels = {1.3, 0.9},
                          .heightsPixels = ground.heightPixels + glm::vec2(0, dice.roll(0.6, 2.2)),
                          .rootColor = ground.color,
                          .tipColor = tip,
                          .roughness = 0.88});
    });
    for (const Strand& shoot : shoots)
        layStrand(relief, shoot);
}

} // namespace

Relief grassRelief()
{
    Relief relief = reliefFrom([](glm::ivec2 pixel) {
        const glm::vec3 thatch = gradientAt({0x3E5027, 0x585231}, 0.4F + 0.3F * cloudAt(pixel, 16, 31));
        return ReliefPoint{thatch * mottleAt(pixel, 0.04, 0.18), 0.3F * cloudAt(pixel, 2, 32), 0.95};
    });
    strewLitter(relief, 0.3, 33);
    forRandomPlaces(70, 36, [&](glm::vec2 place, Dice& dice) { layWeed(relief, place, dice); });
    forRandomPlaces(7500, 37, [&](glm::vec2 place, Dice& dice) { layTuft(relief, place, dice); });
    return relief;
}

Relief mossRelief()
{
    Relief relief = mossCushions();
    strewShoots(relief, 130000, 38);
    strewLitter(relief, 1.8, 39);
    return relief;
}

Relief cobblesRelief()
{
    Relief relief = reliefFrom([](glm::ivec2 pixel) {
        ReliefPoint joint = soilAt(pixel);
        joint.color = glm::mix(joint.color, glm::vec3(joint.color.g), 0.3F) * (0.88F + 0.08F * cloudAt(pixel, 64, 42));
        joint.heightPixels = 0.6F * joint.heightPixels + 1.3F * cloudAt(pixel, 64, 42);
        dye(joint, 0x464D2A, shareBetween(0.3, 1.3, cloudAt(pixel, 32, 43) + 0.4F * cloudAt(pixel, 2, 44)));
        return joint;
    });
    Dice dice(45);
    for (const StoneOutline& outline : packedOutlines(250, 46))
        layCobble(relief, outline, dice);
    strewPebbles(relief, 7000, 9, 1.5, 48);
    strewPebbles(relief, 50000, 2.6, 3, 49);
    strewShoots(relief, 60000, 50);
    return relief;
}

Relief sandRelief()
{
    Relief relief = reliefFrom([](glm::ivec2 pixel) {
        const glm::vec2 uv = glm::vec2(pixel) / float(fieldSide);
        const float phase =
            glm::fract(uv.y * 22 + uv.x * 5 + 0.45F * swellAt(pixel, 51) + 0.07F * cloudAt(pixel, 32, 52));
        // The wind makes each ripple steeper on its lee side.
        const float ripple = glm::smoothstep(0.0F, 1.0F, std::min(phase / 0.68F, (1 - phase) / 0.32F)) - 0.5F;
        const float windswept = shareBetween(-1.8, 1.6, cloudAt(pixel, 64, 53));
        const float scuffs = cloudAt(pixel, 16, 54);
        const float paleness = 0.5F + 0.08F * cloudAt(pixel, 32, 55) + 0.2F * ripple * windswept + 0.02F * scuffs;
        return ReliefPoint{gradientAt({0x9C8A6C, 0xC0B092}, paleness) * mottleAt(pixel, 0.012, 0.06),
                           2 * swellAt(pixel, 88) + 3.6F * ripple * windswept + (0.55F - 0.42F * windswept) * scuffs +
                               0.12F * cloudAt(pixel, 1, 56),
                           0.88F + 0.05F * cloudAt(pixel, 2, 57)};
    });
    strewPebbles(relief, 14000, 2.4, 2, 58);
    strewPebbles(relief, 500, 5, 1, 59);
    return relief;
}

Relief earthRelief()
{
    Relief relief = reliefFrom(soilAt);
    strewPebbles(relief, 30000, 3.4, 3, 60);
    strewPebbles(relief, 1500, 10, 2, 61);
    strewLitter(relief, 1.2, 62);
    return relief;
}

Relief rockRelief()
{
    // Slabs overlap deeply, so they are laid bare, and only what shows of them is weathered.
    Relief relief(glm::ivec2(fieldSide), {.color = glm::vec3(0.4), .heightPixels = -10});
    forRandomPlaces(90, 65, [&](glm::vec2 centre, Dice& dice) { laySlab(relief, centre, dice); });
    return reliefFrom([&](glm::ivec2 pixel) {
        const ReliefPoint& slab = tiledAt(relief, pixel);
        const float chips = facetAt({pixel.x * 2 + pixel.y, pixel.y * 3 - pixel.x}, 71);
        const float layers = cloudAt({pixel.x, pixel.y * 4 + pixel.x + int(5 * slab.heightPixels)}, 32, 72);
        const float tone = slab.color.r + 0.08F * cloudAt(pixel, 64, 73) + 0.06F * layers + 0.05F * chips;
        ReliefPoint point{gradientAt({0x4A4742, 0x6F6A61, 0x979185}, tone) * mottleAt(pixel, 0.055, 0.06),
                          slab.heightPixels + 0.8F * chips + 0.4F * layers + 0.25F * cloudAt(pixel, 4, 74),
                          0.75F + 0.07F * cloudAt(pixel, 8, 75)};
        dye(point, 0x75614A, 0.35F * shareBetween(0.3, 2.2, cloudAt(pixel, 64, 76) + 0.4F * cloudAt(pixel, 2, 69)));
        addGrime(point, pixel, 0.7);
        addPits(point, pixel, 0.5);
        addHairlines(point, pixel, 0.5);
        addLichen(point, pixel, 0.85);
        return point;
    });
}

Relief snowRelief()
{
    return reliefFrom([](glm::ivec2 pixel) {
        const float drifts = swellAt(pixel, 78);
        const float crust = shareBetween(-0.5, 1.5, cloudAt(pixel, 64, 79));
        const float crystals = cloudAt(pixel, 1, 80);
        return ReliefPoint{gradientAt({0xD3D9E1, 0xE9ECF0}, 0.6F + 0.07F * drifts + 0.15F * crystals),
                           4.5F * drifts + cloudAt(pixel, 32, 87) + 0.18F * crust * cloudAt(pixel, 4, 81),
                           0.75F - 0.15F * crust - 0.4F * shareBetween(1.6, 2, crystals)};
    });
}

} // namespace daub
