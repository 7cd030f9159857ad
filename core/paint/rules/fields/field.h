#pragma once

#include "core/paint/canvas/face_map.h"
#include "core/paint/canvas/stored_tile.h"

#include <memory>

namespace daub {

/// A part of one face.
struct Region {
    /// All of the face.
    Region(const Level& owner, FaceId face);
    Region(const Level& owner, const FaceMap& map, const Rect& texels);
    /// One point of a triangle.
    Region(const Level& owner, TriangleId triangle, glm::dvec3 point)
        : level(owner), surface(triangle.surface), triangles{triangle.triangle}, bounds{point, point}
    {
    }

    glm::dvec3 centre() const { return bounds.centre(); }
    double radius() const { return glm::length(bounds.size()) / 2; }

    const Level& level;
    SurfaceId surface;
    std::vector<std::uint32_t> triangles; ///< Empty if the region lies off the face.
    Box3 bounds;
};

/// A lattice of nodes on a face, row by row. Each axis has its own array, so that loops are vectorised.
struct Places {
    static constexpr int longestSide = tileSide + 1;
    using Values = std::array<float, longestSide * longestSide>;

    /// `count` is 0 if the lattice is nowhere near the face.
    Places(const Level& level, const FaceMap& map, const PixelGrid& grid, glm::ivec2 size);

    /// A single node, in the middle of a triangle.
    Places(const Level& level, TriangleId triangle);

    glm::vec3 offset(int node) const { return {offsets[0][node], offsets[1][node], offsets[2][node]}; }
    glm::dvec3 position(int node) const { return origin + glm::dvec3(offset(node)); }
    glm::vec3 normal(int node) const { return {normals[0][node], normals[1][node], normals[2][node]}; }

    /// Calls `visit(node, triangle, weights)` with each node's triangle of `surface`, and its barycentric weights
    /// there.
    template <class Visit>
    void forEachOnMesh(const Visit& visit) const
    {
        for (int node = 0; const Span& span : spans) {
            const Triangle3 corners = surface->worldTriangle(span.triangle);
            for (int x = span.begin; x < span.end; ++x, ++node)
                visit(node, span.triangle, weightsIn(corners, position(node)));
        }
    }

    const Surface* surface;
    std::vector<Span> spans; ///< They hold the nodes in order.
    int count = 0;
    glm::dvec3 origin{};
    std::array<Values, 3> offsets; ///< Each node's offset from `origin`.
    std::array<Values, 3> normals; ///< Smooth shading normals.
    Values overhangs;              ///< 0 for a node on the face; otherwise how far off it the node can still matter.
};

class Field;

/// A weight from 0 to 1 at each place: given by `field`, or the constant `value` if that is null.
struct Weights {
    std::shared_ptr<const Field> field;
    float value = 0;

    Weights within(const Region& region) const;

    template <class Kind, class... Parts>
    static Weights of(Parts&&... parts)
    {
        return {std::make_shared<const Kind>(std::forward<Parts>(parts)...)};
    }
};

/// Weights that follow from the shape of the level.
class Field : public std::enable_shared_from_this<Field> {
public:
    virtual ~Field() = default;

    /// Simpler weights that equal this field within `region`. In most regions they are a constant.
    virtual Weights within(const Region& /*region*/) const { return {shared_from_this()}; }
    /// The node spacing that samples the field well, in the region that it was last narrowed to.
    virtual double spacingMetres() const = 0;
    /// Sets a value for each place. A value that is 0 beforehand may be left at 0.
    virtual void evaluate(const Places& places, Places::Values& values) const = 0;
};

inline Weights Weights::within(const Region& region) const
{
    return field ? field->within(region) : *this;
}

/// A smoothstep from 0 at `zeroAt` to 1 at `oneAt`, which may be the lower of the two.
struct Ramp {
    /// The node spacing, as a fraction of the ramp's width, at which linear interpolation is off by 3 of 255.
    static constexpr double finestShare = 1.0 / 8;

    Ramp(double zeroAt, double oneAt) : zero(float(zeroAt)), steepness(float(1 / (oneAt - zeroAt))) {}

    /// A ramp that falls from `oneAt` over `width`, widened about its middle to at least `leastWidth`.
    static Ramp falling(double oneAt, double width, double leastWidth)
    {
        const double half = std::max(width, leastWidth) / 2;
        return {oneAt + width / 2 + half, oneAt + width / 2 - half};
    }

    float operator()(float value) const { return smoothed((value - zero) * steepness); }
    double width() const { return std::abs(1 / steepness); }

    static float smoothed(float share)
    {
        const float t = std::min(std::max(0.0F, share), 1.0F);
        return t * t * (3 - 2 * t);
    }

    float zero;
    float steepness;
};

} // namespace daub
