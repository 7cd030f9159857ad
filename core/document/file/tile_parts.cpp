#include "core/document/file/tile_parts.h"

#include "core/document/file/tile_pool.h"

#include <QtEndian>

namespace daub {

namespace {

/// A chunk's column and row, and a byte for each tile.
constexpr qsizetype chunkHeadBytes = 4 + chunkTiles;

template <class Pixel>
void appendChunk(QByteArray& bytes, ChunkIndex index, const TileChunk<Pixel>& chunk)
{
    const std::array place{quint16_le(index.x), quint16_le(index.y)};
    bytes.append(reinterpret_cast<const char*>(place.data()), sizeof(place));
    for (int slot = 0; slot < chunkTiles; ++slot)
        bytes.append(char(chunk[slot] ? chunk[slot].level + 1 : 0));
    for (const StoredTile<Pixel>& tile : chunk.tiles())
        bytes.append(reinterpret_cast<const char*>(tile.values.get()), qsizetype(tile.span().size_bytes()));
}

Error damagedTiles()
{
    return Error(Tr::tr("the tiles of its paint are damaged"));
}

} // namespace

template <class Pixel>
Json TilePartWriter::add(const TiledImage<Pixel>& image)
{
    constexpr qint64 partBytes = 1 << 20;
    for (const auto& [index, chunk] : image.chunks()) {
        qint64 bytes = chunkHeadBytes;
        for (const StoredTile<Pixel>& tile : chunk->tiles())
            bytes += qint64(tile.span().size_bytes());
        Part& part = m_parts.empty() || m_parts.back().bytes > partBytes ? m_parts.emplace_back() : m_parts.back();
        part.entries.push_back({index, chunk.get()});
        part.bytes += bytes;
    }
    return {{"background", std::bit_cast<std::array<std::uint8_t, sizeof(Pixel)>>(image.background())},
            {"chunks", image.chunks().size()}};
}

template Json TilePartWriter::add(const Mask&);
template Json TilePartWriter::add(const DecalImage&);

std::vector<ZipSource> TilePartWriter::parts() const
{
    std::vector<ZipSource> sources;
    sources.reserve(m_parts.size());
    for (const Part& part : m_parts) {
        sources.push_back({tilePartName(sources.size()), part.bytes, [part] {
                               QByteArray bytes;
                               bytes.reserve(part.bytes);
                               for (const Entry& entry : part.entries)
                                   std::visit([&](const auto* chunk) { appendChunk(bytes, entry.index, *chunk); },
                                              entry.chunk);
                               return QByteArrayList{bytes};
                           }});
    }
    return sources;
}

template <class Pixel>
TiledImage<Pixel> TilePartReader::next(const JsonField& field, glm::ivec2 size)
{
    TiledImage<Pixel> image(backgroundOf<Pixel>(field));
    for (std::int64_t left = field["chunks"].integer(0, INT32_MAX); left > 0; --left) {
        if (m_part < m_parts.size() && m_offset == m_parts[m_part]->size())
            std::tie(m_part, m_offset) = std::pair(m_part + 1, 0);
        const char* head = take(chunkHeadBytes);
        const ChunkIndex chunk{qFromLittleEndian<quint16>(head), qFromLittleEndian<quint16>(head + 2)};
        for (int slot = 0; slot < chunkTiles; ++slot) {
            const int level = std::uint8_t(head[4 + slot]) - 1;
            if (level < 0)
                continue;
            if (level > (std::is_integral_v<Pixel> ? coarsestLevel : 0) ||
                chunk.tile(slot).texels().clippedTo({{0, 0}, size}).isEmpty())
                throw damagedTiles();
            const char* values = take(StoredTile<Pixel>::countAt(level) * qsizetype(sizeof(Pixel)));
            image.setTile(chunk.tile(slot), {{m_parts[m_part], reinterpret_cast<const Pixel*>(values)}, level});
        }
    }
    return image;
}

template Mask TilePartReader::next(const JsonField&, glm::ivec2);
template DecalImage TilePartReader::next(const JsonField&, glm::ivec2);

const char* TilePartReader::take(qsizetype bytes)
{
    if (m_part >= m_parts.size() || m_parts[m_part]->size() - m_offset < bytes)
        throw damagedTiles();
    return m_parts[m_part]->constData() + std::exchange(m_offset, m_offset + bytes);
}

} // namespace daub
