#pragma once

#include "core/level/faces.h"
#include "core/paint/canvas_frame.h"

namespace daub {

/// Triangles whose mask coordinates are one planar projection, and the canvas that follows from it.
struct MaskedFace {
    TriangleList triangles;
    CanvasFrame frame;
    /// Where the masks' top left corner lies. The canvas is larger than they are if the triangles reach beyond them.
    glm::ivec2 maskCorner{0};
};

/// Works canvases out from the mask coordinates of a surface's vertices. That is one for the whole surface, unless it
/// holds several projections. Throws if it holds too many.
std::vector<MaskedFace> fitMaskFrames(const Surface& surface, const std::vector<glm::vec2>& maskUvs,
                                      glm::ivec2 maskSize);

} // namespace daub
