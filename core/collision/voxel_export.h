#pragma once

#include "core/base/error.h"
#include "core/collision/collision.h"

namespace daub {

/// The voxels with their edits and placement baked in, as alignedWithWorld does it.
VoxelFile worldVoxels(const Collision& collision);

/// Whether exportVoxels resamples the voxels for this path, which can narrow an opening by a voxel.
bool exportResamples(const Collision& collision, const QString& path);

/// Whether `path` is the file that the voxels came from, under any name.
bool isSourceOf(const Collision& collision, const QString& path);
/// Throws if `path` is the file that a project's voxels came from: a reload would apply its edits and placement twice.
void refuseOwnSource(const Collision& collision, const QString& path);

/// Writes worldVoxels as a pair of voxel files, or if `path` ends in .glb, the surface as a closed mesh.
void exportVoxels(const Collision& collision, const QString& path, Warnings& warnings);

} // namespace daub
