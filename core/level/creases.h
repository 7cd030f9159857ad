#pragma once

#include "core/base/box_tree.h"
#include "core/base/progress.h"
#include "core/level/level.h"

namespace daub {

/// A straight piece of a line along which two surfaces meet at an angle.
struct Crease {
    /// Surfaces that turn by less than this run on.
    static constexpr double leastDegrees = 35;
    /// Surfaces that come this close meet.
    static constexpr double gapMetres = 0.01;

    glm::dvec3 from{};
    glm::dvec3 to{};
    std::array<glm::dvec3, 2> normals{};
    bool isFoot = false; ///< A wall stands on a floor there, and not just a step on a ledge.
};

struct Creases {
    BoxTree<Crease> corners; ///< Concave.
    BoxTree<Crease> edges;   ///< Convex.
};

/// Those of the opaque ones of `triangles`, which are what shows in `visibility`, as far as they lie in the open. They
/// need share no vertex, nor be of one object.
Creases findCreases(const Level& level, const BoxTree<TriangleId>& triangles, const Visibility& visibility,
                    const Progress& progress);

} // namespace daub
