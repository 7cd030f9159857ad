#include "tests/support/image_files.h"

#include "tests/support/scenes.h"

#include <QBuffer>
#include <QImageWriter>
#include <QtEndian>

namespace daub {

namespace {

QByteArray littleEndian(const std::vector<quint32>& words)
{
    QByteArray bytes(std::ssize(words) * 4, '\0');
    qToLittleEndian<quint32>(words.data(), std::ssize(words), bytes.data());
    return bytes;
}

} // namespace

QByteArray imageFile(const ColorBitmap& image, const char* format, bool isProgressive)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setProgressiveScanWrite(isProgressive);
    if (!writer.write(asQImage(image)))
        qFatal("Qt cannot write %s", format);
    return buffer.data();
}

QByteArray sidewaysPhoto()
{
    // An APP1 segment with a big-endian TIFF header and one entry: orientation (0x0112) is 6.
    const QByteArray exif =
        QByteArray::fromHex("FFE1 0022 457869660000 4D4D002A00000008 0001 0112 0003 00000001 00060000 00000000");
    return imageFile(toBitmap(asQImage(quadrants()->pixels()).scaled(32, 64)), "jpg").insert(2, exif);
}

QByteArray radianceFile(const QByteArray& upper, const QByteArray& lower)
{
    QByteArray file = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 32 +X 64\n";
    for (int y = 0; y < 32; ++y) {
        file += QByteArray::fromHex("02020040");
        // A run of 63, and one value as it is.
        for (const char value : y < 16 ? upper : lower)
            file.append(char(128 + 63)).append(value).append(char(1)).append(value);
    }
    return file;
}

QByteArray ddsFile(const char* fourLetters, glm::ivec2 size, const QByteArray& data)
{
    return "DDS " + littleEndian({124, 0x1007, quint32(size.y), quint32(size.x)}) + QByteArray(56, '\0') +
           littleEndian({32, 4}) + fourLetters + QByteArray(40, '\0') + data;
}

QByteArray ddsFile(int dxgiFormat, glm::ivec2 size, const QByteArray& data)
{
    return ddsFile("DX10", size, littleEndian({quint32(dxgiFormat), 3, 0, 1, 0}) + data);
}

} // namespace daub
