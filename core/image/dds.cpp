#include "core/image/dds.h"

#include "core/base/error.h"
#include "core/image/bc7.h"
#include "core/image/color.h"
#include "core/image/decoding.h"

#include <QtEndian>

#include <squish.h>

#include <bit>
#include <map>
#include <variant>

namespace daub {

namespace {

enum class DdsBlockFormat { Bc1, Bc2, Bc3, Bc4, Bc5, Bc7 };

/// An uncompressed pixel: its size, and the bits of red, green, blue and alpha within it.
struct MaskedFormat {
    int bytes = 4;
    std::array<quint32, 4> masks{};
};

struct DdsHeader {
    glm::ivec2 size{0};
    std::variant<DdsBlockFormat, MaskedFormat> format;
    QByteArrayView data;
};

void requireBytes(QByteArrayView bytes, qsizetype count)
{
    if (bytes.size() < count)
        throw Error(Tr::tr("the image is cut short"));
}

quint32 wordAt(QByteArrayView file, qsizetype offset)
{
    requireBytes(file, offset + 4);
    return qFromLittleEndian<quint32>(file.data() + offset);
}

Error unknownDdsFormat(const QString& name)
{
    return Error(Tr::tr("the DDS format %1 cannot be decoded; BC1 to BC5, BC7 and 8-bit channels can").arg(name));
}

/// The format for a DXGI_FORMAT number. A format's typeless, linear and sRGB variants have consecutive numbers.
std::variant<DdsBlockFormat, MaskedFormat> dxgiFormat(quint32 number)
{
    const auto isIn = [&](quint32 first, quint32 last) { return number >= first && number <= last; };
    if (isIn(70, 78))
        return DdsBlockFormat((number - 70) / 3);
    if (isIn(79, 80) || isIn(82, 83))
        return number <= 80 ? DdsBlockFormat::Bc4 : DdsBlockFormat::Bc5;
    if (isIn(97, 99))
        return DdsBlockFormat::Bc7;
    if (isIn(27, 29))
        return MaskedFormat{4, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}};
    if (isIn(87, 88) || isIn(90, 93))
        return MaskedFormat{4, {0xFF0000, 0xFF00, 0xFF, number == 87 || isIn(90, 91) ? 0xFF000000 : 0}};
    if (number == 61)
        return MaskedFormat{1, {0xFF, 0xFF, 0xFF, 0}};
    throw unknownDdsFormat(QString("DXGI %1").arg(number));
}

DdsHeader readDdsHeader(const QByteArray& file)
{
    constexpr qsizetype headerBytes = 128;
    constexpr qsizetype extensionBytes = 20;
    enum PixelFlag : quint32 { HasAlpha = 0x1, HasCode = 0x4, IsGray = 0x20000 };
    requireBytes(file, headerBytes);
    checkImageSize(wordAt(file, 16), wordAt(file, 12));
    DdsHeader header{{wordAt(file, 16), wordAt(file, 12)}, {}, QByteArrayView(file).sliced(headerBytes)};
    if (header.size.x == 0 || header.size.y == 0)
        throw Error(Tr::tr("the image has no pixels"));

    static const std::map<QByteArray, DdsBlockFormat> codes{
        {"DXT1", DdsBlockFormat::Bc1}, {"DXT3", DdsBlockFormat::Bc2}, {"DXT5", DdsBlockFormat::Bc3},
        {"ATI1", DdsBlockFormat::Bc4}, {"BC4U", DdsBlockFormat::Bc4}, {"ATI2", DdsBlockFormat::Bc5},
        {"BC5U", DdsBlockFormat::Bc5}};
    const quint32 flags = wordAt(file, 80);
    const QByteArray code = file.mid(84, 4);
    if ((flags & HasCode) == 0) {
        const quint32 bits = wordAt(file, 88);
        if (bits % 8 != 0 || bits == 0 || bits > 32)
            throw unknownDdsFormat(Tr::tr("of %1 bits").arg(bits));
        const auto color = [&](qsizetype offset) { return wordAt(file, (flags & IsGray) != 0 ? 92 : offset); };
        header.format = MaskedFormat{
            int(bits / 8), {color(92), color(96), color(100), (flags & HasAlpha) != 0 ? wordAt(file, 104) : 0}};
    } else if (code == "DX10") {
        requireBytes(header.data, extensionBytes);
        header.format = dxgiFormat(wordAt(header.data, 0));
        header.data = header.data.sliced(extensionBytes);
    } else if (codes.contains(code)) {
        header.format = codes.at(code);
    } else {
        // Formats of floats have a small number in place of four letters.
        throw unknownDdsFormat(code[1] == 0 ? QString::number(wordAt(file, 84)) : QString::fromLatin1(code));
    }
    return header;
}

/// BC4 and each half of BC5 hold one channel, in the form that BC3 has for alpha.
std::array<std::uint8_t, 16> decodeChannel(const char* block)
{
    std::array<char, 16> asBc3{};
    std::copy_n(block, 8, asBc3.begin());
    PixelBlock pixels{};
    squish::Decompress(&pixels[0].r, asBc3.data(), squish::kDxt5);
    std::array<std::uint8_t, 16> values{};
    std::ranges::transform(pixels, values.begin(), &Rgba8::a);
    return values;
}

/// Reconstructs the z of a unit normal, since BC5 normal maps store only x and y.
Rgba8 completedNormal(std::uint8_t x, std::uint8_t y)
{
    const glm::vec2 lean = glm::vec2(unitFromByte(x), unitFromByte(y)) * 2.0F - 1.0F;
    return {x, y, byteFromUnit(std::sqrt(std::max(1 - glm::dot(lean, lean), 0.0F)) / 2 + 0.5F), 255};
}

PixelBlock decodeBlock(const char* block, DdsBlockFormat format)
{
    PixelBlock pixels{};
    if (format == DdsBlockFormat::Bc7)
        return decodeBc7(block);
    if (format == DdsBlockFormat::Bc5)
        std::ranges::transform(decodeChannel(block), decodeChannel(block + 8), pixels.begin(), completedNormal);
    else if (format == DdsBlockFormat::Bc4)
        std::ranges::transform(decodeChannel(block), pixels.begin(),
                               [](std::uint8_t gray) { return Rgba8{gray, gray, gray, 255}; });
    else
        squish::Decompress(&pixels[0].r, block, std::array{squish::kDxt1, squish::kDxt3, squish::kDxt5}[int(format)]);
    return pixels;
}

ColorBitmap decodePixels(const DdsHeader& header, DdsBlockFormat format)
{
    const qsizetype blockBytes = format == DdsBlockFormat::Bc1 || format == DdsBlockFormat::Bc4 ? 8 : 16;
    const glm::ivec2 blocks = (header.size + 3) / 4;
    requireBytes(header.data, blockBytes * blocks.x * blocks.y);
    ColorBitmap image(header.size);
    const char* block = header.data.data();
    for (int top = 0; top < image.height(); top += 4) {
        for (int left = 0; left < image.width(); left += 4, block += blockBytes) {
            const PixelBlock pixels = decodeBlock(block, format);
            for (int y = top; y < std::min(top + 4, image.height()); ++y)
                std::copy_n(&pixels[(y - top) * 4], std::min(4, image.width() - left), &image.at(left, y));
        }
    }
    return image;
}

ColorBitmap decodePixels(const DdsHeader& header, const MaskedFormat& format)
{
    requireBytes(header.data, qsizetype(format.bytes) * header.size.x * header.size.y);
    ColorBitmap image(header.size);
    const char* next = header.data.data();
    std::generate_n(image.row(0), image.pixels().size(), [&] {
        std::array<char, 4> bytes{};
        std::copy_n(std::exchange(next, next + format.bytes), format.bytes, bytes.begin());
        const auto channel = [bits = qFromLittleEndian<quint32>(bytes.data())](quint32 mask, std::uint8_t absent) {
            return mask == 0 ? absent : byteFromUnit(float(bits & mask) / float(mask));
        };
        const auto [red, green, blue, alpha] = format.masks;
        return Rgba8{channel(red, 0), channel(green, 0), channel(blue, 0), channel(alpha, 255)};
    });
    return image;
}

} // namespace

bool isDds(const QByteArray& file)
{
    return file.startsWith("DDS ");
}

glm::ivec2 ddsSize(const QByteArray& file)
{
    return readDdsHeader(file).size;
}

ColorBitmap decodeDds(const QByteArray& file)
{
    const DdsHeader header = readDdsHeader(file);
    return std::visit([&](const auto& format) { return decodePixels(header, format); }, header.format);
}

} // namespace daub
