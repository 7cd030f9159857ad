#pragma once

#include "core/export/include/layer_merging.h"
#include "core/export/include/sidecars.h"

namespace daub {

/// One surface of an atlas INCLUDE, with what its vertices say of its paint.
struct AtlasSurface {
    int node = 0;
    int primitive = 0;
    std::shared_ptr<const AtlasImages> images;
    std::vector<glm::vec2> maskUvs;
    std::vector<glm::vec2> planarUvs;
    std::vector<glm::vec2> tilings;
    std::vector<glm::vec2> decalUvs; ///< Empty if it has no decals.
};

/// The paint of the surfaces, on new canvases at the density of their records.
std::vector<LooseCanvas> atlasCanvases(const Level& level, const std::vector<AtlasSurface>& surfaces,
                                       const Progress& progress);

} // namespace daub
