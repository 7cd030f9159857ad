#include "core/image/shrinking.h"

#include "core/base/parallel.h"
#include "core/image/color.h"

namespace daub {

ColorBitmap halved(const ColorBitmap& pixels, TexelKind kind)
{
    const Encoding encoding = kind == TexelKind::Data ? Encoding::Linear : Encoding::Srgb;
    const bool weighsByAlpha = kind == TexelKind::PremultipliedColor;
    const auto valueOf = [=](Rgba8 pixel) { return weighsByAlpha ? toFilterable(pixel) : decode(pixel, encoding); };
    const glm::ivec2 next = glm::min(pixels.size() - 1, 1);
    ColorBitmap half(glm::max(pixels.size() / 2, 1));
    parallelForBatches(half.height(), 32, {}, [&](std::size_t row) {
        const Rgba8* upper = pixels.row(2 * int(row));
        const Rgba8* lower = pixels.row(2 * int(row) + next.y);
        for (int x = 0; x < half.width(); ++x, upper += 2, lower += 2) {
            const glm::vec4 mean =
                (valueOf(upper[0]) + valueOf(upper[next.x]) + valueOf(lower[0]) + valueOf(lower[next.x])) / 4.0F;
            half.at(x, int(row)) = weighsByAlpha ? fromFilterable(mean) : encode(mean, encoding);
        }
    });
    return half;
}

TexturePtr shrunkTo(const TexturePtr& texture, int side, TexelKind kind)
{
    if (!texture || std::max(texture->size().x, texture->size().y) <= side)
        return texture;
    const TexturePtr source = kind == TexelKind::Data ? asData(texture) : texture;
    const auto makeHalf = [source, kind] { return halved(source->copyOfPixels(), kind); };
    const glm::ivec2 size = glm::max(texture->size() / 2, 1);
    return shrunkTo(std::make_shared<const Texture>(TextureFile{texture->name}, size, makeHalf, texture), side, kind);
}

} // namespace daub
