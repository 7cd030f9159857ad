#pragma once

#include "core/base/progress.h"
#include "core/collision/scan/scan.h"

#include <QString>

namespace daub {

/// For a streamed SOG, Daub reads the finest level of detail that has at most this many splats.
inline constexpr std::size_t maxStreamedSplats = 8'000'000;

/// Reads a PLY, compressed or not, a .splat, an SPZ, a SOG as a zip, as a folder or by its meta.json or lod-meta.json,
/// or a .glb with KHR_gaussian_splatting. Errors name the file.
ScanPtr loadScan(const QString& path, const Progress& progress = {});

} // namespace daub
