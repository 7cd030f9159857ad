#pragma once

#include "core/image/bitmap.h"

namespace daub {

/// Gives every pixel where `known` is 0 the value of the known pixels nearest to it, so that filtering and mips
/// bring in no foreign colour. An image with no known pixel stays as it is.
void pad(ColorBitmap& image, const GrayBitmap& known);

/// Gives transparent pixels their neighbours' colour, since engines filter without weighting by alpha.
ColorBitmap withColorUnderClearPixels(ColorBitmap image);

} // namespace daub
