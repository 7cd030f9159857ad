#include "core/image/padding.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <optional>

namespace daub {

namespace {

template <class Visit>
void forEachRow(int rows, const Visit& visit)
{
    constexpr int strip = 128;
    parallelFor((rows + strip - 1) / strip, [&](std::size_t index) {
        for (int y = int(index) * strip; y < std::min(int(index + 1) * strip, rows); ++y)
            visit(y);
    });
}

/// A flag for each column, plus a margin of one at each side: non-zero if rows [`begin`, `end`) have a known pixel.
std::vector<std::uint8_t> knownColumns(const GrayBitmap& known, int begin, int end)
{
    std::vector<std::uint8_t> columns(known.width() + 2);
    for (int y = std::max(begin, 0); y < std::min(end, known.height()); ++y)
        std::transform(known.row(y), known.row(y) + known.width(), &columns[1], &columns[1], std::bit_or());
    return columns;
}

std::optional<Rgba8> meanOfKnown(const ColorBitmap& image, const GrayBitmap& known, Rect area)
{
    area = area.clippedTo(image.rect());
    glm::ivec4 sum(0);
    int count = 0;
    for (int y = area.min.y; y < area.max.y; ++y) {
        for (int x = area.min.x; x < area.max.x; ++x) {
            if (known.at(x, y) == 0)
                continue;
            const Rgba8 pixel = image.at(x, y);
            sum += glm::ivec4(pixel.r, pixel.g, pixel.b, pixel.a);
            ++count;
        }
    }
    if (count == 0)
        return {};
    const glm::vec<4, std::uint8_t> mean = count == 4 ? (sum + 2) >> 2 : (sum + count / 2) / count;
    return Rgba8{mean.r, mean.g, mean.b, mean.a};
}

} // namespace

// A pixel takes the mean of its known neighbours. One that has none takes its colour from the half-size image, which
// is padded in the same way.
void pad(ColorBitmap& image, const GrayBitmap& known)
{
    const auto unknown = std::size_t(std::ranges::count(known.pixels(), 0));
    if (unknown == 0 || unknown == known.pixels().size())
        return;

    ColorBitmap half((image.size() + 1) / 2);
    GrayBitmap halfKnown(half.size());
    forEachRow(half.height(), [&](int y) {
        const std::vector<std::uint8_t> columns = knownColumns(known, 2 * y, 2 * y + 2);
        for (int x = 0; x < half.width(); ++x) {
            if ((columns[2 * x + 1] | columns[2 * x + 2]) == 0)
                continue;
            if (const auto mean = meanOfKnown(image, known, {{2 * x, 2 * y}, {2 * x + 2, 2 * y + 2}})) {
                half.at(x, y) = *mean;
                halfKnown.at(x, y) = 1;
            }
        }
    });
    pad(half, halfKnown);

    forEachRow(image.height(), [&](int y) {
        const std::vector<std::uint8_t> columns = knownColumns(known, y - 1, y + 2);
        const std::uint8_t* isKnown = known.row(y);
        const Rgba8* coarse = half.row(y / 2);
        Rgba8* pixels = image.row(y);
        for (int x = 0, width = image.width(); x < width; ++x) {
            if ((columns[x] | columns[x + 1] | columns[x + 2]) == 0)
                pixels[x] = coarse[x / 2];
            else if (isKnown[x] == 0)
                pixels[x] = meanOfKnown(image, known, {{x - 1, y - 1}, {x + 2, y + 2}}).value_or(Rgba8());
        }
    });
}

ColorBitmap withColorUnderClearPixels(ColorBitmap image)
{
    GrayBitmap alpha(image.size());
    std::ranges::transform(image.pixels(), alpha.row(0), &Rgba8::a);
    pad(image, alpha);
    std::ranges::transform(image.pixels(), alpha.pixels(), image.row(0),
                           [](Rgba8 pixel, std::uint8_t a) { return Rgba8{pixel.r, pixel.g, pixel.b, a}; });
    return image;
}

} // namespace daub
