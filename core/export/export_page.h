#pragma once

#include "core/paint/pages.h"

namespace daub {

/// A painted page, and the size of the images that it becomes.
struct ExportPage : PaintedPage {
    const Canvas* canvas = nullptr;
    PageGrid grid;
    glm::ivec2 imageSize{0};
    std::size_t number = 0; ///< Its position in the plan, which names its material and images.

    FaceId face() const { return canvas->map->face(); }
    /// Lays the images' pixels over the canvas's texels.
    PixelGrid pixelGrid() const { return {page.texels.min, glm::dvec2(page.texels.size()) / glm::dvec2(imageSize)}; }
};

/// One set of baked images, and the pages that lie in it. They all have the same base material.
struct Sheet {
    struct Place {
        std::size_t page = 0;
        glm::ivec2 corner{0};
        Rect withGutter; ///< Empty for a page that has the sheet to itself.
    };

    glm::ivec2 size{0};
    std::vector<Place> places;
};

} // namespace daub
