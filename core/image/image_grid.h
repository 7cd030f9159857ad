#pragma once

#include "core/image/bitmap.h"
#include "core/image/decoding.h"

namespace daub {

/// The slices of a texture array, side by side in one image. They are numbered in reading order.
struct ImageGrid {
    int columns = 1;
    int rows = 1;

    bool operator==(const ImageGrid&) const = default;

    /// As few columns as keep the image within the size that Daub can read.
    static ImageGrid holding(int slices, glm::ivec2 sliceSize)
    {
        const int mostRows = std::max(maxImageSide / sliceSize.y, 1);
        const int columns = std::max((slices + mostRows - 1) / mostRows, 1);
        return {columns, (slices + columns - 1) / columns};
    }

    int count() const { return columns * rows; }
    glm::ivec2 size() const { return {columns, rows}; }

    template <class Pixel>
    Bitmap<Pixel> slice(const Bitmap<Pixel>& whole, int index) const
    {
        Bitmap<Pixel> part(whole.size() / size());
        const glm::ivec2 corner = cellOf(index) * part.size();
        for (int y = 0; y < part.height(); ++y)
            std::copy_n(whole.row(corner.y + y) + corner.x, part.width(), part.row(y));
        return part;
    }

    template <class Pixel>
    void setSlice(Bitmap<Pixel>& whole, int index, const Bitmap<Pixel>& part) const
    {
        const glm::ivec2 corner = cellOf(index) * part.size();
        for (int y = 0; y < part.height(); ++y)
            std::copy_n(part.row(y), part.width(), whole.row(corner.y + y) + corner.x);
    }

private:
    glm::ivec2 cellOf(int index) const { return {index % columns, index / columns}; }
};

} // namespace daub
