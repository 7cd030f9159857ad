#include "core/collision/build/sealing.h"

#include "core/collision/voxels/outside.h"

namespace daub {

namespace {

bool hasRoofOver(const BlockMap& solid, const BlockRange& range, glm::ivec3 voxel)
{
    for (voxel.y = std::max(voxel.y, range.min.y * blockSide); voxel.y < range.max.y * blockSide; ++voxel.y)
        if ((maskAt(solid, voxel >> 2) & bitOf(voxel)) != 0)
            return true;
    return false;
}

/// Whether most of the ground lies under enclosed space, as in a building, and not under one tree in a garden.
bool isMostlyEnclosed(const BlockMap& solid, const BlockArray& outside, const BlockRange& range)
{
    int ground = 0;
    int enclosed = 0;
    BlockRange{range.min, {range.max.x, range.min.y + 1, range.max.z}}.forEach([&](glm::ivec3 block) {
        bool hasSolid = false;
        bool hasRoom = false;
        for (; block.y < range.max.y; ++block.y) {
            hasSolid = hasSolid || solid.contains(block);
            hasRoom = hasRoom || (outside.read(block) == 0 && !solid.contains(block));
        }
        ground += hasSolid ? 1 : 0;
        enclosed += hasRoom ? 1 : 0;
    });
    return 2 * enclosed > ground;
}

/// Fills each column up to its lowest solid voxel, unless that hangs over a gap in the ground, as a tree's crown may.
void fillUnderGround(BlockMap& solid, const BlockRange& range, int reach, const Progress& progress)
{
    std::unordered_map<glm::ivec3, int, BlockHash> lowestBlocks; // By the block at the foot of their column.
    for (const auto& [block, mask] : solid) {
        int& lowest = lowestBlocks.try_emplace({block.x, range.min.y, block.z}, block.y).first->second;
        lowest = std::min(lowest, block.y);
    }
    const int around = reach / blockSide + 1;
    for (const auto& [foot, lowest] : lowestBlocks) {
        progress.throwIfCancelled();
        int ground = lowest;
        BlockRange{foot - glm::ivec3(around, 0, around), foot + glm::ivec3(around + 1, 1, around + 1)}.forEach(
            [&](glm::ivec3 other) {
                if (const auto found = lowestBlocks.find(other); found != lowestBlocks.end())
                    ground = std::min(ground, found->second);
            },
            around);
        for (int column = 0; column < blockSide * blockSide; ++column) {
            const glm::ivec3 bottom = foot * blockSide + glm::ivec3(column % blockSide, 0, column / blockSide);
            const int highest = (ground + around) * blockSide;
            glm::ivec3 voxel{bottom.x, lowest * blockSide, bottom.z};
            while (voxel.y < highest && (maskAt(solid, voxel >> 2) & bitOf(voxel)) == 0)
                ++voxel.y;
            for (const bool isGround = voxel.y < highest; isGround && --voxel.y >= bottom.y;)
                solid[voxel >> 2] |= bitOf(voxel);
        }
    }
}

} // namespace

void seal(BlockMap& solid, const BlockRange& range, glm::ivec3 inside, double voxelSize, const Progress& progress)
{
    constexpr int mostBlocks = 1 << 24;
    const int reach = int(std::ceil(widestOpeningMetres / 2 / voxelSize));
    const int margin = reach / blockSide + 2;
    const BlockRange room{range.min - margin, range.max + margin};
    if (room.count() > mostBlocks)
        throw Error(Tr::tr("sealing takes at most %L1 blocks of 4 × 4 × 4 voxels; crop the scan, or choose a larger "
                           "voxel size")
                        .arg(mostBlocks));
    if (hasRoofOver(solid, range, inside)) {
        const BlockArray outside = outsideOf(solid, room, reach, progress);
        if ((outside.read(inside >> 2) & bitOf(inside)) == 0 && isMostlyEnclosed(solid, outside, range)) {
            range.forEach([&](glm::ivec3 block) {
                if (const BlockMask mask = outside.read(block); mask != 0)
                    solid[block] |= mask;
            });
            return;
        }
    }
    fillUnderGround(solid, range, reach, progress);
}

} // namespace daub
