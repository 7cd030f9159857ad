#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace daub {

/// The floor that a player can get to, as horizontal rectangles.
struct WalkableFloor {
    /// One rectangle of floor, in ground space: voxels, with y up.
    struct Patch {
        Rect columns; ///< The heightfield columns that it covers, along x and z.
        int height = 0;
    };

    std::vector<Patch> patches;
    glm::dmat4 worldFromGround{1};
    double squareMetres = 0;
};

} // namespace daub
