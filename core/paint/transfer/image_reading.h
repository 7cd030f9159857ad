#pragma once

#include "core/image/mip_chain.h"
#include "core/paint/canvas/tiled_image.h"

namespace daub {

/// Samples an image between its texels, clamped to the edge of its canvas.
template <class Pixel>
class ImageReading {
public:
    using Value = decltype(toFilterable(Pixel()));

    ImageReading(const TiledImage<Pixel>& image, glm::ivec2 size) : m_image(image), m_last(size - 1) {}

    /// The mean of taps × taps places, spread over `footprint`.
    Value meanAround(glm::dvec2 centre, glm::dvec2 footprint, int taps)
    {
        Value sum(0);
        for (int row = 0; row < taps; ++row)
            for (int column = 0; column < taps; ++column)
                sum += at(centre + ((glm::dvec2(column, row) + 0.5) / double(taps) - 0.5) * footprint);
        return sum / float(taps * taps);
    }

    Value at(glm::dvec2 point)
    {
        point = glm::clamp(point, glm::dvec2(0.5), glm::dvec2(m_last) + 0.5);
        const glm::dvec2 corner = glm::floor(point - 0.5);
        const glm::vec2 way = point - 0.5 - corner;
        const auto along = [&](int row) {
            return glm::mix(texel(glm::ivec2(corner) + glm::ivec2(0, row)),
                            texel(glm::ivec2(corner) + glm::ivec2(1, row)), way.x);
        };
        return glm::mix(along(0), along(1), way.y);
    }

private:
    Value texel(glm::ivec2 place)
    {
        place = glm::min(place, m_last);
        if (const TileIndex index{place.x / tileSide, place.y / tileSide}; std::exchange(m_index, index) != index)
            m_tile = &m_image.tile(index);
        return toFilterable(*m_tile ? m_tile->at(place.x % tileSide, place.y % tileSide) : m_image.background());
    }

    const TiledImage<Pixel>& m_image;
    glm::ivec2 m_last;
    TileIndex m_index;
    const StoredTile<Pixel>* m_tile = &m_image.tile(m_index);
};

} // namespace daub
