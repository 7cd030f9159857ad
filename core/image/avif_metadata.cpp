#include "core/image/avif_metadata.h"

#include <algorithm>
#include <set>
#include <utility>

namespace daub {

namespace {

/// Reads a part of a file that is laid out in boxes (ISO/IEC 14496-12). Past its end it reads zeros.
struct BoxCursor {
    bool isAtEnd() const { return at >= end; }

    qsizetype number(qsizetype bytes)
    {
        quint64 value = 0;
        for (; bytes > 0; --bytes)
            value = value << 8 | (isAtEnd() ? 0 : quint8(file->at(at++)));
        return qsizetype(std::min<quint64>(value, INT32_MAX));
    }

    /// Reads the version that some boxes begin with, and passes over their flags.
    qsizetype version()
    {
        const qsizetype value = number(1);
        number(3);
        return value;
    }

    /// Moves past the next box of `type`, and returns its content. The content is empty if there is no such box.
    BoxCursor nextBox(const char* type)
    {
        while (!isAtEnd()) {
            const qsizetype start = at;
            const qsizetype size = number(4);
            const bool isWanted = file->mid(at, 4) == type;
            number(4);
            const qsizetype boxEnd = size == 0 ? end : start + (size == 1 ? number(8) : size);
            const qsizetype content = std::exchange(at, std::clamp(boxEnd, at, end));
            if (isWanted)
                return {file, content, at};
        }
        return *this;
    }

    const QByteArray* file;
    qsizetype at;
    qsizetype end;
};

/// Gives the metadata items in the "iinf" box another type, and returns their numbers.
std::set<qsizetype> retypeMetadataItems(QByteArray& file, BoxCursor items)
{
    std::set<qsizetype> numbers;
    items.number(items.version() == 0 ? 2 : 4);
    while (!items.isAtEnd()) {
        BoxCursor item = items.nextBox("infe");
        const qsizetype number = item.number(item.version() == 2 ? 2 : 4);
        item.number(2);
        if (const QByteArray type = file.mid(item.at, 4); type == "Exif" || type == "mime") {
            file.replace(item.at, 4, "free");
            numbers.insert(number);
        }
    }
    return numbers;
}

} // namespace

bool isAvif(const QByteArray& file)
{
    return file.mid(4, 7) == "ftypavi";
}

QByteArray wipedAvif(QByteArray file)
{
    BoxCursor meta = BoxCursor{&file, 0, file.size()}.nextBox("meta");
    meta.version();
    const std::set<qsizetype> metadata = retypeMetadataItems(file, BoxCursor(meta).nextBox("iinf"));
    const qsizetype inlineData = BoxCursor(meta).nextBox("idat").at;

    BoxCursor places = meta.nextBox("iloc");
    const qsizetype version = places.version();
    const qsizetype widths = places.number(2);
    const qsizetype numberBytes = version < 2 ? 2 : 4;
    for (qsizetype items = places.number(numberBytes); items > 0 && !places.isAtEnd(); --items) {
        const bool isMetadata = metadata.contains(places.number(numberBytes));
        const bool isInline = version > 0 && places.number(2) == 1;
        places.number(2);
        const qsizetype base = places.number(widths >> 4 & 15) + (isInline ? inlineData : 0);
        for (qsizetype extents = places.number(2); extents > 0 && !places.isAtEnd(); --extents) {
            places.number(version > 0 ? widths & 15 : 0);
            const qsizetype start = std::min(base + places.number(widths >> 12), file.size());
            const qsizetype length = std::min(places.number(widths >> 8 & 15), file.size() - start);
            if (isMetadata)
                std::fill_n(file.begin() + start, length, '\0');
        }
    }
    return file;
}

} // namespace daub
