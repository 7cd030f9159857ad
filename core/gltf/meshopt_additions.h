#pragma once

#include <QByteArray>

namespace daub {

// What KHR_meshopt_compression adds to EXT_meshopt_compression. The meshoptimizer that Daub is built with may be
// older than these.

/// Whether a stream of the mode ATTRIBUTES has version 1.
bool isMeshoptVersion1(QByteArrayView stream);
/// Fills `elements`, which has the size of all of them. `stride` is a multiple of 4, up to 256. False if the stream
/// is damaged.
bool decodeMeshoptVersion1(QByteArrayView stream, qsizetype stride, QByteArray& elements);

/// Turns YCoCg colours into RGBA, in place. `stride` is 4 or 8.
void decodeMeshoptColors(QByteArray& elements, qsizetype stride);

} // namespace daub
