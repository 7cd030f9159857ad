#pragma once

#include "core/document/reimport/level_match.h"
#include "core/document/reimport/reimport.h"

namespace daub {

struct CarriedCanvases {
    std::map<FaceId, Canvas> canvases; ///< Their decals are not drawn.
    std::vector<Patch> orphans;
    std::vector<ObjectReport> objects;
};

/// Carries the hand paint of `paint` over to `level`, which is the later level of `match` with its final faces. `fills`
/// are those of the new level, and cover what their surfaces have gained.
CarriedCanvases carryCanvases(const LevelMatch& match, const Level& level, const Paint& paint, const WholeFills& fills,
                              double reachMetres, const Progress& progress);

} // namespace daub
