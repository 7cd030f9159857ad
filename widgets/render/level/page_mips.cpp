#include "widgets/render/level/page_mips.h"

#include "core/base/parallel.h"
#include "core/image/color.h"

namespace daub {

namespace {

std::uint8_t forGpu(float weight)
{
    return byteFromUnit(weight);
}

Rgba8 forGpu(glm::vec4 premultipliedColor)
{
    return encode(premultipliedColor, Encoding::Srgb);
}

} // namespace

template <class Pixel>
std::vector<Bitmap<Pixel>> pageMips(const TiledImage<Pixel>& image, glm::ivec2 canvasSize, const Rect& texels,
                                    int firstLevel)
{
    std::vector<Bitmap<Pixel>> mips;
    for (int level = firstLevel; level <= coarsestPageLevel; ++level)
        mips.emplace_back(texels.size() >> level, forGpu(toFilterable(image.background())));
    std::vector<TileIndex> stored;
    forEachTileIn(texels, [&](TileIndex index) {
        if (image.tile(index))
            stored.push_back(index);
    });

    parallelFor(stored.size(), [&](std::size_t job) {
        const auto& tile = *image.tile(stored[job]);
        const glm::ivec2 corner = stored[job].texels().min;
        const glm::ivec2 last = glm::min(canvasSize - corner, tileSide) - 1;
        Bitmap<decltype(toFilterable(Pixel()))> values({tileSide, tileSide});
        for (int y = 0; y < tileSide; ++y)
            for (int x = 0; x < tileSide; ++x)
                values.at(x, y) = toFilterable(tile[std::min(y, last.y) * tileSide + std::min(x, last.x)]);

        for (int level = 0, side = tileSide; level <= coarsestPageLevel; ++level, side /= 2) {
            const glm::ivec2 place = (corner - texels.min) >> level;
            for (int y = 0; level >= firstLevel && y < side; ++y)
                std::transform(values.row(y), values.row(y) + side, &mips[level - firstLevel].at(place.x, place.y + y),
                               [](auto value) { return forGpu(value); });
            for (int y = 0; y + 1 < side; y += 2)
                for (int x = 0; x < side; x += 2)
                    values.at(x / 2, y / 2) =
                        (values.at(x, y) + values.at(x + 1, y) + values.at(x, y + 1) + values.at(x + 1, y + 1)) * 0.25F;
        }
    });
    return mips;
}

template std::vector<GrayBitmap> pageMips(const Mask&, glm::ivec2, const Rect&, int);
template std::vector<ColorBitmap> pageMips(const DecalImage&, glm::ivec2, const Rect&, int);

} // namespace daub
