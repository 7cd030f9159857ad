#pragma once

#include "core/export/export_plan.h"

namespace daub {

/// Some rows of a PageImage.
template <class Pixel>
struct PageRows {
    std::shared_ptr<const Bitmap<Pixel>> pixels;
    int first = 0;

    /// `y` counts from the top of the page. Beyond these rows, the nearest is repeated.
    const Pixel* row(int y) const { return pixels->row(std::clamp(y - first, 0, pixels->height() - 1)); }
};

/// One page of a canvas's image, at its export size. A page that keeps its size, as most do, is copied out of its tiles
/// only a few rows at a time, so that the rows stay in the processor's cache.
template <class Pixel>
class PageImage {
public:
    /// `image` must outlive this.
    PageImage(const TiledImage<Pixel>& image, const ExportPage& page) : m_image(image), m_texels(page.page.texels)
    {
        if (page.imageSize != m_texels.size())
            m_resized = std::make_shared<const Bitmap<Pixel>>(resampled(image, m_texels, page.imageSize));
    }

    /// At least the rows from `begin` up to `end`, as far as the page has them.
    PageRows<Pixel> rows(int begin, int end) const
    {
        if (m_resized)
            return {m_resized, 0};
        const Rect part =
            m_texels.clippedTo({{m_texels.min.x, m_texels.min.y + begin}, {m_texels.max.x, m_texels.min.y + end}});
        return {std::make_shared<const Bitmap<Pixel>>(m_image.copyOf(part)), part.min.y - m_texels.min.y};
    }

private:
    const TiledImage<Pixel>& m_image;
    Rect m_texels;
    std::shared_ptr<const Bitmap<Pixel>> m_resized;
};

} // namespace daub
