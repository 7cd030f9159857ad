#include "core/sample/builtin_textures.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/image/color.h"
#include "core/sample/noise.h"

#include <QImage>
#include <QLineF>
#include <QPainter>

#include <numbers>

namespace daub {

namespace {

constexpr int side = 512;

/// A point of a texture. Its colour is sRGB, and its height in pixels gives it light and shade.
struct Relief {
    glm::vec3 color{};
    float height = 0;
};

constexpr glm::vec3 rgb(int code)
{
    return glm::vec3(code >> 16, (code >> 8) & 255, code & 255) / 255.0F;
}

glm::vec3 between(int from, int to, float share)
{
    return glm::mix(rgb(from), rgb(to), glm::clamp(share, 0.0F, 1.0F));
}

/// 0 in a joint that is `width` wide, rising to 1 over `bevel`. Both are in pixels.
float aboveJoint(const Cell& cell, float width, float bevel)
{
    return glm::smoothstep(0.0F, bevel, cell.inset * side - width / 2);
}

/// `uv`, moved about by up to `pixels`, so that straight lines look made by hand.
glm::vec2 wobbled(glm::vec2 uv, int cells, float pixels)
{
    return uv + glm::vec2(noise(uv, cells, 3, 90), noise(uv, cells, 3, 91)) * pixels / float(side);
}

Bitmap<Relief> drawn(Relief (*reliefAt)(glm::vec2))
{
    Bitmap<Relief> relief({side, side});
    parallelFor(side, [&](std::size_t y) {
        for (int x = 0; x < side; ++x)
            relief.at(x, int(y)) = reliefAt((glm::vec2(x, y) + 0.5F) / float(side));
    });
    return relief;
}

/// Makes a layer's maps from a relief. `roughness.x` is for the hollows, and `roughness.y` for the worn tops.
Layer materialFrom(const QString& name, const Bitmap<Relief>& relief, glm::vec2 roughness)
{
    const auto [lowest, highest] = std::ranges::minmax(relief.pixels(), {}, &Relief::height);
    ColorBitmap colors({side, side});
    ColorBitmap normals({side, side});
    ColorBitmap finishes({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto rise = [&](int dx, int dy) {
                return relief.at((x + dx) % side, (y + dy) % side).height -
                       relief.at((x + side - dx) % side, (y + side - dy) % side).height;
            };
            // A little light from above stays in the colour, for the courtyard's own walls, which have no normal map.
            const float light = 1 + glm::clamp(0.025F * rise(1, 0) + 0.06F * rise(0, 1), -0.2F, 0.12F);
            const float height = (relief.at(x, y).height - lowest.height) / (highest.height - lowest.height);
            const glm::vec3 normal = glm::normalize(glm::vec3(-rise(1, 0), rise(0, 1), 1.6F));
            colors.at(x, y) = encode(glm::vec4(relief.at(x, y).color * light, 1), Encoding::Linear);
            normals.at(x, y) = encode(glm::vec4(normal * 0.5F + 0.5F, 1), Encoding::Linear);
            finishes.at(x, y) = encode({height, glm::mix(roughness.x, roughness.y, height), 0, 1}, Encoding::Linear);
        }
    }
    const TexturePtr finish = makeTexture(Tr::tr("%1, height and roughness").arg(name), std::move(finishes));
    return {.name = name,
            .texture = makeTexture(name, std::move(colors)),
            .roughness = 1,
            .normalMap = makeTexture(Tr::tr("%1, normal").arg(name), std::move(normals)),
            .roughnessMap = {finish, 1},
            .heightMap = {finish, 0}};
}

/// Still, muddy water, which lies level at half height.
Layer puddle()
{
    const auto plain = [](const QString& name, Rgba8 color) { return makeTexture(name, ColorBitmap({4, 4}, color)); };
    const QString name = Tr::tr("Puddle");
    return {.name = name,
            .texture = plain(name, {58, 54, 46, 240}),
            .roughness = 0.04,
            .normalMap = plain(Tr::tr("%1, normal").arg(name), {128, 128, 255, 255}),
            .heightMap = {plain(Tr::tr("%1, height").arg(name), {128, 128, 128, 255})}};
}

Relief turf(glm::vec2 uv)
{
    return {between(0x3B5523, 0x56702C, 0.5F + noise(uv, 5, 3, 1))};
}

Bitmap<Relief> grass()
{
    Bitmap<Relief> relief = drawn(turf);
    ColorBitmap ground({side, side});
    std::ranges::transform(relief.pixels(), ground.row(0),
                           [](const Relief& point) { return encode(glm::vec4(point.color, 1), Encoding::Linear); });
    QImage image = asQImage(ground).convertToFormat(QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    constexpr int blades = 11000;
    for (int blade = 0; blade < blades; ++blade) {
        const auto random = [&](int which) { return randomAt({blade, which}, 2); };
        const glm::vec2 root(random(0), random(1));
        const float angle = noise(root, 7, 2, 3) * 3 + random(2) * 2.4F;
        const glm::vec2 along = glm::vec2(std::cos(angle), std::sin(angle)) * (7 + 9 * random(3));
        const float dryness = 0.25F + noise(root, 4, 3, 4) * 0.4F + random(4) * 0.4F;
        const glm::vec3 color = between(0x5C8A33, 0xA3AE50, dryness) * (0.72F + 0.33F * float(blade) / blades);
        painter.setPen(QPen(QColor::fromRgbF(color.r, color.g, color.b), 1.5));
        // A blade that crosses an edge comes back in on the other side.
        for (const int x : {0, root.x < 0.5F ? side : -side})
            for (const int y : {0, root.y < 0.5F ? side : -side})
                painter.drawLine(QLineF(0, 0, along.x, along.y).translated(root.x * side + x, root.y * side + y));
    }
    painter.end();
    // The blades on top are the lightest.
    std::ranges::transform(toBitmap(image).pixels(), relief.row(0), [](Rgba8 pixel) {
        return Relief{decode(pixel, Encoding::Linear), unitFromByte(pixel.g) * 4};
    });
    return relief;
}

Relief moss(glm::vec2 uv)
{
    const float cushion = std::min(pebbleAt(wobbled(uv, 16, 9), 22, 5).inset * side / 8, 1.0F);
    const float fuzz = noise(uv, 128, 2, 6);
    return {between(0x435A26, 0x839539, 0.3F + 0.25F * cushion + noise(uv, 6, 3, 7) * 0.35F + fuzz * 0.2F),
            cushion * 1.5F + fuzz};
}

Relief cobbles(glm::vec2 uv)
{
    const Cell stone = pebbleAt(wobbled(uv, 12, 3), 10, 10);
    const float grain = noise(uv, 48, 3, 11);
    const glm::vec3 color =
        between(0x96948F, 0xB9A98F, stone.random) * (0.86F + 0.2F * glm::fract(stone.random * 17) + grain * 0.05F);
    const float dome = aboveJoint(stone, -6, 17);
    return {
        glm::mix(between(0x554B3D, 0x6E6250, 0.5F + grain), color * (0.82F + 0.2F * dome), aboveJoint(stone, 2, 2.5)),
        dome * 6 + grain * 0.7F};
}

Relief sand(glm::vec2 uv)
{
    const float ripple = std::sin((uv.y * 14 + uv.x * 3 + noise(uv, 5, 2, 15) * 1.2F) * 2 * std::numbers::pi_v<float>);
    const float grain = noise(uv, 256, 1, 16);
    return {between(0xCDB385, 0xE2CDA2, 0.5F + noise(uv, 4, 3, 17) * 0.5F + grain * 0.45F), ripple * 0.9F};
}

Relief earth(glm::vec2 uv)
{
    const float clods = noise(uv, 24, 4, 20);
    const Cell pebble = pebbleAt(uv, 30, 21);
    const float stone = pebble.random < 0.16F ? aboveJoint(pebble, 5 + pebble.random * 36, 2) : 0;
    const glm::vec3 soil = between(0x77603F, 0x9A8159, 0.5F + noise(uv, 4, 4, 22) * 0.45F + clods * 0.25F);
    return {glm::mix(soil, rgb(0xADA08A), stone * 0.8F), clods * 1.8F + stone * 1.6F};
}

Relief rock(glm::vec2 uv)
{
    const Cell slab = pebbleAt(wobbled(uv, 5, 34), 4, 50);
    const float strata = noise(wobbled(uv, 4, 26), {3, 14}, 4, 51);
    const float grain = noise(uv, 24, 4, 52);
    const float crack = (1 - aboveJoint(slab, -3, 12)) * glm::smoothstep(-0.2F, 0.4F, noise(uv, 5, 2, 53));
    const float ridges = 1 - std::abs(noise(uv, 6, 4, 54));
    return {between(0x655F58, 0x9B9285, 0.25F + slab.random * 0.1F + ridges * 0.2F + strata * 0.3F + grain * 0.2F) *
                (1 - 0.3F * crack),
            ridges * 11 + strata * 6 + grain * 2 - crack * 4};
}

Relief snow(glm::vec2 uv)
{
    const float drifts = noise(uv, 5, 4, 55);
    return {between(0xE3E9F1, 0xF7F9FB, 0.6F + drifts * 0.5F), drifts * 7 + noise(uv, 128, 1, 56) * 0.15F};
}

Relief bricks(glm::vec2 uv)
{
    const Cell brick = blockAt(wobbled(uv, 32, 1.5), {7, 20}, 0.5, 25);
    const float grain = noise(uv, 64, 3, 26);
    const float face = aboveJoint(brick, 2.5, 2.5);
    const glm::vec3 color = between(0x9A4E38, 0xC4805A, brick.random + noise(uv, 16, 2, 27) * 0.25F) *
                            (0.88F + 0.16F * glm::fract(brick.random * 13) + grain * 0.05F);
    return {glm::mix(rgb(0xAD9F88) * (0.95F + grain * 0.1F), color, face), face * 2 + grain * 0.6F};
}

Relief plaster(glm::vec2 uv)
{
    const float trowel = glm::smoothstep(-0.1F, 0.15F, noise(wobbled(uv, 12, 8), 9, 3, 30));
    return {between(0xDCC9A6, 0xECDFC5, 0.55F + noise(uv, 3, 5, 31) * 0.45F),
            trowel * 0.4F + noise(uv, 96, 2, 32) * 0.25F};
}

Relief stone(glm::vec2 uv)
{
    const Cell block = blockAt(wobbled(uv, 24, 1.5), {3, 6}, 0.5, 35);
    const float grain = noise(uv, 32, 4, 36);
    const float face = aboveJoint(block, 1, 3.5);
    const glm::vec3 color = between(0x938C80, 0xBAAE96, block.random * 0.8F + 0.1F + noise(uv, 8, 3, 37) * 0.3F);
    return {glm::mix(rgb(0x655D50), color * (1 + grain * 0.04F), face), face * 2 + grain * 0.9F};
}

Relief planks(glm::vec2 uv)
{
    const Cell plank = blockAt({uv.y, uv.x}, {1, 12}, 5.0F / 12, 40);
    const float grain = noise(uv + glm::vec2(noise(uv, 6, 2, 42) * 0.004F, plank.random), {110, 4}, 3, 41);
    const float face = aboveJoint(plank, 1, 2);
    return {glm::mix(rgb(0x38271A), between(0x6E4B2E, 0x9F7649, plank.random * 0.6F + 0.2F + grain * 0.4F), face),
            face * 1.5F + grain * 0.4F};
}

Relief roofTiles(glm::vec2 uv)
{
    const float barrel = std::abs(std::sin(uv.x * 10 * std::numbers::pi_v<float>));
    const Cell tile = blockAt(uv - glm::vec2(0, barrel * 0.012F), {10, 6}, 0, 45);
    const glm::vec3 color = between(0xAC5436, 0xD2875A, tile.random * 0.8F + noise(uv, 20, 3, 46) * 0.3F);
    return {color * (0.55F + 0.48F * std::sqrt(barrel)) * (0.6F + 0.4F * glm::smoothstep(-0.52F, -0.34F, tile.local.y)),
            barrel * 7};
}

} // namespace

const std::vector<Layer>& builtinMaterials()
{
    static const std::vector<Layer> materials{materialFrom(Tr::tr("Grass"), grass(), {1, 0.75}),
                                              materialFrom(Tr::tr("Moss"), drawn(moss), {1, 0.9}),
                                              materialFrom(Tr::tr("Cobbles"), drawn(cobbles), {1, 0.55}),
                                              materialFrom(Tr::tr("Sand"), drawn(sand), {0.95, 0.85}),
                                              materialFrom(Tr::tr("Earth"), drawn(earth), {1, 0.8}),
                                              materialFrom(Tr::tr("Bricks"), drawn(bricks), {1, 0.75}),
                                              materialFrom(Tr::tr("Plaster"), drawn(plaster), {0.9, 0.8}),
                                              materialFrom(Tr::tr("Stone"), drawn(stone), {0.95, 0.65}),
                                              materialFrom(Tr::tr("Planks"), drawn(planks), {0.9, 0.55}),
                                              materialFrom(Tr::tr("Roof tiles"), drawn(roofTiles), {0.85, 0.6}),
                                              puddle(),
                                              materialFrom(Tr::tr("Rock"), drawn(rock), {1, 0.75}),
                                              materialFrom(Tr::tr("Snow"), drawn(snow), {0.8, 0.6})};
    return materials;
}

std::vector<TexturePtr> builtinTextures()
{
    std::vector<TexturePtr> textures(builtinMaterials().size());
    std::ranges::transform(builtinMaterials(), textures.begin(), &Layer::texture);
    return textures;
}

} // namespace daub
