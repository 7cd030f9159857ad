#include "core/voxel/collision.h"

#include <QFileInfo>

namespace daub {

void Collision::setVoxels(const VoxelFile& voxels, const QString& path)
{
    const QString header = path.isEmpty() ? path : QFileInfo(voxelHeaderPath(path)).absoluteFilePath();
    if (header.isEmpty() || header != sourcePath)
        placement = {.isTurned = voxels.isInSplatSpace()};
    else if (voxels.isInSplatSpace() != file.isInSplatSpace())
        placement.isTurned = !placement.isTurned;
    file = voxels;
    sourcePath = header;
}

void Collision::setBuiltVoxels(const VoxelFile& voxels, const QString& path)
{
    setVoxels(voxels, path);
    placement = {};
}

} // namespace daub
