#pragma once

#include "core/collision/collision.h"
#include "core/document/outlook.h"
#include "core/export/options/export_setup.h"
#include "core/level/import/level_file.h"
#include "core/level/level.h"
#include "core/paint/paint.h"

namespace daub {

/// Where a level came from, and how it was corrected.
struct LevelSource {
    QString path; ///< Absolute. Empty for a level that Daub made.
    Placement placement;
    QString textureFolder;      ///< Absolute. The folder that the user chose for missing textures.
    bool lacksSidecars = false; ///< The import left out paint whose sidecars were missing. Not saved.
};

/// All that a .daub file holds. A copy is a cheap snapshot, which another thread may save or export.
struct Project {
    LevelPtr level; ///< Null in a project that has only voxels.
    LevelSource source;
    Paint paint;
    Collision collision;
    std::optional<Outlook> outlook;
    std::optional<ExportSetup> exportSetup; ///< None until the level has been exported.

    /// The bounding box of the level and the voxels.
    Box3 bounds() const;
};

/// Another level, with all the paint that goes with it.
struct LevelSwap {
    LevelPtr level; ///< Null to undo adding a level to a project that had only voxels.
    LevelSource source;
    Paint paint;
};

/// New values for parts of a Project. Applying it yields the edit that undoes it.
struct ProjectEdit {
    PaintEdit paint;
    std::optional<Collision> collision;
    std::optional<LevelSwap> level; ///< If this is set, `paint` is empty.

    bool isEmpty() const { return paint.isEmpty() && !collision && !level; }
    /// Takes over the parts of `other` that this edit does not set.
    void fillFrom(ProjectEdit other);
};

/// Applies `edit`, and leaves its inverse in it. If that fails, neither has changed.
void swapEdit(Project& project, ProjectEdit& edit);

} // namespace daub
