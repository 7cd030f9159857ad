#pragma once

#include "core/document/project.h"

namespace daub {

// A project's voxels follow from their source, which is a file or the level. Its own copy serves when that is gone.

enum class VoxelRefresh { Unchanged, Changed, FileIsGone };

/// Takes the voxels from their file as it is now, and repeats the edits. Throws, and changes nothing, if the file is
/// there and cannot be used.
VoxelRefresh refreshVoxels(Collision& collision);

/// The project's collision, for when `level` takes the place of its own. Voxels that Daub built from the old level are
/// built from the new one, and the edits are repeated. Their file is left alone, and is no longer their source.
Collision collisionForLevel(const Project& project, const Level& level, Warnings& warnings,
                            const Progress& progress = {});

/// The surfaces that are hidden on purpose. Collision meshes start hidden, so hiding says nothing of them.
std::set<SurfaceId> leftOutByHiding(const Level& level, std::set<SurfaceId> hidden);

} // namespace daub
