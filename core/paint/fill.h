#pragma once

#include "core/paint/brush.h"
#include "core/paint/paint.h"

namespace daub {

/// Covers a whole canvas with `layer`, for which it must have room. This costs no memory, however large it is.
PaintEdit fillCanvas(Canvas canvas, LayerId layer, const Flow& flow);

} // namespace daub
