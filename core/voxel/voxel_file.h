#pragma once

#include "core/voxel/voxel_occupancy.h"

#include <QByteArray>
#include <QStringList>

namespace daub {

/// What a .voxel.json and its .voxel.bin hold.
struct VoxelFile {
    VoxelsPtr voxels;
    QString version = "1.1";
    QByteArray header; ///< The .json that it was read from, for the fields that Daub does not use.

    bool operator==(const VoxelFile&) const = default;

    /// Version 1.0 is in its splat's space, which an engine turns 180° about Z.
    bool isInSplatSpace() const;
    /// Whatever else their headers say.
    bool hasSameVoxelsAs(const VoxelFile& other) const;
    bool wasWrittenByDaub() const;
    /// The names of the objects that a build left out, as its header notes them.
    QStringList excludedNames() const;
    void setExcludedNames(const QStringList& names);
};

/// The path of the pair's .json, from that of either file.
QString voxelHeaderPath(const QString& path);
QString voxelDataPath(const QString& path);

/// Either file of the pair opens it. Errors name the one at fault.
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
