#pragma once

#include "core/paint/transfer/resampling.h"

namespace daub {

/// Some paint that goes onto a face.
struct FaceSource {
    HandPaint images;
    /// Maps the new level's world to the images' texels. Set if a canvas may take that grid over.
    std::optional<glm::dmat4x2> grid;
};

/// All that a face gets.
struct FaceSupply {
    std::map<SourceId, FaceSource> sources;
    Cover cover;
    /// The source that the triangles which `cover` does not name are still part of. It has a grid.
    std::optional<SourceId> resident;
};

struct AssembledFace {
    Canvas canvas;              ///< Its decals are not drawn.
    std::set<SourceId> refused; ///< The face is too large for a canvas, or has no room for the layers of these.
};

/// A canvas with the paint of `supply`. It takes over the texels of its main source where it can, so that paint which
/// has not moved keeps its bytes, and that source's fills run on over the whole face.
AssembledFace assembleFace(const Level& level, FaceId face, double texelsPerMetre, FaceSupply supply,
                           const Progress& progress);

} // namespace daub
