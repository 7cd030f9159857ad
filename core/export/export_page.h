#pragma once

#include "core/paint/pages.h"

namespace daub {

inline constexpr int maxExportPages = 1'000'000;

/// A part of a face that one opaque layer covers. A BAKE atlas shows it with that layer as an ordinary material.
struct PlainPart {
    LayerId layer;
    /// Maps object space to the layer's projected coordinates. None if the layer uses the mesh's UVs.
    std::optional<glm::dmat4x2> projectedFromObject;

    bool operator==(const PlainPart&) const = default;
};

/// A painted page, and the size of the images that it becomes.
struct ExportPage : PaintedPage {
    const Canvas* canvas = nullptr;
    glm::ivec2 imageSize{0};
    std::size_t number = 0;         ///< The page's index in the plan, which names its material and images.
    std::optional<PlainPart> plain; ///< Set for a plain page, which has no images.

    FaceId face() const { return canvas->map->face(); }
    /// Lays the images' pixels over the canvas's texels.
    PixelGrid pixelGrid() const { return {page.texels.min, glm::dvec2(page.texels.size()) / glm::dvec2(imageSize)}; }
};

/// One set of images, and the pages or pieces that lie in it.
struct Sheet {
    struct PackedRect {
        std::size_t item = 0;
        glm::ivec2 corner{0};
        Rect withGutter; ///< Empty for a page that has the sheet to itself.
    };

    glm::ivec2 size{0};
    std::vector<PackedRect> places;
};

/// The GPU memory of a texture with its mips, which add a third.
inline qint64 gpuBytes(glm::ivec2 size, double bytesPerTexel)
{
    return qint64(double(size.x) * size.y * bytesPerTexel * 4 / 3);
}

/// Fills `area` of a sheet with `image` at `corner`, and its edges repeated around it.
template <class Pixel>
void placeInSheet(Bitmap<Pixel>& sheet, const Rect& area, const Bitmap<Pixel>& image, glm::ivec2 corner)
{
    const int begin = std::clamp(corner.x, area.min.x, area.max.x);
    const int end = std::clamp(corner.x + image.width(), begin, area.max.x);
    for (int y = area.min.y; y < area.max.y; ++y) {
        const Pixel* source = image.row(std::clamp(y - corner.y, 0, image.height() - 1));
        Pixel* target = sheet.row(y);
        std::fill(target + area.min.x, target + begin, source[0]);
        if (begin < end)
            std::copy_n(source + (begin - corner.x), end - begin, target + begin);
        std::fill(target + end, target + area.max.x, source[image.width() - 1]);
    }
}

} // namespace daub
