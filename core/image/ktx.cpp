#include "core/image/ktx.h"

#include "core/image/shrinking.h"

#include <QtEndian>

#include <bit>

namespace daub {

namespace {

// The numbers in this file are those of the KTX 2.0 and Khronos Data Format specifications.

constexpr qsizetype ktxHeaderBytes = 80;
constexpr qsizetype ktxBytesPerMipEntry = 24;

qint64 vulkanFormatOf(BlockFormat format, Encoding encoding)
{
    constexpr qint64 bc3 = 137;
    constexpr qint64 astc4x4 = 157;
    return (format == BlockFormat::Bc3 ? bc3 : astc4x4) + (encoding == Encoding::Srgb ? 1 : 0);
}

QByteArray formatDescriptorOf(BlockFormat format, Encoding encoding)
{
    const bool isBc = format == BlockFormat::Bc3;
    const bool isSrgb = encoding == Encoding::Srgb;
    const auto sample = [](qint64 firstBit, qint64 bits, qint64 channel) {
        return littleEndianWords({firstBit | (bits - 1) << 16 | channel << 24, 0, 0, UINT32_MAX});
    };
    constexpr qint64 alphaChannel = 15;
    constexpr qint64 linearFlag = 0x10;
    const QByteArray samples =
        isBc ? sample(0, 64, alphaChannel | (isSrgb ? linearFlag : 0)) + sample(64, 64, 0) : sample(0, 128, 0);

    constexpr qint64 version = 2;
    constexpr qint64 bt709 = 1;
    constexpr qint64 lastTexel = BlockEncoder::blockSide - 1;
    const qint64 colorModel = isBc ? 130 : 162;
    const qint64 transfer = isSrgb ? 2 : 1;
    const qint64 blockBytes = 24 + samples.size();
    return littleEndianWords({4 + blockBytes, 0, version | blockBytes << 16, colorModel | bt709 << 8 | transfer << 16,
                              lastTexel | lastTexel << 8, BlockEncoder::blockBytes, 0}) +
           samples;
}

QByteArray writerEntryOf(const QByteArray& writer)
{
    const QByteArray pair = QByteArray("KTXwriter") + '\0' + writer + '\0';
    return littleEndianWords({pair.size()}) + pair + QByteArray(-pair.size() & 3, '\0');
}

} // namespace

QByteArray encodeKtx(std::vector<ColorBitmap> slices, BlockFormat format, Encoding encoding, const QByteArray& writer)
{
    const glm::ivec2 size = slices.front().size();
    BlockEncoder encoder(format, encoding);
    QByteArrayList mips(qsizetype(std::bit_width(unsigned(std::max(size.x, size.y)))));
    for (ColorBitmap& slice : slices) {
        for (QByteArray& mip : mips) {
            mip += encoder.blocksOf(slice);
            slice = halved(slice, encoding == Encoding::Srgb ? TexelKind::Color : TexelKind::Data);
        }
    }

    const QByteArray descriptor = formatDescriptorOf(format, encoding);
    const QByteArray keys = writerEntryOf(writer);
    const qsizetype descriptorStart = ktxHeaderBytes + ktxBytesPerMipEntry * mips.size();
    // The index starts with the largest mip, and the data with the smallest.
    QByteArray index;
    QByteArray body = descriptor + keys;
    for (qsizetype level = mips.size() - 1; level >= 0; --level) {
        const QByteArray packed = zlibCompressed(mips[level]);
        index.prepend(littleEndianWords({descriptorStart + body.size(), 0, packed.size(), 0, mips[level].size(), 0}));
        body += packed;
    }
    constexpr qint64 zlibScheme = 3;
    return "\xABKTX 20\xBB\r\n\x1A\n" +
           littleEndianWords({vulkanFormatOf(format, encoding), 1, size.x, size.y, 0, std::ssize(slices), 1,
                              mips.size(), zlibScheme}) +
           littleEndianWords(
               {descriptorStart, descriptor.size(), descriptorStart + descriptor.size(), keys.size(), 0, 0, 0, 0}) +
           index + body;
}

bool isWholeKtx(const QByteArray& file)
{
    const auto numberAt = [&](qsizetype offset) { return qFromLittleEndian<quint64>(file.constData() + offset); };
    return file.size() >= ktxHeaderBytes + ktxBytesPerMipEntry &&
           numberAt(ktxHeaderBytes) + numberAt(ktxHeaderBytes + 8) == quint64(file.size());
}

} // namespace daub
