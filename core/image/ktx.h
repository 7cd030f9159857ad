#pragma once

#include "core/image/block_encoder.h"

#include <vector>

namespace daub {

/// A KTX2 file of a texture array with all its mips, each deflated. `slices` must be of one size. `writer` becomes the
/// file's KTXwriter text.
QByteArray encodeKtx(std::vector<ColorBitmap> slices, BlockFormat format, Encoding encoding, const QByteArray& writer);

/// Whether the file ends where its largest mip does, as a KTX2 file must.
bool isWholeKtx(const QByteArray& file);

} // namespace daub
