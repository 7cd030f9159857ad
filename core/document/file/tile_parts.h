#pragma once

#include "core/base/io/zip.h"
#include "core/base/json.h"
#include "core/paint/canvas/tiled_image.h"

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
    /// Queues the image's chunks, and returns its JSON description.
    template <class Pixel>
    Json add(const TiledImage<Pixel>& image);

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
};

/// Hands out the images in the order that they were added.
class TilePartReader {
public:
    explicit TilePartReader(std::vector<SharedBytes> parts) : m_parts(std::move(parts)) {}

    /// Reads the next image. Its tiles share the parts' memory. Throws unless all lie within `size` texels.
    template <class Pixel>
    TiledImage<Pixel> next(const JsonField& field, glm::ivec2 size);

private:
    /// The next `bytes` of the current part. Throws if the part is too short.
    const char* take(qsizetype bytes);

    std::vector<SharedBytes> m_parts;
    std::size_t m_part = 0;
    qsizetype m_offset = 0;
};

} // namespace daub
