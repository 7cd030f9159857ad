#pragma once

#include "core/document/records/layer_merging.h"
#include "core/document/records/mask_frames.h"
#include "core/document/records/sidecars.h"

namespace daub {

/// The paint of a version 1 record, with all its images at one size.
struct PagePaint {
    PagePaint(const SplatRecord& record, const RecordImages& images);

    glm::ivec2 size{0};
    std::vector<LooseCanvas::Entry> layers;
    DecalImage decal;
    DecalRelief decalRelief;
    bool isAutomaticallyTriplanar = false;
    std::optional<glm::dmat3x2> planarUv;
};

/// The canvas that shows `page` on one face of `surface`.
LooseCanvas pageCanvas(const Level& level, const Surface& surface, MaskedFace face, const PagePaint& page);

} // namespace daub
