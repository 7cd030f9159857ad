#pragma once

#include "core/material/layer.h"
#include "core/paint/canvas/canvas_frame.h"
#include "core/paint/canvas/flat_triangles.h"

namespace daub {

/// One of a face's triangles, with the mapping from texel space to the world.
struct MappedTriangle {
    std::array<std::uint32_t, 3> vertices{};
    Triangle3 world{};
    glm::dvec3 normal{};
    /// Maps texel (x, y, 1) to barycentric weights. The first two columns are their change per texel.
    glm::dmat3 weightsFromTexel{};
    glm::dmat3 worldFromTexel{}; ///< Maps texel (x, y, 1) to a world position.
    std::uint32_t number = 0;    ///< The triangle's index in its mesh.

    glm::dvec3 weightsAt(glm::dvec2 texel) const { return weightsFromTexel * glm::dvec3(texel, 1); }
    /// The world position of `texel` on the triangle's plane, even beyond its edges.
    glm::dvec3 worldAt(glm::dvec2 texel) const { return worldFromTexel * glm::dvec3(texel, 1); }
};

/// Clamps the barycentric weights of a point near a triangle, so that the point lies on the triangle.
inline glm::dvec3 clampedWeights(glm::dvec3 weights)
{
    weights = glm::max(weights, 0.0);
    return weights / (weights.x + weights.y + weights.z);
}

/// The immutable mapping between a face and its canvas.
class FaceMap {
public:
    FaceMap(const Level& level, FaceId face, const CanvasFrame& frame);

    FaceId face() const { return m_face; }
    const CanvasFrame& frame() const { return m_frame; }
    Rect texels() const { return {{0, 0}, m_frame.size}; }
    /// The face's triangles in texel space, under their numbers in the mesh.
    const FlatTriangles& triangles() const { return m_triangles; }
    /// A triangle's corners in texel space, in the order of Surface::vertices.
    Triangle2 texelsOf(const Level& level, std::uint32_t triangle) const;
    /// One triangle's mapping. Given a `grid`, it maps from the grid's pixels instead of texels.
    MappedTriangle mapped(const Level& level, std::uint32_t triangle, const PixelGrid& grid = {}) const;

    const glm::dmat4x2& texelFromWorld() const { return m_texelFromWorld; }
    glm::dvec2 texelAt(glm::dvec3 world) const { return m_texelFromWorld * glm::dvec4(world, 1); }
    /// The canvas texel nearest to `world`.
    glm::ivec2 texelUnder(glm::dvec3 world) const
    {
        return glm::clamp(texelAt(world), glm::dvec2(0), glm::dvec2(m_frame.size - 1));
    }
    /// The world-space gradients of texel x and y. Their lengths are in texels per metre.
    std::array<glm::dvec3, 2> texelGradients() const;
    glm::dvec2 texelsPerMetre() const;
    /// A bounding box of the part of the face within `area`.
    Box3 worldBounds(const Rect& area) const;

    /// Maps texel (x, y, 1) to planar tiling coordinates: one repeat a metre, continuous across coplanar faces.
    const glm::dmat3x2& planarFromTexel() const { return m_planarFromTexel; }
    bool hasUvs() const { return m_hasUvs; }
    double metresPerUv() const { return m_hasUvs ? m_region.metresPerUv : 1; }
    FaceTiling automaticTiling() const;
    Projection projectionOf(const Layer& layer) const;
    /// Whether the layer is projected although the mesh has UVs.
    bool overridesUvs(const Layer& layer) const { return m_hasUvs && projectionOf(layer) != Projection::Uv; }
    /// The layer's repeats in one unit of its projection's coordinates.
    double repeatsOf(const Layer& layer) const;
    /// Maps the layer's projected coordinates to texture coordinates, without the layer's offset.
    glm::dmat2 textureFromProjected(const Layer& layer) const { return layer.turn(repeatsOf(layer)); }
    /// Maps object space to planar tiling coordinates.
    glm::dmat4x2 planarFromObject() const { return fromObject(m_planarFromTexel); }
    /// Converts a map from texel (x, y, 1) into a map from object space.
    glm::dmat4x2 fromObject(const glm::dmat3x2& fromTexel) const
    {
        glm::dmat4x2 result = glm::dmat2(fromTexel) * m_frame.texelFromObject;
        result[3] += fromTexel[2];
        return result;
    }

private:
    FaceId m_face;
    CanvasFrame m_frame;
    FlatTriangles m_triangles;
    glm::dmat4x2 m_texelFromWorld{};
    glm::dmat4 m_worldFromTexel{}; ///< From (x, y, metres along the face's axis, 1).
    Box<1> m_heights;
    glm::dmat3x2 m_planarFromTexel{};
    bool m_hasUvs = false;
    SmoothRegion m_region;
};
using FaceMapPtr = std::shared_ptr<const FaceMap>;

/// A small cache of one value per triangle. A tile's spans return to the same few triangles in every row.
template <class Value>
class TriangleMemo {
public:
    /// Calls `make()` on a cache miss. The reference is valid until the next call.
    template <class Make>
    const Value& get(std::uint32_t triangle, const Make& make)
    {
        auto& slot = m_slots[triangle % m_slots.size()];
        if (!slot || slot->first != triangle)
            slot.emplace(triangle, make());
        return slot->second;
    }

private:
    std::array<std::optional<std::pair<std::uint32_t, Value>>, 13> m_slots;
};

} // namespace daub
