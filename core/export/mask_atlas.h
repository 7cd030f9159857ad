#pragma once

#include "core/base/progress.h"
#include "core/export/export_page.h"
#include "core/export/pieces.h"

namespace daub {

/// Where all paint lies in the shared images of an atlas INCLUDE, which docs/records.md describes.
struct MaskAtlas {
    /// Filtering stays within a piece up to these mips, and loaders read no later ones.
    static constexpr int lastMaskMip = 2;
    static constexpr int lastDecalMip = 4;

    /// A part of a canvas, at the resolution that it needs.
    struct Chart {
        const Canvas* canvas = nullptr;
        Rect texels; ///< Empty for a chart of constant value, which is one pixel.
        int level = 0;
        std::size_t sheet = 0;
        glm::ivec2 corner{0};

        glm::ivec2 pixels() const;
        /// Maps canvas texel (x, y, 1) to the sheet's UVs.
        glm::dmat3x2 uvFromTexel(glm::ivec2 sheetSize) const;
    };

    struct Slot {
        LayerId layer;
        std::optional<std::uint8_t> weight; ///< Set if constant on all faces of the set. Then it needs no image.
    };

    /// A sheet for one set of up to eight layers, with an image for each slot.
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
        std::size_t maskChart = 0;
        std::size_t decalChart = 0;
        Look look;
    };

    std::vector<Chart> maskCharts;
    std::vector<MaskSheet> maskSheets;
    std::vector<Chart> decalCharts; ///< The first is blank.
    std::vector<Sheet> decalSheets; ///< None if no face has decal pixels.
    int reliefPlanes = 0;           ///< How many planes of the decals' relief the sheets have.
    std::vector<Cell> cells;        ///< One for each page.

    qint64 gpuBytes(int bytesPerDecalTexel) const;
};

/// Lays out the atlas, and fills `pages`. Each page lies in one mask chart and one decal chart. Throws TooManyPieces.
MaskAtlas layOutMaskAtlas(const Level& level, const Paint& paint, PiecePrice price, std::vector<ExportPage>& pages,
                          const Progress& progress);

} // namespace daub
