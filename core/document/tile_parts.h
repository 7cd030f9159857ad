#pragma once

#include "core/base/json.h"
#include "core/base/zip.h"
#include "core/paint/tiled_image.h"

#include <variant>

namespace daub {

// A project holds the chunks of all its images one after the other, cut into parts. docs/project-format.md has the
// layout.

using SharedBytes = std::shared_ptr<const QByteArray>;

inline QString tilePartName(std::size_t index)
{
    return QString("tiles/%1").arg(index);
}

/// Notes which chunks go into which part. Their bytes are put together only as each part is written.
class TilePartWriter {
public:
    /// Returns the image's description. `key` tells it from the others, and stays the same from save to save.
    template <class Pixel>
    Json add(const TiledImage<Pixel>& image, std::uint32_t key);

    std::vector<ZipSource> parts() const;

private:
    struct Entry {
        ChunkIndex index;
        std::variant<const Mask::Chunk*, const DecalImage::Chunk*> chunk;
    };
    struct Part {
        std::vector<Entry> entries;
        qint64 bytes = 0;
    };

    std::vector<Part> m_parts;
    bool m_isPartFull = true;
};

/// Hands out the images in the order that they were added.
class TilePartReader {
public:
    explicit TilePartReader(std::vector<SharedBytes> parts) : m_parts(std::move(parts)) {}

    /// Its tiles point into the parts, and keep them. Throws unless all lie within `size` texels.
    template <class Pixel>
    TiledImage<Pixel> next(const JsonField& field, glm::ivec2 size);

private:
    /// Throws if the part ends before that.
    const char* take(qsizetype bytes);

    std::vector<SharedBytes> m_parts;
    std::size_t m_part = 0;
    qsizetype m_offset = 0;
};

} // namespace daub
