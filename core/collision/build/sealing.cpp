#include "core/collision/build/sealing.h"

#include "core/base/parallel.h"
#include "core/collision/voxels/block_flood.h"

namespace daub {

namespace {

/// Half of the widest opening that is closed, as in splat-transform.
constexpr double sealingMetres = 1.6;

/// Every block of a range.
class BlockArray {
public:
    explicit BlockArray(const BlockRange& range) : m_range(range), m_masks(std::size_t(range.count())) {}

    BlockMask& operator[](glm::ivec3 block) { return m_masks[indexOf(block)]; }
    BlockMask read(glm::ivec3 block) const
    {
        return BlockRange{block, block + 1}.clippedTo(m_range).isEmpty() ? 0 : m_masks[indexOf(block)];
    }

    void invert() { std::ranges::transform(m_masks, m_masks.begin(), std::bit_not()); }

    /// Grows each voxel into a cube that reaches `voxels` further on every side.
    void dilate(int voxels, const Progress& progress)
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

private:
    std::size_t indexOf(glm::ivec3 block) const
    {
        const glm::ivec3 size = m_range.max - m_range.min;
        const glm::ivec3 place = block - m_range.min;
        return place.x + std::size_t(size.x) * (place.y + std::size_t(size.y) * place.z);
    }

    void dilateRow(glm::ivec3 start, int axis, int voxels)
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

    BlockRange m_range;
    std::vector<BlockMask> m_masks;
};

/// What a cube that reaches `reach` voxels from its centre can sweep, coming from afar. `room` must leave it space.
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
    const int reach = int(std::ceil(sealingMetres / voxelSize));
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
