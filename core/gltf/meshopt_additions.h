#pragma once

#include <QByteArray>

namespace daub {

// What KHR_meshopt_compression adds to EXT_meshopt_compression. The meshoptimizer that Daub is built with may be
// older than these.

/// Whether an ATTRIBUTES stream is in version 1 of the format.
bool isMeshoptVersion1(QByteArrayView stream);
/// Decodes a version 1 stream into `elements`, which must already have the decoded size. `stride` is a multiple of 4,
/// up to 256. False if the stream is damaged.
bool decodeMeshoptVersion1(QByteArrayView stream, qsizetype stride, QByteArray& elements);

/// Turns YCoCg colours into RGBA, in place. `stride` is 4 or 8.
void decodeMeshoptColors(QByteArray& elements, qsizetype stride);

} // namespace daub
