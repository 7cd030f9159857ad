#include "core/collision/voxels/outside.h"

#include "core/base/parallel.h"
#include "core/collision/voxels/block_flood.h"

namespace daub {

void BlockArray::dilate(int voxels, const Progress& progress)
{
    for (int axis = 0; axis < 3; ++axis) {
        const int across = (axis + 1) % 3;
        const int along = (axis + 2) % 3;
        parallelFor(m_range.max[across] - m_range.min[across], progress.part(axis / 3.0, (axis + 1) / 3.0),
                    [&](std::size_t sheet) {
                        glm::ivec3 start = m_range.min + stepAlong(across, int(sheet));
                        for (; start[along] < m_range.max[along]; ++start[along])
                            dilateRow(start, axis, voxels);
                    });
    }
}

void BlockArray::dilateRow(glm::ivec3 start, int axis, int voxels)
{
    const int length = m_range.max[axis] - m_range.min[axis];
    std::vector<BlockMask> row(length + 1);
    for (int index = 0; index < length; ++index)
        row[index] = (*this)[start + stepAlong(axis, index)];
    for (int done = 0; done < voxels;) {
        // Once every run is longer than a block, a step of a whole block leaves no gap.
        const bool takesABlock = 2 * done >= blockSide && voxels - done >= blockSide;
        BlockMask before = 0;
        for (int index = 0; index < length; ++index) {
            const BlockMask own = row[index];
            row[index] |= takesABlock
                              ? before | row[index + 1]
                              : neighboursOf(own, before, axis, -1) | neighboursOf(own, row[index + 1], axis, 1);
            before = own;
        }
        done += takesABlock ? blockSide : 1;
    }
    for (int index = 0; index < length; ++index)
        (*this)[start + stepAlong(axis, index)] = row[index];
}

BlockArray outsideOf(const BlockMap& solid, const BlockRange& room, int reach, const Progress& progress)
{
    BlockArray open(room);
    for (const auto& [block, mask] : solid)
        open[block] = mask;
    open.dilate(reach, progress.part(0, 0.3));
    open.invert();
    BlockArray outside(room);
    floodVoxels(
        room.min * blockSide, [&](glm::ivec3 block) { return open.read(block); },
        [&](glm::ivec3 block, BlockMask reached) {
            progress.throwIfCancelled();
            open[block] &= ~reached;
            outside[block] |= reached;
            return true;
        });
    outside.dilate(reach, progress.part(0.7, 1));
    return outside;
}

} // namespace daub
