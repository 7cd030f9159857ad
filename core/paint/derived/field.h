#pragma once

#include "core/paint/face_map.h"
#include "core/paint/stored_tile.h"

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
    std::vector<std::uint32_t> triangles; ///< None if the part lies beside the face.
    Box3 bounds;
};

/// A lattice of nodes on a face, row by row. They are kept by axis, so that loops over them are vectorised.
struct Places {
    static constexpr int longestSide = tileSide + 1;
    using Values = std::array<float, longestSide * longestSide>;

    /// There are none if the lattice is nowhere near the face.
    Places(const Level& level, const FaceMap& map, const PixelGrid& grid, glm::ivec2 size);

    /// One, in the middle of a triangle.
    Places(const Level& level, TriangleId triangle);

    glm::vec3 offset(int node) const { return {offsets[0][node], offsets[1][node], offsets[2][node]}; }
    glm::dvec3 position(int node) const { return origin + glm::dvec3(offset(node)); }
    glm::vec3 normal(int node) const { return {normals[0][node], normals[1][node], normals[2][node]}; }

    int count = 0;
    glm::dvec3 origin{};
    std::array<Values, 3> offsets; ///< From the origin.
    std::array<Values, 3> normals; ///< Smooth ones.
    Values overhangs;              ///< 0 on the face. Beside it, how far from it a node can be and still matter.
};

class Field;

/// A weight from 0 to 1 at each place: a field's, or if there is none the same all over.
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

    /// Weights that are the same in `region`, and quicker to work out. Most regions are even, and cost no more.
    virtual Weights within(const Region& /*region*/) const { return {shared_from_this()}; }
    /// Nodes this far apart give it well, in the region that it was last narrowed to.
    virtual double spacingMetres() const = 0;
    /// Sets a value for each place. Where one is 0 beforehand, it may be left so.
    virtual void evaluate(const Places& places, Places::Values& values) const = 0;
};

inline Weights Weights::within(const Region& region) const
{
    return field ? field->within(region) : *this;
}

/// A smooth step from 0 at one value to 1 at another, which may be the lower one.
struct Ramp {
    /// Between nodes this far apart, as a share of its width, it is 3 of 255 from a straight line.
    static constexpr double finestShare = 1.0 / 8;

    Ramp(double zeroAt, double oneAt) : zero(float(zeroAt)), steepness(float(1 / (oneAt - zeroAt))) {}

    /// Widened about its middle, if it is narrower than `leastWidth`. It falls from `oneAt` on.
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
