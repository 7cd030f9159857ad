#pragma once

#include "core/paint/canvas/hand_paint.h"

namespace daub {

/// `own` with the change from `before` to `after` made to it as well. All three lie on the same texels. A weight that
/// rose is raised to at least its new value, and one that fell is lowered to at most that. Layers for which the face
/// has no room are left out.
HandPaint withChange(HandPaint own, const HandPaint& before, const HandPaint& after);

} // namespace daub
