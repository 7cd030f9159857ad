#pragma once

#include "core/document/records/splat_record.h"
#include "core/export/engines/side_files.h"

#include <QDir>

#include <functional>

namespace daub {

// Each file of maps or decals notes the digest of what it was made from. So the files that an earlier export has left
// in `folder` are used again where they are still right, which spares most of the work of exporting again.

/// Files that belong together, and the digest of what they hold.
struct MadeFiles {
    SideFiles files;
    QByteArray digest;
};

enum class ArrayContent {
    Colors,
    Data,
    Decals, ///< Colours with clear pixels, which get the colour of their neighbours.
};

/// The files that `image` names. If it has a digest already, `makePixels` is called only where they must be made anew.
MadeFiles makeArrayFiles(const ArrayImage& image, ArrayContent content, const std::function<ColorBitmap()>& makePixels,
                         const QDir& folder);

} // namespace daub
