#pragma once

#include "core/base/json.h"
#include "core/paint/tiled_image.h"

#include <bit>
#include <unordered_map>

namespace daub {

// A project stores all tiles of one pixel type back to back, each once. An image is its background and a list of runs.

/// Neighbours in a row that are all the same tile, as the inside of a large stroke is.
struct TileRun {
    TileIndex first;
    std::size_t position = 0; ///< In the pool.
    int count = 1;
};

/// An image as a project describes it.
template <class Pixel>
struct PooledImage {
    using Tile = typename TiledImage<Pixel>::Tile;

    Pixel background{};
    std::vector<TileRun> runs;

    /// Throws unless all its tiles lie within `size` texels, and within a pool of `poolBytes`.
    static PooledImage read(const JsonField& field, glm::ivec2 size, qsizetype poolBytes)
    {
        std::array<std::uint8_t, sizeof(Pixel)> channels{};
        for (std::size_t channel = 0; channel < channels.size(); ++channel)
            channels[channel] = std::uint8_t(field["background"].element(channel).integer(0, 255));
        PooledImage image{std::bit_cast<Pixel>(channels)};
        const glm::ivec2 last = (size - 1) / tileSide;
        const JsonField runs = field["tiles"];
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const JsonField run = runs.element(index);
            const TileIndex first{int(run.element(0).integer(0, last.x)), int(run.element(1).integer(0, last.y))};
            image.runs.push_back({first,
                                  std::size_t(run.element(2).integer(0, poolBytes / qsizetype(sizeof(Tile)) - 1)),
                                  run.size() > 3 ? int(run.element(3).integer(1, last.x - first.x + 1)) : 1});
        }
        return image;
    }

    qint64 tileCount() const
    {
        qint64 count = 0;
        for (const TileRun& run : runs)
            count += run.count;
        return count;
    }

    /// The tiles point into `pool`, and keep it.
    TiledImage<Pixel> build(const std::shared_ptr<const QByteArray>& pool) const
    {
        TiledImage<Pixel> image(background);
        const auto* tiles = reinterpret_cast<const Tile*>(pool->constData());
        for (const auto& [first, position, count] : runs)
            for (int column = first.x; column < first.x + count; ++column)
                image.setTile({column, first.y}, {pool, tiles + position});
        return image;
    }
};

template <class Pixel>
class TilePoolWriter {
public:
    Json add(const TiledImage<Pixel>& image)
    {
        // Each row's tiles come from left to right.
        std::map<int, std::vector<TileRun>> rows;
        image.forEachTile([&](TileIndex index, const auto& tile) {
            const std::size_t position = positionOf(tile);
            std::vector<TileRun>& row = rows[index.y];
            if (!row.empty() && row.back().position == position && row.back().first.x + row.back().count == index.x)
                ++row.back().count;
            else
                row.push_back({index, position});
        });
        Json runs = Json::array();
        for (const auto& [y, row] : rows)
            for (const auto& [first, position, count] : row)
                runs.push_back(count == 1 ? Json{first.x, y, position} : Json{first.x, y, position, count});
        return {{"background", std::bit_cast<std::array<std::uint8_t, sizeof(Pixel)>>(image.background())},
                {"tiles", std::move(runs)}};
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    std::size_t positionOf(const typename TiledImage<Pixel>::Tile& tile)
    {
        const auto [entry, isNew] = m_positions.try_emplace(&tile, m_positions.size());
        if (isNew)
            m_bytes.append(reinterpret_cast<const char*>(&tile), sizeof(tile));
        return entry->second;
    }

    std::unordered_map<const void*, std::size_t> m_positions;
    QByteArray m_bytes;
};

} // namespace daub
