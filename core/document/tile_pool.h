#pragma once

#include "core/base/json.h"
#include "core/paint/tiled_image.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

#include <unordered_map>

namespace daub {

// A project stores all tiles of one pixel type back to back, each once. An image is its background and a list of
// (column, row, position in the pool).

template <class Pixel>
class TilePoolWriter {
public:
    Json add(const TiledImage<Pixel>& image)
    {
        Json tiles = Json::array();
        image.forEachTile([&](TileIndex index, const auto& tile) {
            const auto [entry, isNew] = m_positions.try_emplace(&tile, m_positions.size());
            if (isNew)
                m_bytes.append(reinterpret_cast<const char*>(&tile), sizeof(tile));
            tiles.push_back({index.x, index.y, entry->second});
        });
        return {{"background", std::bit_cast<std::array<std::uint8_t, sizeof(Pixel)>>(image.background())},
                {"tiles", std::move(tiles)}};
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    std::unordered_map<const void*, std::size_t> m_positions;
    QByteArray m_bytes;
};

template <class Pixel>
class TilePoolReader {
public:
    /// The tiles point into `bytes`, and keep them.
    explicit TilePoolReader(const QByteArray& bytes = {}) : m_bytes(std::make_shared<const QByteArray>(bytes)) {}

    TiledImage<Pixel> read(const JsonField& field, glm::ivec2 size) const
    {
        std::array<std::uint8_t, sizeof(Pixel)> background{};
        for (std::size_t channel = 0; channel < background.size(); ++channel)
            background[channel] = std::uint8_t(field["background"].element(channel).integer(0, 255));
        TiledImage<Pixel> image(std::bit_cast<Pixel>(background));
        const glm::ivec2 last = (size - 1) / tileSide;
        const auto* tiles = reinterpret_cast<const Tile*>(m_bytes->constData());
        for (const JsonField& tile : field["tiles"].items())
            image.setTile({int(tile.element(0).integer(0, last.x)), int(tile.element(1).integer(0, last.y))},
                          {m_bytes, tiles + tile.element(2).integer(0, m_bytes->size() / tileBytes - 1)});
        return image;
    }

private:
    using Tile = typename TiledImage<Pixel>::Tile;
    static constexpr qsizetype tileBytes = sizeof(Tile);

    std::shared_ptr<const QByteArray> m_bytes;
};

} // namespace daub
