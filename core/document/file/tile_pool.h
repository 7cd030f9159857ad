#pragma once

#include "core/base/json.h"
#include "core/paint/canvas/tiled_image.h"

#include <bit>

namespace daub {

template <class Pixel>
Pixel backgroundOf(const JsonField& image)
{
    std::array<std::uint8_t, sizeof(Pixel)> channels{};
    for (std::size_t channel = 0; channel < channels.size(); ++channel)
        channels[channel] = std::uint8_t(image["background"].element(channel).integer(0, 255));
    return std::bit_cast<Pixel>(channels);
}

/// Reads an image of a version 1 project, which keeps all tiles of one pixel type back to back in `pool`. The image's
/// tiles share the pool's memory. Throws unless all lie within `size` texels.
template <class Pixel>
TiledImage<Pixel> readPooledImage(const JsonField& field, glm::ivec2 size,
                                  const std::shared_ptr<const QByteArray>& pool)
{
    TiledImage<Pixel> image(backgroundOf<Pixel>(field));
    const glm::ivec2 last = (size - 1) / tileSide;
    const auto* pixels = reinterpret_cast<const Pixel*>(pool->constData());
    const JsonField tiles = field["tiles"];
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const JsonField tile = tiles.element(index);
        const std::int64_t position =
            tile.element(2).integer(0, pool->size() / qsizetype(tileTexels * sizeof(Pixel)) - 1);
        image.setTile({int(tile.element(0).integer(0, last.x)), int(tile.element(1).integer(0, last.y))},
                      {{pool, pixels + position * tileTexels}});
    }
    return image;
}

} // namespace daub
