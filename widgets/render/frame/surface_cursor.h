#pragma once

#include "core/paint/brush/brush.h"
#include "core/paint/decal.h"

#include <variant>

namespace daub {

/// The brush's reach, where it meets the level.
struct BrushRing {
    SurfacePoint point;
    Brush brush;
};

/// The faces that a click would fill, or clear.
struct FaceHighlight {
    std::vector<FaceId> faces;
    bool erases = false;
};

/// What a tool shows on the level under the pointer. A Decal is shown as it would be stamped.
using SurfaceCursor = std::variant<std::monostate, BrushRing, FaceHighlight, Decal>;

} // namespace daub
