#include "core/sample/natural_decals.h"

#include "core/sample/plants.h"
#include "core/sample/relief_maps.h"

namespace daub {

namespace {

constexpr float downRadians = std::numbers::pi_v<float> / 2;
constexpr glm::vec2 decalMiddle(fieldSide / 2.0F);

Relief transparentRelief()
{
    return Relief(glm::ivec2(fieldSide), {.opacity = 0});
}

/// Whether `place` is so far from the edges that nothing laid there wraps around.
bool isClearOfEdges(glm::vec2 place)
{
    constexpr float marginPixels = 64;
    return glm::all(glm::lessThan(glm::abs(place - decalMiddle), decalMiddle - marginPixels));
}

/// A leaf on its stalk. `maturity` is 0 at the tip of a vine, where leaves are small and pale, and 1 far from it.
void layIvyLeaf(Relief& relief, glm::vec2 joint, float stalkRadians, float maturity, Dice& dice)
{
    const float heightPixels = 6 + maturity * dice.roll(1, 22);
    const glm::vec2 base = layStrand(relief, {.root = joint,
                                              .radians = stalkRadians,
                                              .bendRadians = dice.roll(-0.7, 0.7),
                                              .lengthPixels = 5 + maturity * dice.roll(6, 22),
                                              .widthsPixels = {1.3, 1},
                                              .heightsPixels = {3, heightPixels - 2},
                                              .rootColor = hexColor(0x5A4A30),
                                              .tipColor = hexColor(0x6C7640)});
    const bool isWithered = dice.roll() < 0.018F;
    const float youth = dice.roll(0, 0.55) + 0.5F * (1 - maturity) + 0.08F * cloudAt(glm::ivec2(joint), 64, 140);
    const glm::vec3 color = isWithered ? gradientAt({0x5E5034, 0x868446}, youth)
                                       : gradientAt({0x31432A, 0x485D33, 0x63773E, 0x899858}, youth);
    layLeaf(relief,
            {.kind = LeafKind::Ivy,
             .base = base,
             .radians = glm::mix(downRadians, stalkRadians, 0.35F) + dice.roll(-0.6, 0.6),
             .lengthPixels = 10 + maturity * dice.roll(6, 27),
             .heightPixels = heightPixels,
             .color = color,
             .veinColor = glm::mix(color, hexColor(0xB5C29A), 0.55F),
             .decay = isWithered ? 0.8F : 0.1F},
            dice);
}

/// A vine with a leaf at each joint, on alternate sides. It wanders, forks and sags.
void layVine(Relief& relief, glm::vec2 root, float radians, int joints, Dice& dice)
{
    for (int left = joints; left > 0 && isClearOfEdges(root); --left) {
        const float side = left % 2 == 0 ? 1 : -1;
        layIvyLeaf(relief, root, radians + side * dice.roll(0.7, 1.5), shareBetween(0, 12, float(left)), dice);
        if (left > 7 && dice.roll() < 0.11F)
            layVine(relief, root, radians + side * dice.roll(0.5, 1.1), std::min(left / 2, 13), dice);
        const glm::vec3 bark = gradientAt({0x66603A, 0x5A4733, 0x6E6252}, float(left) / 30);
        const float bendRadians = dice.roll(-0.45, 0.45) + 0.16F * (downRadians - radians);
        root = layStrand(relief, {.root = root,
                                  .radians = radians,
                                  .bendRadians = bendRadians,
                                  .lengthPixels = dice.roll(14, 23),
                                  .widthsPixels = glm::vec2(1.3F + 0.07F * float(left)),
                                  .heightsPixels = glm::vec2(2),
                                  .rootColor = bark,
                                  .tipColor = bark * 0.8F});
        radians += bendRadians;
    }
}

/// A jagged line that forks, and narrows from `widthPixels` to nothing. Flakes have come off its edges.
void layCrack(Relief& relief, glm::vec2 from, float radians, float widthPixels, Dice& dice)
{
    float veerRadians = 0;
    while (widthPixels > 0.4F && isClearOfEdges(from)) {
        veerRadians = 0.6F * veerRadians + dice.roll(-0.8, 0.8);
        const float gapPixels = widthPixels * dice.roll(0.5, 1.3);
        const glm::vec2 flakeCentre = from + dice.offset(widthPixels);
        const float flakePixels = widthPixels * dice.rollLow(1, 4);
        forPixelsAround(flakeCentre, glm::vec2(flakePixels * 1.6F), [&](glm::ivec2 pixel, glm::vec2 offset) {
            const float inset = flakePixels * (1 + 0.25F * cloudAt(pixel, 8, 141)) - glm::length(offset);
            const float opacity = 0.36F + 0.08F * cloudAt(pixel, 2, 142);
            if (inset > 0)
                layPoint(relief, pixel,
                         {.color = hexColor(0x6A5F50) * opacity, .heightPixels = 0.2, .opacity = opacity}, inset);
        });
        from = layStrand(relief, {.root = from,
                                  .radians = radians + veerRadians,
                                  .lengthPixels = dice.roll(4, 14),
                                  .widthsPixels = glm::vec2(gapPixels),
                                  .heightsPixels = glm::vec2(0.3),
                                  .rootColor = hexColor(0x2B251F),
                                  .tipColor = hexColor(0x3A322A)});
        widthPixels = widthPixels * 0.98F - 0.025F;
        if (dice.roll() < 0.08F)
            layCrack(relief, from, radians + dice.roll(-1.3, 1.3), widthPixels * 0.55F, dice);
    }
}

} // namespace

ColorBitmap ivyDecal()
{
    constexpr int vines = 27;
    Relief relief = transparentRelief();
    Dice dice(143);
    for (int vine = 0; vine < vines; ++vine) {
        const float across = 2 * (float(vine) + 0.5F) / vines - 1;
        const glm::vec2 root(decalMiddle.x + 370 * across, dice.rollLow(66, 150) + 50 * across * across);
        const int joints = int(10 + dice.roll(4, 44) * (1 - across * across));
        layVine(relief, root, downRadians - across * 0.4F + dice.roll(-1.1, 1.1), joints, dice);
    }
    return decalOfRelief(relief, {0.15, -0.8});
}

ColorBitmap leavesDecal()
{
    Relief relief = transparentRelief();
    Dice dice(144);
    // The wind has gathered most of them near the middle.
    const auto randomPlace = [&] {
        const float distance = dice.roll(0.1, 1);
        return decalMiddle + unitVectorAt(dice.radians()) * (distance * 425);
    };
    for (int twig = 0; twig < 9; ++twig) {
        const glm::vec2 root = glm::mix(decalMiddle, randomPlace(), 0.8F);
        layTwig(relief, root, dice.roll(50, 130), dice);
    }
    for (int leaf = 0; leaf < 340; ++leaf) {
        const glm::vec2 base = randomPlace();
        const glm::vec3 color = gradientAt({0x5C4835, 0x7A583B, 0x916641, 0x9A8058, 0xA9925A}, dice.roll());
        const bool isScrap = leaf < 180;
        layFallenLeaf(relief, base, 0, isScrap ? dice.roll(6, 20) : dice.roll(28, 58), color, dice);
    }
    return decalOfRelief(relief, {0, 0});
}

ColorBitmap crackDecal()
{
    Relief relief = transparentRelief();
    Dice dice(145);
    for (const float radians : {-1.2F, 1.4F, 3.1F})
        layCrack(relief, decalMiddle, radians, dice.roll(4, 5.5), dice);
    return decalOfRelief(relief, {0, 0});
}

ColorBitmap stainDecal()
{
    constexpr int side = fieldSide / 2;
    ColorBitmap stain(glm::ivec2{side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 uv = glm::vec2(x, y) / float(side);
            const float runs = cloudAt({x, y / 24}, 16, 146) + 0.5F * cloudAt({x * 2, y / 12}, 8, 147);
            const float reach = glm::clamp(0.6F + 0.17F * runs, 0.1F, 1.0F);
            const float grain = 1 + 0.08F * cloudAt({x, y / 3}, 4, 148) + 0.08F * cloudAt({x, y}, 1, 149);
            const float strength = glm::smoothstep(0.0F, 0.04F, uv.y) * shareBetween(reach, 0, uv.y) *
                                   (1 - glm::smoothstep(0.2F, 0.5F, std::abs(uv.x - 0.5F)));
            const glm::vec3 color = gradientAt({0x57472C, 0x3A3524}, strength);
            stain.at(x, y) = encode(glm::vec4(color, 0.8F * strength * grain), Encoding::Linear);
        }
    }
    return stain;
}

} // namespace daub
