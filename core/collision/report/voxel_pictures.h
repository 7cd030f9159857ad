#pragma once

#include "core/base/camera.h"
#include "core/collision/player/walkable_floor.h"
#include "core/collision/voxels/placed_voxels.h"

#include <QImage>

namespace daub {

// Pictures of voxels that need no OpenGL.

/// Each pixel takes `smoothing` × `smoothing` rays.
QImage pictureOfVoxels(const PlacedVoxels& voxels, const View& view, std::optional<double> cutHeight, int smoothing);

/// The heights at which much of the walkable floor lies, or a goal, from the bottom up. There is at least one.
class Storeys {
public:
    /// `spacing` is the least difference between two storeys' heights, in metres.
    Storeys(const WalkableFloor& floor, const std::vector<double>& goalHeights, double spacing);

    const std::vector<double>& heights() const { return m_heights; }
    /// The index of the storey that is nearest to `height`.
    std::size_t indexOf(double height) const;

private:
    std::vector<double> m_heights;
};

/// A plan of one storey with its walls dark and its walkable floor green. `view` must look straight down.
QImage planOfStorey(const PlacedVoxels& voxels, const WalkableFloor& floor, const Storeys& storeys, std::size_t storey,
                    const View& view, double eyeHeight);

/// The corners of a patch in the world, in order around it.
std::array<glm::dvec3, 4> cornersOf(const WalkableFloor& floor, const WalkableFloor::Patch& patch);

} // namespace daub
