#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace daub {

/// The floor that a player can get to, as level rectangles.
struct WalkableFloor {
    /// In voxels, with y up.
    struct Patch {
        Rect columns; ///< Along x and z.
        int height = 0;
    };

    std::vector<Patch> patches;
    glm::dmat4 worldFromGround{1};
    double squareMetres = 0;
};

} // namespace daub
