#pragma once

#include "core/base/geometry.h"
#include "core/gltf/mesh.h"

namespace daub {

// Simple solids, appended to a mesh with normals, and with UVs that repeat every two metres.

/// A convex polygon, anticlockwise as seen from its front.
void addPolygon(Mesh& mesh, const std::vector<glm::dvec3>& corners);

/// Extrudes the convex polygon `front` backwards by `depth`.
void addPrism(Mesh& mesh, const std::vector<glm::dvec3>& front, double depth);

void addBox(Mesh& mesh, const Box3& box);

/// Revolves `profile`, a list of (radius, height) from the bottom up, about Y. From 12 sides on it is shaded smooth.
void addLathe(Mesh& mesh, const std::vector<glm::dvec2>& profile, int sides);

/// An opening with a round top.
struct Arch {
    static constexpr int segments = 11;

    double centre = 0;
    double radius = 1;
    double springHeight = 2; ///< Where the curve begins.

    /// A point of the curve, from 0 at its left to `segments` at its right, moved out by `outset`.
    glm::dvec2 point(int index, double outset = 0) const;
};

/// A wall of `size`, from the origin along X and Y and back along -Z. `arches` are in order from the left.
void addWall(Mesh& mesh, glm::dvec3 size, const std::vector<Arch>& arches);

} // namespace daub
