#pragma once

#include "core/collision/edits/voxel_edits.h"
#include "core/collision/player/heightfield.h"

namespace daub {

/// An opening in a wall, a floor or a ceiling.
struct Aperture {
    Box3 bounds;     ///< In ground space.
    VoxelEdits plug; ///< It lies within the wall, and is flush with both of its faces if the wall runs along the grid.
};

/// The narrowest opening that has a rim all round it, on `trail`: a line of points in ground space, about a voxel
/// apart.
/// `mouth` is a rough box around it.
std::optional<Aperture> apertureOn(const Heightfield& heightfield, std::span<const glm::dvec3> trail,
                                   const Box3& mouth);

} // namespace daub
