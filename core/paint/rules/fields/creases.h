#pragma once

#include "core/base/box_tree.h"
#include "core/base/progress.h"
#include "core/level/level.h"

namespace daub {

/// A straight piece of a line along which two surfaces meet at an angle.
struct Crease {
    /// Surfaces that meet at a smaller angle form no crease.
    static constexpr double leastDegrees = 35;
    /// Surfaces that come this close count as meeting.
    static constexpr double gapMetres = 0.01;

    glm::dvec3 from{};
    glm::dvec3 to{};
    std::array<glm::dvec3, 2> normals{};
    bool isFoot = false;      ///< The crease is where a wall stands on a floor, and not just a step on a ledge.
    bool isInTerrain = false; ///< The crease is a fold between two facets of terrain.
};

struct Creases {
    BoxTree<Crease> corners; ///< Concave.
    BoxTree<Crease> edges;   ///< Convex.
};

/// The exposed creases of the opaque `triangles`, which must be the ones that show in `visibility`. Two triangles need
/// not share a vertex or an object to form a crease.
Creases findCreases(const Level& level, const BoxTree<TriangleId>& triangles, const Visibility& visibility,
                    const Progress& progress);

} // namespace daub
