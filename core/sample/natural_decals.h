#pragma once

#include "core/image/bitmap.h"

namespace daub {

// The built-in decals that show growth and decay.

/// Ivy that hangs from the top of the image. Its leaves are life-size if it is two metres wide.
ColorBitmap ivyDecal();
ColorBitmap leavesDecal();
ColorBitmap crackDecal();
/// The streaks that water leaves as it runs down from the top of the image.
ColorBitmap stainDecal();

} // namespace daub
