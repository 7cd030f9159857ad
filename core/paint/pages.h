#pragma once

#include "core/paint/paint.h"

namespace daub {

/// A piece of a canvas that is small enough for one image.
struct Page {
    glm::ivec2 index{0};
    Rect core;   ///< The texels that the page shows. The cores of all pages tile the canvas.
    Rect texels; ///< The core, plus an apron on each side that has a neighbour, so that no seam shows.
};

/// Cuts a canvas into pages. Along an axis that is at most `maxSide` long it makes no cut.
class PageGrid {
public:
    static constexpr int apron = 4;

    PageGrid(glm::ivec2 canvasSize, int maxSide);

    /// The indices of all pages.
    Rect indices() const { return {{0, 0}, (m_size + m_stride - 1) / m_stride}; }
    Page page(glm::ivec2 index) const;
    /// The indices of the pages whose cores `texels` touches.
    Rect pagesUnder(const Rect& texels) const;

private:
    glm::ivec2 m_size{};
    glm::ivec2 m_stride{};
};

/// A page with paint on it.
struct PaintedPage {
    Page page;
    std::vector<LayerId> layers; ///< The layers that show on the page, in blend order.
    bool hasDecal = false;
    int reliefPlanes = 0; ///< How many planes of the decals' relief it needs.
};

PaintedPage paintOn(const Paint& paint, const Canvas& canvas, const Page& page);

/// The canvas's painted pages, in reading order.
std::vector<PaintedPage> paintedPages(const Paint& paint, const Canvas& canvas, const PageGrid& grid);

/// The part of `image` in `texels`, at another size: interpolated where it grows, and averaged where it shrinks.
template <class Pixel>
Bitmap<Pixel> resampled(const TiledImage<Pixel>& image, const Rect& texels, glm::ivec2 size);

} // namespace daub
