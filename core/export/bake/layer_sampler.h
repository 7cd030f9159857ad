#pragma once

#include "core/export/bake/span_sampling.h"
#include "core/material/packed_maps.h"

namespace daub {

/// The mips of whichever packed maps a layer has.
struct LayerMips {
    std::optional<MipChain> color;
    std::optional<MipChain> relief;
    std::optional<MipChain> finish;
    std::optional<MipChain> emission;
};

/// A layer's maps, sampled along a span. `colors` is always set; the others only if the layer has those maps.
struct LayerTexels {
    SpanOf<glm::vec4> colors;
    SpanOf<glm::vec4> reliefs; ///< The tilt of the normal in the world, and the height.
    SpanOf<glm::vec4> finishes;
    SpanOf<glm::vec4> emissions;
};

/// Reads one layer's maps on one face, through its projection and with its variation.
class LayerSampler {
public:
    LayerSampler(const Layer& layer, const LayerMips& mips, const FaceMap& map);

    /// Whether sample() sets LayerTexels::reliefs.
    bool hasRelief() const { return m_mips.relief || m_hasNoiseHeights; }
    bool needsNormals() const { return m_layer.normalMap || m_projection == Projection::Triplanar; }

    /// Samples the pixels from `begin` up to `end`. `normals` are the surface's own, and are read only if needed.
    void sample(const PixelRun& run, int begin, int end, const SpanOf<glm::vec3>& normals, LayerTexels& texels) const;

private:
    /// Texture coordinates along a part of a span.
    struct Line {
        glm::dmat3x2 uv; ///< Maps (pixel, row offset, 1) to texture coordinates.
        int begin;
        int end;

        glm::dvec2 at(int pixel) const { return uv[2] + uv[0] * double(pixel); }
        /// The line without the pixels at its ends whose share is 0.
        Line trimmedTo(const SpanOf<float>& shares) const;
    };

    Line lineOf(const PixelRun& run, const glm::dmat3x2& projectedFromTexel, int begin, int end) const;
    void sampleProjection(const PixelRun& run, const Line& line, const SpanOf<glm::vec3>& normals,
                          LayerTexels& texels) const;
    void sampleVaried(const Line& line, LayerTexels& texels) const;
    void sampleMaps(const Line& line, LayerTexels& texels) const;
    void clear(LayerTexels& texels, int begin, int end) const;
    void addShares(LayerTexels& sums, const LayerTexels& texels, const Line& line, const SpanOf<float>& shares) const;

    const Layer& m_layer;
    const LayerMips& m_mips;
    const FaceMap& m_map;
    Projection m_projection;
    glm::dmat2 m_textureFromProjected;
    bool m_hasNoiseHeights;
};

} // namespace daub
