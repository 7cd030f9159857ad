#pragma once

#include "core/level/faces.h"
#include "core/paint/canvas/canvas_frame.h"

namespace daub {

/// Triangles whose mask coordinates are one planar projection, and the canvas that follows from it.
struct MaskedFace {
    TriangleList triangles;
    CanvasFrame frame;
    /// The masks' top left corner on the canvas, which is larger than the masks if the triangles reach beyond them.
    glm::ivec2 maskCorner{0};
};

/// Recovers canvases from the mask coordinates of a surface's vertices: one for each planar projection, and usually
/// just one. Throws if there are too many.
std::vector<MaskedFace> fitMaskFrames(const Surface& surface, const std::vector<glm::vec2>& maskUvs,
                                      glm::ivec2 maskSize);

} // namespace daub
