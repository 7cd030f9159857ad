#include "tests/support/voxel_scenes.h"

namespace daub {

VoxelFile voxelsWhere(glm::ivec3 blocks, double voxelSize, const std::function<bool(glm::ivec3)>& isSolid)
{
    std::vector<BlockPart> parts;
    for (int index = 0; index < blocks.x * blocks.y * blocks.z; ++index) {
        const glm::ivec3 block(index % blocks.x, index / blocks.x % blocks.y, index / blocks.x / blocks.y);
        BlockPart& part = parts.emplace_back(BlockPart{keyOf(block)});
        for (int bit = 0; bit < 64; ++bit)
            part.mask |= BlockMask(isSolid(block * 4 + glm::ivec3(bit % 4, bit / 4 % 4, bit / 16))) << bit;
    }
    return {std::make_shared<const VoxelOccupancy>(buildOctree({{}, voxelSize, blocks}, std::move(parts)))};
}

VoxelFile floorWithBlock()
{
    return voxelsWhere({4, 2, 4}, 0.25,
                       [](glm::ivec3 voxel) { return voxel.y < (voxel.x >= 8 && voxel.z < 8 ? 6 : 2); });
}

} // namespace daub
