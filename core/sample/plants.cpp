#include "core/sample/plants.h"

namespace daub {

namespace {

/// One half of a symmetrical leaf.
struct LeafShape {
    /// The distance from the base to the edge, in leaf lengths, at every 10° from the tip.
    std::array<float, 19> radii;
    /// The directions of the main veins beside the midrib, or zeros for a leaf that has none.
    std::array<glm::vec2, 2> veins;
};

/// In the order of LeafKind.
constexpr std::array<LeafShape, 3> leafShapes{
    {{{1, 0.84, 0.69, 0.57, 0.55, 0.63, 0.71, 0.63, 0.53, 0.48, 0.48, 0.49, 0.49, 0.46, 0.42, 0.36, 0.27, 0.14, 0.03},
      {{{0.5, 0.87}, {-0.5, 0.87}}}},
     {{1, 0.78, 0.76, 0.48, 0.74, 0.9, 0.7, 0.64, 0.4, 0.5, 0.6, 0.44, 0.38, 0.26, 0.2, 0.14, 0.1, 0.06, 0.02},
      {{{0.64, 0.77}, {-0.17, 0.98}}}},
     {{1, 0.87, 0.73, 0.58, 0.44, 0.32, 0.22, 0.14, 0.08, 0.04, 0.02, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01},
      {}}}};

/// How far inside the leaf's edge `point` is. Both are in leaf lengths, with the base at 0 and the tip at (1, 0).
float insetInLeaf(const LeafShape& shape, glm::vec2 point)
{
    constexpr float stepRadians = glm::radians(10.0F);
    const float place = std::min(std::atan2(std::abs(point.y), point.x) / stepRadians, 17.999F);
    const int step = int(place);
    const float change = shape.radii[step + 1] - shape.radii[step];
    const float radius = shape.radii[step] + change * (place - float(step));
    return (radius - glm::length(point)) * radius / glm::length(glm::vec2(radius, change / stepRadians));
}

/// How far `point` is along the nearest main vein, and how far beside it.
glm::vec2 placeByVein(const LeafShape& shape, glm::vec2 point)
{
    point.y = std::abs(point.y);
    glm::vec2 nearest = point;
    for (const glm::vec2 vein : shape.veins)
        if (const float along = glm::dot(point, vein); along > std::max(nearest.x, 0.0F))
            nearest = {along, std::abs(point.x * vein.y - point.y * vein.x)};
    return nearest;
}

float heightUnder(const Relief& relief, glm::vec2 place)
{
    return tiledAt(relief, glm::ivec2(place)).heightPixels;
}

} // namespace

glm::vec2 layStrand(Relief& relief, const Strand& strand)
{
    const int pieces = 1 + int(strand.lengthPixels / 7);
    const float piecePixels = strand.lengthPixels / float(pieces);
    glm::vec2 from = strand.root;
    for (int piece = 0; piece < pieces; ++piece) {
        const float middle = (float(piece) + 0.5F) / float(pieces);
        const glm::vec2 direction = unitVectorAt(strand.radians + strand.bendRadians * middle);
        const glm::vec2 half = direction * (piecePixels / 2);
        const float reach = glm::mix(strand.widthsPixels.x, strand.widthsPixels.y, middle) / 2 + 0.5F;
        forPixelsAround(from + half, glm::abs(half) + reach, [&](glm::ivec2 pixel, glm::vec2 offset) {
            const float along = glm::clamp(glm::dot(offset, direction), -piecePixels / 2, piecePixels / 2);
            const float aside = glm::length(offset - direction * along);
            if (aside >= reach)
                return;
            const float share = middle + along / strand.lengthPixels;
            const float back = 0.5F * (reach - aside * aside / reach);
            layPoint(relief, pixel,
                     {glm::mix(strand.rootColor, strand.tipColor, share),
                      glm::mix(strand.heightsPixels.x, strand.heightsPixels.y, share) + back, strand.roughness},
                     reach - aside);
        });
        from += 2.0F * half;
    }
    return from;
}

void layLeaf(Relief& relief, const PlantLeaf& leaf, Dice& dice)
{
    LeafShape shape = leafShapes[std::size_t(leaf.kind)];
    const glm::vec2 forwards = unitVectorAt(leaf.radians);
    const glm::vec2 sideways = glm::vec2(-forwards.y, forwards.x) * dice.roll(0.95, 1.5);
    const glm::vec2 tilt = dice.offset(0.42);
    const float fold = dice.roll(-0.15, 0.35);
    // Leaves of one kind differ in how deeply they are lobed.
    const float fullness = dice.roll(0, 0.7);
    for (std::size_t step = 1; step + 1 < shape.radii.size(); ++step) {
        const float chord = (shape.radii[step - 1] + shape.radii[step + 1]) / 2;
        shape.radii[step] += fullness * std::max(chord - shape.radii[step], 0.0F);
    }
    const float curve = dice.roll(-0.2, 0.2);
    const glm::ivec2 ownNoise(dice.offset(fieldSide));
    const glm::vec2 toMiddle = forwards * (0.3F * leaf.lengthPixels);
    const float reach = 0.85F * leaf.lengthPixels;
    forPixelsAround(leaf.base + toMiddle, glm::vec2(reach), [&](glm::ivec2 pixel, glm::vec2 offset) {
        if (glm::length(offset) > reach)
            return;
        glm::vec2 point = (offset + toMiddle) * glm::mat2(forwards, sideways) / leaf.lengthPixels;
        point.y += curve * point.x * point.x;
        const float blotch = cloudAt(pixel + ownNoise, 8, 10);
        const float inset = insetInLeaf(shape, point) * leaf.lengthPixels - leaf.decay * std::max(blotch, 0.0F) + 0.5F;
        if (inset <= 0)
            return;
        const glm::vec2 byVein = placeByVein(shape, point);
        const float mainVein = shareBetween(1.2F - 0.7F * byVein.x, 0, byVein.y * leaf.lengthPixels);
        const float betweenSideVeins = std::abs(glm::fract((byVein.x - byVein.y) * 6) - 0.5F);
        const float vein = std::max(0.8F * mainVein, 0.28F * shareBetween(0.2, 0, betweenSideVeins));
        const float rim = shareBetween(2, 0.5, inset);
        const glm::vec3 color = leaf.color * (1 - (0.05F + 0.1F * leaf.decay) * blotch);
        const float bulge = fold * std::abs(point.y) + 0.3F * byVein.y * (1 - 2.5F * byVein.y) -
                            0.15F * glm::dot(point, point) + glm::dot(tilt, point);
        const float height = leaf.heightPixels + bulge * leaf.lengthPixels + 0.4F * leaf.decay * blotch;
        layPoint(relief, pixel,
                 {glm::mix(color, leaf.veinColor, std::max(vein, 0.2F * rim)), height, 0.55F + 0.35F * leaf.decay},
                 inset);
    });
}

void layTwig(Relief& relief, glm::vec2 root, float lengthPixels, Dice& dice)
{
    const glm::vec3 color = gradientAt({0x3A2E24, 0x65533F, 0x968870}, dice.roll());
    Strand piece{.root = root,
                 .radians = dice.radians(),
                 .lengthPixels = lengthPixels / 4,
                 .widthsPixels = glm::vec2(0.9F + lengthPixels / 40),
                 .heightsPixels = glm::vec2(heightUnder(relief, root) + 1),
                 .rootColor = color,
                 .tipColor = color * 0.85F};
    for (int joint = 0; joint < 4; ++joint) {
        piece.root = layStrand(relief, piece);
        piece.widthsPixels *= 0.85F;
        if (dice.roll() < 0.35F) {
            Strand fork = piece;
            fork.radians += dice.roll(-1, 1);
            layStrand(relief, fork);
        }
        piece.radians += dice.roll(-0.4, 0.4);
    }
}

void layFallenLeaf(Relief& relief, glm::vec2 base, float groundPixels, float lengthPixels, glm::vec3 color, Dice& dice)
{
    const PlantLeaf leaf{.kind = dice.roll() < 0.35F ? LeafKind::Maple : LeafKind::Beech,
                         .base = base,
                         .radians = dice.radians(),
                         .lengthPixels = lengthPixels,
                         .heightPixels = groundPixels + dice.roll(0.18, 0.3) * lengthPixels,
                         .color = color,
                         .veinColor = color * dice.roll(0.5, 0.8),
                         .decay = dice.roll(0.3, 1)};
    layLeaf(relief, leaf, dice);
    layStrand(relief, {.root = base,
                       .radians = leaf.radians + std::numbers::pi_v<float>,
                       .bendRadians = dice.roll(-0.8, 0.8),
                       .lengthPixels = 0.3F * lengthPixels,
                       .heightsPixels = glm::vec2(leaf.heightPixels) * glm::vec2(1, 0.5),
                       .rootColor = leaf.veinColor,
                       .tipColor = leaf.veinColor});
}

void strewLitter(Relief& relief, float amount, std::uint32_t seed)
{
    forRandomPlaces(int(2500 * amount), seed, [&](glm::vec2 place, Dice& dice) {
        if (cloudAt(glm::ivec2(place), 32, 11) < dice.roll(-1.5, 2))
            return;
        const glm::vec3 color = gradientAt({0x433324, 0x7A6242, 0xA8966C}, dice.roll());
        layStrand(relief, {.root = place,
                           .radians = dice.radians(),
                           .bendRadians = dice.roll(-0.7, 0.7),
                           .lengthPixels = dice.rollLow(5, 28),
                           .widthsPixels = {dice.rollLow(0.8, 2.2), 0.7},
                           .heightsPixels = glm::vec2(heightUnder(relief, place) + 0.9F),
                           .rootColor = color,
                           .tipColor = color});
    });
    forRandomPlaces(int(50 * amount), seed + 1,
                    [&](glm::vec2 place, Dice& dice) { layTwig(relief, place, dice.rollLow(22, 80), dice); });
    forRandomPlaces(int(60 * amount), seed + 2, [&](glm::vec2 place, Dice& dice) {
        const glm::vec3 color = gradientAt({0x4C3D2C, 0x6E583C, 0x8F7C56}, dice.roll());
        layFallenLeaf(relief, place, heightUnder(relief, place) - 1, dice.rollLow(9, 22), color, dice);
    });
}

} // namespace daub
