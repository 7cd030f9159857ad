#pragma once

#include "core/document/records/layer_merging.h"
#include "core/document/records/sidecars.h"

namespace daub {

/// One surface of an atlas INCLUDE, with the vertex attributes that locate its paint.
struct AtlasSurface {
    int node = 0;
    int primitive = 0;
    std::shared_ptr<const RecordImages> images;
    std::vector<glm::vec2> maskUvs;
    std::vector<glm::vec2> planarUvs;
    std::vector<glm::vec2> tilings;
    std::vector<glm::vec2> decalUvs; ///< Empty if it has no decals.
};

/// The paint of the surfaces, on new canvases at the density of their records.
std::vector<LooseCanvas> atlasCanvases(const Level& level, const std::vector<AtlasSurface>& surfaces,
                                       const Progress& progress);

} // namespace daub
