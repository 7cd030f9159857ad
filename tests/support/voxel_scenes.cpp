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

TestRoom& TestRoom::add(glm::dvec3 min, glm::dvec3 max)
{
    m_edits.emplace_back(Box3{min, max}, true);
    return *this;
}

TestRoom& TestRoom::cut(glm::dvec3 min, glm::dvec3 max)
{
    m_edits.emplace_back(Box3{min, max}, false);
    return *this;
}

AuditSetup walkerAt(std::optional<glm::dvec3> spawn, const std::vector<Goal>& goals)
{
    return {.player = Player::walker(), .spawn = spawn, .goals = goals, .findsTraps = false, .findsFlaws = false};
}

Collision TestRoom::collision() const
{
    const Box3 inside{{0, 0, 0}, {6, m_height, 4}};
    const VoxelFile file = voxelsWhere(glm::round(inside.size() / 0.2) + 2.0, 0.05, [&](glm::ivec3 voxel) {
        const glm::dvec3 centre = (glm::dvec3(voxel) + 0.5) * 0.05 - 0.2;
        bool isSolid = !inside.overlaps({centre, centre});
        for (const auto& [box, adds] : m_edits)
            isSolid = box.overlaps({centre, centre}) ? adds : isSolid;
        return isSolid;
    });
    return {.file = file, .placement = {.offset = glm::dvec3(-0.2)}, .audit = walkerAt(glm::dvec3(1, 1, 2))};
}

} // namespace daub
