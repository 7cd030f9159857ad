#include "core/gltf/meshopt_additions.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>
#include <vector>

namespace daub {

namespace {

constexpr qsizetype meshoptGroupSize = 16;
constexpr qsizetype meshoptMaxBlockSize = 256;

/// Reads the blocks of a stream. Past its end it gives zeros, and is no longer `isAtEnd`.
class MeshoptBlocks {
public:
    explicit MeshoptBlocks(QByteArrayView bytes) : m_bytes(bytes) {}

    bool isAtEnd() const { return m_next == m_bytes.size(); }
    bool hasOverrun() const { return m_next > m_bytes.size(); }

    /// The deltas of the next block's `count` elements. Byte `b` of element `e` is at `b * meshoptMaxBlockSize + e`.
    void read(qsizetype count, qsizetype stride, std::span<quint8> deltas)
    {
        enum Control { NarrowGroups, WideGroups, AllZero, Literal };
        constexpr std::array groupBits{0, 1, 2, 4, 8};
        const qsizetype groups = (count + meshoptGroupSize - 1) / meshoptGroupSize;
        const qsizetype controls = skip(stride / 4);
        for (qsizetype byte = 0; byte < stride; ++byte) {
            const std::span<quint8> row = deltas.subspan(byte * meshoptMaxBlockSize, meshoptMaxBlockSize);
            const int control = twoBitsAt(controls, byte);
            if (control == AllZero || control == Literal) {
                for (quint8& delta : row.first(count))
                    delta = control == Literal ? at(skip(1)) : 0;
                continue;
            }
            const qsizetype headers = skip((groups + 3) / 4);
            for (qsizetype group = 0; group < groups; ++group)
                readGroup(groupBits[twoBitsAt(headers, group) + (control == WideGroups ? 1 : 0)],
                          row.subspan(group * meshoptGroupSize, meshoptGroupSize));
        }
    }

private:
    quint8 at(qsizetype offset) const { return offset < m_bytes.size() ? quint8(m_bytes[offset]) : 0; }
    int twoBitsAt(qsizetype start, qsizetype index) const { return at(start + index / 4) >> (index % 4 * 2) & 3; }
    /// Skips `bytes`, and returns the offset at which they start.
    qsizetype skip(qsizetype bytes) { return std::exchange(m_next, m_next + bytes); }

    void readGroup(int bits, std::span<quint8> deltas)
    {
        const qsizetype packed = skip(meshoptGroupSize * bits / 8);
        const int allSet = (1 << bits) - 1;
        for (int index = 0; index < meshoptGroupSize; ++index) {
            // Single bits fill a byte from its low end, and wider values from its high end.
            const int shift = bits == 1 ? index % 8 : 8 - bits - index * bits % 8;
            const int value = at(packed + index * bits / 8) >> shift & allSet;
            const bool followsWhole = value == allSet && bits > 0 && bits < 8;
            deltas[index] = followsWhole ? at(skip(1)) : quint8(value);
        }
    }

    QByteArrayView m_bytes;
    qsizetype m_next = 0;
};

/// Adds the zigzag-coded differences in `deltas` to `previous`, in separate lanes of `bits` each.
quint32 addedInLanes(quint32 previous, quint32 deltas, int bits)
{
    const quint32 mask = (1U << bits) - 1;
    quint32 sum = 0;
    for (int shift = 0; shift < 32; shift += bits) {
        const quint32 zigzag = deltas >> shift & mask;
        sum |= (((previous >> shift) + ((zigzag & 1) != 0 ? ~(zigzag >> 1) : zigzag >> 1)) & mask) << shift;
    }
    return sum;
}

template <class Unsigned>
void decodeYCoCg(QByteArray& elements)
{
    using Signed = std::make_signed_t<Unsigned>;
    constexpr qsizetype stride = 4 * sizeof(Unsigned);
    constexpr double fullScale = std::numeric_limits<Unsigned>::max();
    for (char* element = elements.begin(); element != elements.end(); element += stride) {
        std::array<Unsigned, 4> stored{};
        qFromLittleEndian<Unsigned>(element, 4, stored.data());
        const int luma = stored[0];
        const int orange = Signed(stored[1]); // NOLINT(bugprone-signed-char-misuse): it is a number
        const int green = Signed(stored[2]);  // NOLINT(bugprone-signed-char-misuse): it is a number
        // The highest bit that is set in alpha gives the precision of all four.
        const int largest = std::max((1 << std::bit_width(stored[3])) - 1, 1);
        const int alpha = stored[3] & largest >> 1;
        std::ranges::transform(
            std::array{luma + orange - green, luma + green, luma - orange - green, alpha << 1 | (alpha & 1)},
            stored.begin(),
            [&](int value) { return Unsigned(std::lround(std::clamp(value, 0, largest) * fullScale / largest)); });
        qToLittleEndian<Unsigned>(stored.data(), 4, element);
    }
}

} // namespace

bool isMeshoptVersion1(QByteArrayView stream)
{
    return stream.startsWith('\xA1');
}

bool decodeMeshoptVersion1(QByteArrayView stream, qsizetype stride, QByteArray& elements)
{
    // A channel is four bytes of each element. The stream ends in a first element, and then each channel's mode.
    enum ChannelMode { ByteDeltas, ShortDeltas, RotatedXor };
    constexpr qsizetype leastTailBytes = 24;
    const qsizetype channels = stride / 4;
    const qsizetype blockBytes = stream.size() - 1 - std::max(stride + channels, leastTailBytes);
    if (blockBytes < 0)
        return false;
    const QByteArrayView modes = stream.last(channels);
    if (std::ranges::any_of(modes, [](quint8 mode) { return mode > ShortDeltas && (mode & 15) != RotatedXor; }))
        return false;
    std::vector<quint32> previous(channels);
    qFromLittleEndian<quint32>(stream.last(stride + channels).data(), channels, previous.data());

    MeshoptBlocks blocks(stream.sliced(1, blockBytes));
    const qsizetype blockSize = std::min(8192 / stride / meshoptGroupSize * meshoptGroupSize, meshoptMaxBlockSize);
    std::vector<quint8> deltas(stride * meshoptMaxBlockSize);
    char* out = elements.data();
    for (qsizetype left = elements.size() / stride; left > 0 && !blocks.hasOverrun(); left -= blockSize) {
        const qsizetype count = std::min(left, blockSize);
        blocks.read(count, stride, deltas);
        for (qsizetype element = 0; element < count; ++element) {
            for (qsizetype channel = 0; channel < channels; ++channel, out += 4) {
                quint32 word = 0;
                for (int byte = 0; byte < 4; ++byte)
                    word |= quint32(deltas[(4 * channel + byte) * meshoptMaxBlockSize + element]) << 8 * byte;
                const auto mode = quint8(modes[channel]);
                quint32& value = previous[channel];
                value = mode > ShortDeltas ? value ^ std::rotr(word, mode >> 4)
                                           : addedInLanes(value, word, mode == ByteDeltas ? 8 : 16);
                qToLittleEndian(value, out);
            }
        }
    }
    return blocks.isAtEnd();
}

void decodeMeshoptColors(QByteArray& elements, qsizetype stride)
{
    stride == 4 ? decodeYCoCg<quint8>(elements) : decodeYCoCg<quint16>(elements);
}

} // namespace daub
