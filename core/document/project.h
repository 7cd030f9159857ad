#pragma once

#include "core/level/level.h"
#include "core/level/level_file.h"
#include "core/paint/paint.h"

namespace daub {

/// Where a level came from, and how it was corrected.
struct LevelSource {
    QString path; ///< Absolute. Empty for a level that Daub made.
    Placement placement;
    bool lacksSidecars = false; ///< Paint was left out of an import for that reason. This is not saved.
};

/// All that a .daub file holds. A copy is a cheap snapshot, which another thread may save or export.
struct Project {
    LevelPtr level;
    LevelSource source;
    Paint paint;
};

} // namespace daub
