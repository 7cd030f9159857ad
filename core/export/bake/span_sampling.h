#pragma once

#include "core/image/mip_chain.h"
#include "core/paint/canvas/face_map.h"
#include "core/paint/canvas/tiled_image.h"

namespace daub {

/// A value for each pixel of a span, which lies within a tile.
template <class Value>
using SpanOf = std::array<Value, tileSide>;

/// A run of a baked image's pixels on one triangle, which gives the mesh's attributes at each of them.
class PixelRun {
public:
    PixelRun(const Surface& owner, const MappedTriangle& mapped, const PixelGrid& grid, const Span& span)
        : surface(owner), triangle(mapped), firstTexel(grid.centreOf(span.begin, span.y)), step(grid.step),
          count(span.end - span.begin), m_first(triangle.weightsAt(firstTexel)), m_inside(span.inside)
    {
    }

    glm::dvec3 weightsPerX() const { return triangle.weightsFromTexel[0] * step.x; }
    glm::dvec3 weightsPerY() const { return triangle.weightsFromTexel[1] * step.y; }
    /// The world-space steps to the next pixel and to the next row.
    glm::mat2x3 worldSteps() const
    {
        return {glm::vec3(triangle.worldFromTexel[0] * step.x), glm::vec3(triangle.worldFromTexel[1] * step.y)};
    }
    bool isInside() const { return m_inside; }

    /// A pixel's barycentric weights. Off the face they are clamped to its edge, as the base texture may be an atlas.
    glm::dvec3 weights(int pixel) const
    {
        const glm::dvec3 weights = m_first + weightsPerX() * double(pixel);
        return m_inside ? weights : clampedWeights(weights);
    }

    /// `attribute(vertex)` at the triangle's corners.
    template <class Attribute>
    auto corners(const Attribute& attribute) const
    {
        return std::array{attribute(triangle.vertices[0]), attribute(triangle.vertices[1]),
                          attribute(triangle.vertices[2])};
    }
    /// The mesh's shading normal at each pixel, or where it has none, the triangle's.
    void normals(SpanOf<glm::vec3>& values) const
    {
        const auto atCorners = corners([&](std::uint32_t vertex) { return surface.worldNormal(vertex); });
        if (atCorners[0] == atCorners[1] && atCorners[0] == atCorners[2]) {
            std::fill_n(values.begin(), count, unitOr(atCorners[0], triangle.normal));
            return;
        }
        const glm::vec3 first = interpolate(atCorners, m_first);
        const glm::vec3 change = interpolate(atCorners, weightsPerX());
        for (int pixel = 0; pixel < count; ++pixel) {
            const glm::vec3 normal =
                m_inside ? first + change * float(pixel) : glm::vec3(interpolate(atCorners, weights(pixel)));
            const float squared = glm::dot(normal, normal);
            values[pixel] = squared > 1e-30F ? normal * (1 / std::sqrt(squared)) : glm::vec3(triangle.normal);
        }
    }

    Triangle2 uvs(const MaterialMap& map) const
    {
        return corners([&](std::uint32_t vertex) { return map.transformed(surface.mesh->uv(map.uvSet, vertex)); });
    }

    const Surface& surface;
    const MappedTriangle& triangle;
    const glm::dvec2 firstTexel;
    const glm::dvec2 step; ///< Texels from one pixel to the next.
    const int count;

private:
    glm::dvec3 m_first{};
    bool m_inside;
};

/// One of a material's maps along a PixelRun, filtered as a GPU would at one baked texel a pixel.
class MapSampler {
public:
    MapSampler(const PixelRun& run, const MaterialMap& map, const MipChain& chain)
        : m_run(run), m_chain(chain), m_sampler(map.sampler), m_uvs(run.uvs(map)),
          m_level(chain.levelFor(interpolate(m_uvs, run.weightsPerX()), interpolate(m_uvs, run.weightsPerY())))
    {
    }

    glm::vec4 operator()(int pixel) const
    {
        return m_chain.sample(interpolate(m_uvs, m_run.weights(pixel)), m_level, m_sampler);
    }

    /// The map's value at each pixel of the run.
    SpanOf<glm::vec4> all() const
    {
        SpanOf<glm::vec4> values;
        if (m_run.isInside())
            m_chain.sampleLine(interpolate(m_uvs, m_run.weights(0)), interpolate(m_uvs, m_run.weightsPerX()), m_level,
                               m_sampler, std::span(values).first(m_run.count));
        else
            for (int pixel = 0; pixel < m_run.count; ++pixel)
                values[pixel] = (*this)(pixel);
        return values;
    }

private:
    const PixelRun& m_run;
    const MipChain& m_chain;
    Sampler m_sampler;
    Triangle2 m_uvs{};
    float m_level;
};

} // namespace daub
