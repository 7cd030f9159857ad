#pragma once

#include "core/base/progress.h"
#include "core/paint/canvas/hand_paint.h"

namespace daub {

/// Identifies the images that some pieces take their paint from.
using SourceId = Id<struct SourceTag>;

/// A part of one of a face's triangles, and the part of some source's images that goes onto it.
struct CoverPiece {
    std::uint32_t triangle = 0; ///< Its index in the mesh.
    Triangle3 world{};
    SourceId source;
    Triangle2 sourceTexels{};
};

/// Says where the paint of a face comes from. A triangle that it does not name keeps the paint that it starts with.
struct Cover {
    std::vector<CoverPiece> pieces;
    std::vector<std::uint32_t> gaps; ///< The triangles that the pieces do not wholly cover.
    double gapMetres = 0.5;          ///< How far the paint beside a gap runs on into it.
};

/// A source whose texel grid a canvas has taken over.
struct SharedGrid {
    SourceId source;
    glm::ivec2 origin{0}; ///< The source's texel at the canvas's corner: whole tiles, unless the source stores none.
};

/// The paint of a face, put together from pieces of other paint. It starts as `start`, which has the size of the map.
/// A tile is worked out only where the pieces change it, so the rest keeps its bytes.
HandPaint assembled(const Level& level, const FaceMap& map, const HandPaint& start, Cover cover,
                    const std::map<SourceId, HandPaint>& sources, const std::optional<SharedGrid>& grid = {},
                    const Progress& progress = {});

/// `images` on a canvas of `size` that shares their grid, and has its corner at their texel `origin`.
HandPaint shifted(const HandPaint& images, glm::ivec2 origin, glm::ivec2 size);

} // namespace daub
