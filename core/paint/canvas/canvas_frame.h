#pragma once

#include "core/level/level.h"
#include "core/material/projection.h"

namespace daub {

/// The longest side of a canvas, in texels: 16 km at the default density.
inline constexpr int maxCanvasSide = 1 << 22;

/// A face's planar rectangle, fixed in object space. Texel (0, 0) is its top left corner as seen from the front.
struct CanvasFrame {
    static constexpr double leastMetresPerUv = 1e-9;

    glm::dmat4x2 texelFromObject{0};
    glm::ivec2 size{0};
    /// Maps texel (x, y, 1) to planar tiling coordinates. Set only if the file that the paint came from fixes them.
    std::optional<glm::dmat3x2> planarFromTexel;
    /// The automatic tiling and the UV scale, if the imported file fixes them. They cannot be worked out again, because
    /// an export's pages are no longer joined to their neighbours.
    std::optional<FaceTiling> automaticTiling;
    std::optional<double> metresPerUv;

    /// Whether both lay the same texels over a mesh, but for rounding.
    bool hasTexelsOf(const CanvasFrame& other) const;
};

/// The smallest rectangle around `face` that is aligned with one of its edges, with `ceil(metres × density − 0.01)`
/// texels a side. None if a side would be longer than maxCanvasSide.
std::optional<CanvasFrame> fitFrame(const Level& level, FaceId face, double texelsPerMetre);

/// Whether fitFrame fails because the face is too long, as opposed to having no area.
bool isTooLargeToPaint(const Level& level, FaceId face, double texelsPerMetre);
/// Throws an Error that names the object and the limit, if isTooLargeToPaint.
void checkSizeOfFace(const Level& level, FaceId face, double texelsPerMetre);

} // namespace daub
