#pragma once

#include "core/base/geometry.h"
#include "core/base/io/bytes.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace daub {

/// A pixel as files hold it, with straight alpha.
struct Rgba8 {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    bool operator==(const Rgba8&) const = default;
};

/// A dense image, top row first.
template <class Pixel>
class Bitmap {
public:
    Bitmap() = default;
    explicit Bitmap(glm::ivec2 size, Pixel fill = {}) : m_size(size), m_pixels(std::size_t(size.x) * size.y, fill) {}

    bool operator==(const Bitmap&) const = default;
    bool isEmpty() const { return m_pixels.empty(); }
    glm::ivec2 size() const { return m_size; }
    int width() const { return m_size.x; }
    int height() const { return m_size.y; }
    Rect rect() const { return {{0, 0}, m_size}; }

    Pixel* row(int y) { return m_pixels.data() + std::size_t(y) * m_size.x; }
    const Pixel* row(int y) const { return m_pixels.data() + std::size_t(y) * m_size.x; }
    Pixel& at(int x, int y) { return row(y)[x]; }
    const Pixel& at(int x, int y) const { return row(y)[x]; }
    const std::vector<Pixel>& pixels() const { return m_pixels; }

private:
    glm::ivec2 m_size{0};
    std::vector<Pixel> m_pixels;
};

using ColorBitmap = Bitmap<Rgba8>;
using GrayBitmap = Bitmap<std::uint8_t>;

template <class Pixel>
QByteArray digestOfPixels(const Bitmap<Pixel>& bitmap)
{
    return digestOf({littleEndianWords({bitmap.width()}), bytesOf(bitmap.pixels())});
}

inline bool isOpaqueImage(const ColorBitmap& bitmap)
{
    return std::ranges::all_of(bitmap.pixels(), [](Rgba8 pixel) { return pixel.a == 255; });
}

} // namespace daub
