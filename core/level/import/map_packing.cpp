#include "core/level/import/map_packing.h"

#include <QImage>

namespace daub {

namespace {

/// `image` at another size, or white if it is empty. Alpha is lost.
template <class Pixel>
Bitmap<Pixel> stretched(const Bitmap<Pixel>& image, glm::ivec2 size, Pixel white)
{
    if (image.isEmpty())
        return Bitmap<Pixel>(size, white);
    if (image.size() == size)
        return image;
    const QImage::Format format = sizeof(Pixel) == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGBX8888;
    const QImage scaled = QImage(reinterpret_cast<const uchar*>(image.row(0)), image.width(), image.height(),
                                 image.width() * sizeof(Pixel), format)
                              .scaled(size.x, size.y, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(format);
    Bitmap<Pixel> result(size);
    for (int y = 0; y < size.y; ++y)
        std::copy_n(reinterpret_cast<const Pixel*>(scaled.constScanLine(y)), size.x, result.row(y));
    return result;
}

constexpr std::uint8_t full = 255;

} // namespace

GrayBitmap channelOf(const ColorBitmap& image, Channel channel, Channel usual)
{
    const int chosen = int(channel == Channel::Usual ? usual : channel) - int(Channel::Red);
    GrayBitmap values(image.size());
    std::ranges::transform(image.pixels(), values.row(0), [&](Rgba8 pixel) {
        return std::array{pixel.r, pixel.g, pixel.b, pixel.a, std::uint8_t(qGray(pixel.r, pixel.g, pixel.b))}[chosen];
    });
    return values;
}

bool hasTransparency(const ColorBitmap& image)
{
    return std::ranges::any_of(image.pixels(), [](Rgba8 pixel) { return pixel.a < full; });
}

bool looksLikeNormals(const ColorBitmap& image)
{
    const auto pointsOut = [](Rgba8 pixel) { return pixel.b > (pixel.r + pixel.g) / 2 + 32; };
    return std::size_t(std::ranges::count_if(image.pixels(), pointsOut)) * 2 > image.pixels().size();
}

AlphaMode alphaModeFor(const GrayBitmap& opacity)
{
    const auto countOf = [&](int from, int to) {
        return std::ranges::count_if(opacity.pixels(), [=](int value) { return value >= from && value <= to; });
    };
    const auto partial = countOf(32, 223);
    if (partial == 0 && countOf(0, 31) == 0)
        return countOf(224, 249) > countOf(250, 255) ? AlphaMode::Blend : AlphaMode::Opaque;
    return partial > countOf(0, 31) || partial > countOf(224, 255) ? AlphaMode::Blend : AlphaMode::Mask;
}

ColorBitmap packOpacity(const ColorBitmap& color, const GrayBitmap& opacity)
{
    const glm::ivec2 size = glm::max(color.size(), opacity.size());
    ColorBitmap packed(size);
    std::ranges::transform(stretched(color, size, {full, full, full, full}).pixels(),
                           stretched(opacity, size, full).pixels(), packed.row(0),
                           [](Rgba8 pixel, std::uint8_t alpha) { return Rgba8{pixel.r, pixel.g, pixel.b, alpha}; });
    return packed;
}

ColorBitmap packFinish(const GrayBitmap& roughness, const GrayBitmap& metallic)
{
    const glm::ivec2 size = glm::max(roughness.size(), metallic.size());
    ColorBitmap packed(size);
    std::ranges::transform(stretched(roughness, size, full).pixels(), stretched(metallic, size, full).pixels(),
                           packed.row(0),
                           [](std::uint8_t rough, std::uint8_t metal) { return Rgba8{full, rough, metal, full}; });
    return packed;
}

} // namespace daub
