#include "core/image/metadata.h"

#include "core/image/avif_metadata.h"
#include "core/image/exr.h"
#include "core/image/texture.h"

#include <QByteArrayList>
#include <QtEndian>

namespace daub {

namespace {

// Each format has a list of what is kept, since any part that is not known may hold anything. What follows the image's
// end goes too: phones put previews and videos there.

/// A JPEG segment with an EXIF block that has only the orientation.
QByteArray orientationSegment(int tag)
{
    QByteArray segment = QByteArray::fromHex("ffe1 0022 457869660000"  // APP1, its length, "Exif"
                                             "4d4d 002a 00000008 0001" // Big-endian TIFF, with one entry
                                             "0112 0003 00000001 00"); // Orientation: one short
    return segment.append(char(tag)).append(6, '\0');
}

/// What a decoder needs of a JPEG segment, which begins with its marker.
QByteArray neededPartOf(QByteArrayView segment)
{
    const auto marker = std::uint8_t(segment[1]);
    const QByteArrayView content = segment.sliced(4);
    if (marker == 0xE0 && content.startsWith(QByteArrayView("JFIF\0", 5)) && content.size() >= 14)
        return QByteArray::fromHex("ffe0 0010") + content.first(12).toByteArray() + QByteArray(2, '\0'); // No thumbnail
    const bool isAboutColor =
        (marker == 0xE2 && content.startsWith("ICC_PROFILE")) || (marker == 0xEE && content.startsWith("Adobe"));
    const bool isRemark = (marker & 0xF0) == 0xE0 || marker == 0xFE;
    return isRemark && !isAboutColor ? QByteArray() : segment.toByteArray();
}

QByteArray strippedJpeg(const QByteArray& file, int orientation)
{
    constexpr std::uint8_t endOfImage = 0xD9;
    QByteArray kept = file.first(2) + (orientation == 1 ? QByteArray() : orientationSegment(orientation));
    qsizetype done = 2;
    for (qsizetype at = done; (at = file.indexOf('\xFF', at)) >= 0 && at + 1 < file.size();) {
        const auto marker = std::uint8_t(file[at + 1]);
        if (marker == endOfImage)
            return kept.append(QByteArrayView(file).sliced(done, at + 2 - done));
        // These have no length: an escaped byte of the coded pixels, filler, and restarts.
        if (marker <= 1 || marker == 0xFF || (marker >= 0xD0 && marker < endOfImage) || at + 4 > file.size()) {
            ++at;
            continue;
        }
        const qsizetype length =
            std::clamp<qsizetype>(2 + qFromBigEndian<quint16>(file.constData() + at + 2), 4, file.size() - at);
        kept.append(QByteArrayView(file).sliced(done, at - done));
        kept.append(neededPartOf(QByteArrayView(file).sliced(at, length)));
        done = at += length;
    }
    return kept.append(QByteArrayView(file).sliced(done));
}

QByteArray strippedPng(const QByteArray& file)
{
    static const QByteArrayList needed{"IHDR", "PLTE", "IDAT", "IEND", "tRNS", "gAMA", "cHRM",
                                       "sRGB", "iCCP", "cICP", "mDCV", "cLLI", "sBIT", "pHYs"};
    QByteArray kept = file.left(8);
    for (qsizetype at = 8, length = 0; at + 8 <= file.size(); at += length) {
        const QByteArray type = file.mid(at + 4, 4);
        length = std::min(12 + qsizetype(qFromBigEndian<quint32>(file.constData() + at)), file.size() - at);
        if (needed.contains(type))
            kept.append(QByteArrayView(file).sliced(at, length));
        if (type == "IEND")
            break;
    }
    return kept;
}

QByteArray strippedWebp(const QByteArray& file)
{
    static const QByteArrayList needed{"VP8 ", "VP8L", "VP8X", "ALPH", "ICCP", "ANIM", "ANMF"};
    const auto sizeAt = [&](qsizetype at) {
        return 8 + qsizetype(qFromLittleEndian<quint32>(file.constData() + at + 4));
    };
    const qsizetype end = std::min(sizeAt(0), file.size());
    QByteArray kept = file.first(12);
    for (qsizetype at = 12, length = 0; at + 8 <= end; at += length) {
        length = std::min(sizeAt(at) + sizeAt(at) % 2, end - at);
        if (needed.contains(file.mid(at, 4)))
            kept.append(QByteArrayView(file).sliced(at, length));
    }
    constexpr qsizetype flags = 20;
    constexpr char hasExifOrXmp = 0x0C;
    if (kept.mid(12, 4) == "VP8X" && kept.size() > flags)
        kept[flags] = char(kept[flags] & ~hasExifOrXmp);
    qToLittleEndian(quint32(kept.size() - 8), kept.data() + 4);
    return kept;
}

/// Zeroes an EXR's metadata. Removing it would break the offsets by which the file locates its pixels.
QByteArray wipedExr(QByteArray file)
{
    static const QByteArrayList neededTexts{"name", "type", "view", "colorInteropID"};
    static const QByteArrayList position{"longitude", "latitude", "altitude", "utcOffset"};
    constexpr char hasSeveralParts = 0x10;
    const auto textAt = [&](qsizetype& at) {
        const qsizetype end = file.indexOf('\0', at);
        const qsizetype start = std::exchange(at, end < 0 ? file.size() : end + 1);
        return end < 0 ? QByteArray() : file.sliced(start, end - start);
    };
    // An attribute is a name, a type, a length and a value. An empty name ends a part's header, and two end them all.
    for (qsizetype at = 8; at < file.size();) {
        const QByteArray name = textAt(at);
        if (name.isEmpty() && (file.at(5) & hasSeveralParts) != 0 && at < file.size() && file.at(at) != '\0')
            continue;
        const QByteArray type = textAt(at);
        if (name.isEmpty() || at + 4 > file.size())
            break;
        const qsizetype length =
            std::min<qsizetype>(qFromLittleEndian<quint32>(file.constData() + at), file.size() - at - 4);
        if ((type == "string" && !neededTexts.contains(name)) || position.contains(name))
            std::fill_n(file.begin() + at + 4, length, '\0');
        at += 4 + length;
    }
    return file;
}

QByteArray stripped(const QByteArray& file, Orientation orientation)
{
    const QString type = gltfMediaType(file);
    if (type == "image/jpeg")
        return strippedJpeg(file, orientation == Orientation::Upright ? orientationTag(file) : 1);
    if (type == "image/png")
        return strippedPng(file);
    if (type == "image/webp")
        return strippedWebp(file);
    if (isAvif(file))
        return wipedAvif(file);
    if (isExr(file))
        return wipedExr(file);
    // A TIFF's tags lie among those that describe its pixels, so it becomes a PNG.
    if (file.startsWith("II*") || file.startsWith(QByteArrayView("MM\0*", 4)))
        return makeTexture({}, decodeImage(file, orientation))->bytes;
    return file;
}

} // namespace

QByteArray withoutMetadata(const QByteArray& file, Orientation orientation)
{
    // A file with no metadata is returned itself, so that its memory stays shared.
    const QByteArray result = stripped(file, orientation);
    return result == file ? file : result;
}

} // namespace daub
