#pragma once

#include "core/collision/voxels/voxel_occupancy.h"

#include <QByteArray>
#include <QStringList>

namespace daub {

/// What a .voxel.json and its .voxel.bin hold.
struct VoxelFile {
    VoxelsPtr voxels;
    QString version = "1.1";
    QByteArray header; ///< The text of the original .json, kept for the fields that Daub does not use.

    bool operator==(const VoxelFile&) const = default;

    /// Whether the file is of version 1.0, which is in its scan's space: an engine turns it by 180° about Z.
    bool isInSplatSpace() const;
    /// Whether both files have the same version and octree, whatever else their headers say.
    bool hasSameVoxelsAs(const VoxelFile& other) const;
    bool wasWrittenByDaub() const;
    /// The names of the objects that a build left out, as its header notes them.
    QStringList excludedNames() const;
    void setExcludedNames(const QStringList& names);
};

/// The path of the .voxel.json, given the path of either file of the pair.
QString voxelHeaderPath(const QString& path);
QString voxelDataPath(const QString& path);

/// Reads a .voxel.json and its .voxel.bin, given the path of either. Errors name the file at fault.
VoxelFile loadVoxels(const QString& path);
/// Writes both files, or neither. If the program is killed between the two, loadVoxels finishes the job.
void saveVoxels(const VoxelFile& file, const QString& path);

struct VoxelBytes {
    QByteArray header;
    QByteArray data;
};

VoxelBytes encodeVoxels(const VoxelFile& file);
VoxelFile decodeVoxels(const VoxelBytes& bytes);

} // namespace daub
