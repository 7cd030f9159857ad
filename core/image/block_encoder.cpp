#include "core/image/block_encoder.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

#include <astcenc.h>
#include <stb_dxt.h>

namespace daub {

namespace {

void checkAstc(astcenc_error status)
{
    if (status != ASTCENC_SUCCESS)
        throw Error(Tr::tr("cannot compress an image (%1)").arg(astcenc_get_error_string(status)));
}

/// A block that reaches past the image repeats its last pixels.
void encodeBc3Block(const ColorBitmap& image, glm::ivec2 corner, std::uint8_t* block)
{
    constexpr int side = BlockEncoder::blockSide;
    std::array<Rgba8, std::size_t(side) * side> pixels;
    for (int index = 0; index < side * side; ++index) {
        const glm::ivec2 place = glm::min(corner + glm::ivec2(index % side, index / side), image.size() - 1);
        pixels[index] = image.at(place.x, place.y);
    }
    stb_compress_dxt_block(block, &pixels.front().r, 1, STB_DXT_HIGHQUAL);
}

} // namespace

BlockEncoder::BlockEncoder(BlockFormat format, Encoding encoding) : m_threads(coreCount())
{
    if (format != BlockFormat::Astc)
        return;
    astcenc_config config{};
    checkAstc(astcenc_config_init(encoding == Encoding::Srgb ? ASTCENC_PRF_LDR_SRGB : ASTCENC_PRF_LDR, blockSide,
                                  blockSide, 1, ASTCENC_PRE_FASTEST, ASTCENC_FLG_SELF_DECOMPRESS_ONLY, &config));
    astcenc_context* context = nullptr;
    checkAstc(astcenc_context_alloc(&config, m_threads, &context));
    m_astc.reset(context, astcenc_context_free);
}

QByteArray BlockEncoder::blocksOf(const ColorBitmap& image)
{
    const glm::ivec2 count = (image.size() + blockSide - 1) / blockSide;
    QByteArray blocks(qsizetype(count.x) * count.y * blockBytes, '\0');
    auto* out = reinterpret_cast<std::uint8_t*>(blocks.data());
    if (!m_astc) {
        parallelForBatches(count.y, 8, {}, [&](std::size_t row) {
            for (int column = 0; column < count.x; ++column)
                encodeBc3Block(image, glm::ivec2(column, row) * blockSide, out + (row * count.x + column) * blockBytes);
        });
        return blocks;
    }
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): astcenc only reads the pixels.
    void* pixels = const_cast<Rgba8*>(image.row(0));
    astcenc_image source{unsigned(image.width()), unsigned(image.height()), 1, ASTCENC_TYPE_U8, &pixels};
    const astcenc_swizzle channels{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};
    // Each call takes blocks until none is left.
    parallelFor(m_threads, [&](std::size_t thread) {
        checkAstc(astcenc_compress_image(m_astc.get(), &source, &channels, out, blocks.size(), thread));
    });
    checkAstc(astcenc_compress_reset(m_astc.get()));
    return blocks;
}

} // namespace daub
