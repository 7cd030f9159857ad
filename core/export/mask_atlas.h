#pragma once

#include "core/base/progress.h"
#include "core/export/export_page.h"

namespace daub {

/// Where all paint lies in the shared images of an atlas INCLUDE, which docs/records.md describes.
struct MaskAtlas {
    /// Filtering stays within a piece up to these mips, and loaders read no later ones.
    static constexpr int lastMaskMip = 2;
    static constexpr int lastDecalMip = 4;

    /// A part of a canvas, at the resolution that it needs.
    struct Piece {
        const Canvas* canvas = nullptr;
        Rect texels; ///< Empty for one that is the same all over, and is one pixel.
        int level = 0;
        std::size_t sheet = 0;
        glm::ivec2 corner{0};

        glm::ivec2 pixels() const;
        /// From (x, y, 1) on the canvas.
        glm::dmat3x2 uvFromTexel(glm::ivec2 sheetSize) const;
    };

    struct Slot {
        LayerId layer;
        std::optional<std::uint8_t> weight; ///< If it is the same on all faces of the set. Then it needs no image.
    };

    /// It has an image for each slot of one set of up to eight layers.
    struct MaskSheet : Sheet {
        std::vector<Slot> slots;
    };

    /// The things that a page's material depends on.
    struct Look {
        int baseMaterial = 0;
        int firstUvSet = 2;
        std::size_t maskSheet = 0;
        std::size_t decalSheet = 0;

        auto operator<=>(const Look&) const = default;
    };

    struct Cell {
        std::size_t maskPiece = 0;
        std::size_t decalPiece = 0;
        Look look;
    };

    std::vector<Piece> maskPieces;
    std::vector<MaskSheet> maskSheets;
    std::vector<Piece> decalPieces; ///< The first is blank.
    std::vector<Sheet> decalSheets; ///< None if no face has decal pixels.
    bool hasDecalRelief = false;
    std::vector<Cell> cells; ///< One for each page.

    qint64 gpuBytes() const;
};

/// Also gives `pages`, each of which lies in one piece of the masks and one of the decals. Throws TooManyPieces.
MaskAtlas layOutMaskAtlas(const Level& level, const Paint& paint, std::vector<ExportPage>& pages,
                          const Progress& progress);

} // namespace daub
