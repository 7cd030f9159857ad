#pragma once

#include "core/level/faces.h"

namespace daub {

/// How far the UVs jump at the edges within a region.
enum class UvSeams { None, WholeRepeats, Visible };

/// The faces of one surface that run into each other without a crease, such as a hill or the wall of a tower. A
/// texture must be laid on all of them in the same way, or it would jump between them.
struct SmoothRegion {
    bool isFlat = true;         ///< The region is a single planar face.
    bool uvsRepeatWell = false; ///< The UVs tile at a plausible size and with little stretch, nearly everywhere.
    UvSeams seams = UvSeams::None;
    double metresPerUv = 1;
};

/// The region of each face.
std::vector<SmoothRegion> findSmoothRegions(const Surface& surface, const FaceSet& faces);

} // namespace daub
