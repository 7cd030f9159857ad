#pragma once

#include "core/export/bake/layer_sampler.h"
#include "core/export/bake/page_image.h"
#include "core/export/bake/span_sampling.h"
#include "core/export/baked_maps.h"
#include "core/export/export_page.h"
#include "core/material/blend.h"

namespace daub {

/// The pixels of one span, as far as they have been blended.
struct SpanSamples {
    SpanOf<MaterialSample> surfaces;
    SpanOf<ReliefSample> reliefs;  ///< Set only on a page that tracks relief.
    SpanOf<glm::vec3> meshNormals; ///< Set on a page that tracks relief, or where a layer needs normals.
    SpanOf<glm::vec3> glows;       ///< The light that the paint gives off. Set only on a page that has some.
};

/// Blends one layer into the spans of one page.
class LayerBaker {
public:
    /// How much of the layer shows along a span.
    struct Strengths {
        /// For a layer that blends by height these are still weights, and `widths` holds their change over a pixel.
        SpanOf<float> values;
        SpanOf<float> widths;
        /// The layer does not show before pixel `begin`, or from `end` on.
        int begin = 0;
        int end = 0;
        bool hidesAll = false; ///< Nothing under the layer shows anywhere along the span.
    };

    LayerBaker(const Layer& layer, const LayerMips& mips, const ExportPage& page, const BakedRelief& relief);

    using MaskRows = PageRows<std::uint8_t>;
    /// The mask rows that measure() needs for spans in the rows from `begin` up to `end`.
    MaskRows maskFor(int begin, int end) const { return m_mask.rows(begin - 1, end + 1); }

    void measure(const MaskRows& mask, const Span& span, Strengths& strengths) const;
    bool needsRelief() const { return m_sampler.hasRelief() || m_layer.occlusionMap.image; }
    bool liesOverDecals() const { return m_layer.liesOverDecals; }
    bool needsNormals() const { return m_sampler.needsNormals(); }
    void blend(const PixelRun& run, const Strengths& strengths, bool tracksRelief, SpanSamples& samples) const;

private:
    /// Blends a layer that has effects, or maps besides its colour.
    void blendMaps(const Strengths& strengths, const LayerTexels& texels, bool tracksRelief,
                   SpanSamples& samples) const;

    const Layer& m_layer;
    glm::vec4 m_tint{};
    PageImage<std::uint8_t> m_mask;
    LayerSampler m_sampler;
    std::optional<LayerEffects> m_effects;
    bool m_hasFinishMaps;
    bool m_hasEmissionMap;
    bool m_tracksGlow;
    bool m_isOpaque; ///< At full strength, the layer hides both the colour and the relief under it.
};

} // namespace daub
