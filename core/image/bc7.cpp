#include "core/image/bc7.h"

#include <bit>

namespace daub {

namespace {

/// How many bits a block of one mode has for each of its fields.
struct Bc7Mode {
    int subsets;
    int partition;
    int rotation;
    int indexChoice;
    int color;
    int alpha;
    int lowBitsPerSubset; ///< 1 if both ends of a subset share their lowest bit, and 2 if each has its own.
    int index;
    int secondIndex;
};

constexpr std::array<Bc7Mode, 8> bc7Modes{{{3, 4, 0, 0, 4, 0, 2, 3, 0},
                                           {2, 6, 0, 0, 6, 0, 1, 3, 0},
                                           {3, 6, 0, 0, 5, 0, 0, 2, 0},
                                           {2, 6, 0, 0, 7, 0, 2, 2, 0},
                                           {1, 0, 2, 1, 5, 6, 0, 2, 3},
                                           {1, 0, 2, 0, 7, 8, 0, 2, 2},
                                           {1, 0, 0, 0, 7, 7, 2, 4, 0},
                                           {2, 6, 0, 0, 5, 5, 2, 2, 0}}};

/// A way to share out the pixels among the subsets. Pixel 0 and the anchors store their index without its top bit.
struct Partition {
    std::uint32_t subsets = 0; ///< One bit for each pixel if there are two subsets, and two bits if there are three.
    int anchor = 0;
    int secondAnchor = 0;
};

constexpr std::array<Partition, 64> partitionsInTwo{
    {{0xCCCC, 15}, {0x8888, 15}, {0xEEEE, 15}, {0xECC8, 15}, {0xC880, 15}, {0xFEEC, 15}, {0xFEC8, 15}, {0xEC80, 15},
     {0xC800, 15}, {0xFFEC, 15}, {0xFE80, 15}, {0xE800, 15}, {0xFFE8, 15}, {0xFF00, 15}, {0xFFF0, 15}, {0xF000, 15},
     {0xF710, 15}, {0x008E, 2},  {0x7100, 8},  {0x08CE, 2},  {0x008C, 2},  {0x7310, 8},  {0x3100, 8},  {0x8CCE, 15},
     {0x088C, 2},  {0x3110, 8},  {0x6666, 2},  {0x366C, 2},  {0x17E8, 8},  {0x0FF0, 8},  {0x718E, 2},  {0x399C, 2},
     {0xAAAA, 15}, {0xF0F0, 15}, {0x5A5A, 6},  {0x33CC, 8},  {0x3C3C, 2},  {0x55AA, 8},  {0x9696, 15}, {0xA55A, 15},
     {0x73CE, 2},  {0x13C8, 8},  {0x324C, 2},  {0x3BDC, 2},  {0x6996, 2},  {0xC33C, 15}, {0x9966, 15}, {0x0660, 6},
     {0x0272, 6},  {0x04E4, 2},  {0x4E40, 6},  {0x2720, 8},  {0xC936, 15}, {0x936C, 15}, {0x39C6, 2},  {0x639C, 2},
     {0x9336, 15}, {0x9CC6, 15}, {0x817E, 15}, {0xE718, 15}, {0xCCF0, 15}, {0x0FCC, 2},  {0x7744, 2},  {0xEE22, 15}}};

constexpr std::array<Partition, 64> partitionsInThree{
    {{0xAA685050, 3, 15},  {0x6A5A5040, 3, 8},   {0x5A5A4200, 8, 15},  {0x5450A0A8, 3, 15}, {0xA5A50000, 8, 15},
     {0xA0A05050, 3, 15},  {0x5555A0A0, 3, 15},  {0x5A5A5050, 8, 15},  {0xAA550000, 8, 15}, {0xAA555500, 8, 15},
     {0xAAAA5500, 6, 15},  {0x90909090, 6, 15},  {0x94949494, 6, 15},  {0xA4A4A4A4, 5, 15}, {0xA9A59450, 3, 15},
     {0x2A0A4250, 3, 8},   {0xA5945040, 3, 15},  {0x0A425054, 3, 8},   {0xA5A5A500, 8, 15}, {0x55A0A0A0, 3, 15},
     {0xA8A85454, 3, 15},  {0x6A6A4040, 3, 8},   {0xA4A45000, 6, 15},  {0x1A1A0500, 8, 10}, {0x0050A4A4, 3, 5},
     {0xAAA59090, 8, 15},  {0x14696914, 6, 8},   {0x69691400, 6, 10},  {0xA08585A0, 8, 15}, {0xAA821414, 5, 15},
     {0x50A4A450, 10, 15}, {0x6A5A0200, 8, 15},  {0xA9A58000, 8, 15},  {0x5090A0A8, 3, 15}, {0xA8A09050, 3, 15},
     {0x24242424, 5, 10},  {0x00AA5500, 6, 10},  {0x24924924, 8, 10},  {0x24499224, 8, 9},  {0x50A50A50, 10, 15},
     {0x500AA550, 6, 15},  {0xAAAA4444, 3, 15},  {0x66660000, 8, 15},  {0xA5A0A5A0, 5, 15}, {0x50A050A0, 3, 15},
     {0x69286928, 6, 15},  {0x44AAAA44, 6, 15},  {0x66666600, 8, 15},  {0xAA444444, 3, 15}, {0x54A854A8, 3, 15},
     {0x95809580, 5, 15},  {0x96969600, 5, 15},  {0xA85454A8, 5, 15},  {0x80959580, 8, 15}, {0xAA141414, 5, 15},
     {0x96960000, 10, 15}, {0xAAAA1414, 5, 15},  {0xA05050A0, 10, 15}, {0xA0A5A5A0, 8, 15}, {0x96000000, 13, 15},
     {0x40804080, 3, 15},  {0xA9A8A9A8, 12, 15}, {0xAAAAAA44, 3, 15},  {0x2A4A5254, 3, 8}}};

/// Reads a block's fields, lowest bit first.
class BitReader {
public:
    explicit BitReader(const char* block) : m_block(reinterpret_cast<const std::uint8_t*>(block)) {}

    int take(int count)
    {
        int value = 0;
        for (int bit = 0; bit < count; ++bit, ++m_position)
            value |= (m_block[m_position / 8] >> (m_position % 8) & 1) << bit;
        return value;
    }

private:
    const std::uint8_t* m_block;
    int m_position = 0;
};

/// The two colour endpoints of each subset, at 8 bits a channel.
std::array<glm::ivec4, 6> readEnds(BitReader& bits, const Bc7Mode& mode)
{
    std::array<glm::ivec4, 6> ends{};
    glm::ivec4 widths(mode.color, mode.color, mode.color, mode.alpha);
    for (int channel = 0; channel < 4; ++channel)
        for (int end = 0; end < 2 * mode.subsets; ++end)
            ends[end][channel] = bits.take(widths[channel]);
    if (mode.lowBitsPerSubset > 0) {
        widths += 1;
        for (int end = 0, low = 0; end < 2 * mode.subsets; ++end) {
            low = end % 2 == 0 || mode.lowBitsPerSubset == 2 ? bits.take(1) : low;
            ends[end] = ends[end] * 2 + low;
        }
    }
    for (glm::ivec4& end : ends) {
        const glm::ivec4 high = end << (8 - widths);
        end = high | high >> widths;
        end.a = mode.alpha == 0 ? 255 : end.a;
    }
    return ends;
}

/// Each pixel's interpolation weight between its two endpoints, from 0 to 64.
std::array<int, 16> readWeights(BitReader& bits, int width, const Partition& partition)
{
    std::array<int, 16> weights{};
    const int last = (1 << width) - 1;
    for (int pixel = 0; pixel < 16; ++pixel) {
        const bool isAnchor = pixel == 0 || pixel == partition.anchor || pixel == partition.secondAnchor;
        weights[pixel] = (bits.take(isAnchor ? width - 1 : width) * 64 + last / 2) / last;
    }
    return weights;
}

} // namespace

PixelBlock decodeBc7(const char* block)
{
    PixelBlock pixels{};
    const int modeNumber = std::countr_zero(std::uint8_t(block[0]));
    if (modeNumber >= std::ssize(bc7Modes))
        return pixels;
    const Bc7Mode& mode = bc7Modes[modeNumber];
    BitReader bits(block);
    bits.take(modeNumber + 1);
    const int partitionNumber = bits.take(mode.partition);
    const Partition partition = mode.subsets == 1   ? Partition()
                                : mode.subsets == 2 ? partitionsInTwo[partitionNumber]
                                                    : partitionsInThree[partitionNumber];
    const int rotation = bits.take(mode.rotation);
    const bool swapsIndices = bits.take(mode.indexChoice) != 0;
    const std::array<glm::ivec4, 6> ends = readEnds(bits, mode);
    std::array<int, 16> colorWeights = readWeights(bits, mode.index, partition);
    std::array<int, 16> alphaWeights =
        mode.secondIndex > 0 ? readWeights(bits, mode.secondIndex, partition) : colorWeights;
    if (swapsIndices)
        std::swap(colorWeights, alphaWeights);

    const int subsetBits = mode.subsets - 1;
    for (int pixel = 0; pixel < 16; ++pixel) {
        const std::size_t subset = partition.subsets >> (pixel * subsetBits) & ((1U << subsetBits) - 1);
        const glm::ivec4 weight(glm::ivec3(colorWeights[pixel]), alphaWeights[pixel]);
        glm::u8vec4 color = (ends[2 * subset] * (64 - weight) + ends[2 * subset + 1] * weight + 32) / 64;
        if (rotation > 0)
            std::swap(color.a, color[rotation - 1]);
        pixels[pixel] = {color.r, color.g, color.b, color.a};
    }
    return pixels;
}

} // namespace daub
