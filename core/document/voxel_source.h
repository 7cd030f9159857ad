#pragma once

#include "core/document/project.h"

namespace daub {

// A project's voxels come from a source: a file, a scan, or the level. The project's own copy is used if the source is
// gone.

/// When a scan's file was last changed, for ScanRecipe::scanTime. 0 if it is gone.
qint64 scanTimeOf(const QString& path);

enum class VoxelRefresh { Unchanged, Changed, FileIsGone };

/// Reloads the voxels from their file, or builds them again if their scan has changed, and replays the edits. Throws,
/// and changes nothing, if the source exists and cannot be used.
VoxelRefresh refreshVoxels(Collision& collision);

/// The project's collision after `level` replaces its level. Voxels that Daub built from the old level are rebuilt from
/// the new one, and the edits are replayed. The voxels' file is left alone, and is no longer their source.
Collision collisionForLevel(const Project& project, const Level& level, Warnings& warnings,
                            const Progress& progress = {});

/// The surfaces that the user hid on purpose. Collision meshes start hidden, so they do not count.
std::set<SurfaceId> leftOutByHiding(const Level& level, std::set<SurfaceId> hidden);

} // namespace daub
