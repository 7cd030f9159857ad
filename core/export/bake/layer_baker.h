#pragma once

#include "core/export/bake/page_image.h"
#include "core/export/bake/span_sampling.h"
#include "core/export/export_page.h"
#include "core/material/blend.h"

namespace daub {

/// The pixels of one span, which lies within a tile.
using SpanSamples = std::array<MaterialSample, tileSide>;

/// Blends one layer into the spans of one page.
class LayerBaker {
public:
    /// How much of the layer shows along a span.
    struct Strengths {
        std::array<float, tileSide> values;
        /// The pixels before `begin` and from `end` on show none of it.
        int begin = 0;
        int end = 0;
        bool hidesAll = false; ///< Nothing under it shows anywhere along the span.
    };

    LayerBaker(const Layer& layer, const ExportPage& page, MipCache& mips);

    using MaskRows = PageRows<std::uint8_t>;
    /// What it takes to measure the spans in the rows from `begin` up to `end`.
    MaskRows maskFor(int begin, int end) const { return m_mask.rows(begin - 1, end + 1); }

    void measure(const MaskRows& mask, const Span& span, Strengths& strengths) const;
    void blend(const PixelRun& run, const Strengths& strengths, SpanSamples& surfaces) const;

private:
    /// Tiling coordinates from (pixels along the run, rows, 1).
    glm::dmat3x2 tiling(const PixelRun& run) const;

    const Layer& m_layer;
    const FaceMap& m_map;
    glm::vec4 m_tint{};
    PageImage<std::uint8_t> m_mask;
    const MipChain* m_texture;
};

} // namespace daub
