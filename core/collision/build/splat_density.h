#pragma once

#include "core/base/progress.h"
#include "core/collision/scan/scan.h"
#include "core/collision/voxels/block_map.h"

namespace daub {

/// Some splats of a scan, in a space that counts voxels.
struct GridSplats {
    std::vector<const Gaussian*> splats;
    glm::dmat4 gridFromScan{1};

    glm::dvec3 centreOf(const Gaussian& splat) const { return transformPoint(gridFromScan, splat.position); }
};

/// The voxels in which the splats together are at least `opacity` opaque, as splat-transform finds them. Each splat
/// counts with its density at the voxel's point that is nearest to its centre.
BlockMap denseVoxelsOf(const GridSplats& cloud, double opacity, const Progress& progress);

/// Drops the voxels that have no neighbour at a face, and fills the gaps that have six.
BlockMap despeckled(const BlockMap& solid);

} // namespace daub
