#include "core/collision/player/heightfield.h"

#include "core/collision/voxels/world_aligned.h"

#include <algorithm>

namespace daub {

namespace {

PlacedVoxels standingUpright(const PlacedVoxels& voxels)
{
    const bool isTilted = std::abs(voxels.uprightAxis().second) < std::cos(glm::radians(Heightfield::maxTiltDegrees));
    return isTilted ? PlacedVoxels(alignedWithWorld(voxels), {}) : voxels;
}

} // namespace

Heightfield::Heightfield(const PlacedVoxels& voxels)
    : m_voxels(standingUpright(voxels)), m_size(m_voxels.voxels().gridSize())
{
    const auto [axis, rise] = m_voxels.uprightAxis();
    m_axes = {axis == 0 ? 1 : 0, axis, axis == 2 ? 1 : 2};
    m_isUpsideDown = rise < 0;

    const glm::dmat4 unit(1);
    m_gridFromGround = {unit[m_axes.x], unit[axis], unit[m_axes.z], unit[3]};
    if (m_isUpsideDown) {
        m_gridFromGround[1][axis] = -1;
        m_gridFromGround[3][axis] = m_size[axis];
    }
    m_worldFromGround = m_voxels.worldFromGrid() * m_gridFromGround;
    m_groundFromWorld = glm::inverse(m_worldFromGround);
}

Box3 Heightfield::toFile(const Box3& ground) const
{
    Box3 box;
    for (const glm::dvec3& corner : {ground.min, ground.max})
        box.add(toFile(corner));
    return box;
}

std::span<const SolidSpan> Heightfield::solids(glm::ivec2 column)
{
    const auto [entry, isNew] = m_tiles.try_emplace(GroundTile::keyOf(column));
    Tile& tile = entry->second;
    if (isNew)
        tile = readTile(GroundTile::cornerOf(column));
    const int index = GroundTile::indexOf(column);
    return {tile.solids.begin() + tile.first[index], tile.solids.begin() + tile.first[index + 1]};
}

Heightfield::Drop Heightfield::drop(glm::dvec3 ground)
{
    // A point on a floor is above it, whichever way it was rounded.
    const double height = ground.y + 1e-3;
    Drop drop;
    for (const SolidSpan& run :
         solids(glm::floor(glm::clamp(glm::dvec2(ground.x, ground.z), glm::dvec2(-1), glm::dvec2(size()))))) {
        if (run.top <= height)
            drop.floor = run.top;
        else if (run.bottom <= height)
            return {.startsInside = true};
    }
    return drop;
}

Heightfield::Tile Heightfield::readTile(glm::ivec2 corner)
{
    BlockRange range{{}, m_size / blockSide};
    for (const auto& [axis, start] : {std::pair(m_axes.x, corner.x), {m_axes.z, corner.y}}) {
        range.min[axis] = start / blockSide;
        range.max[axis] = (start + GroundTile::side) / blockSide;
    }
    struct Leaf {
        Rect columns;
        SolidSpan heights;
        BlockMask mask = 0;
    };
    std::vector<Leaf> leaves;
    m_voxels.voxels().forEachLeaf(range, [&](const BlockRange& blocks, BlockMask mask) {
        const glm::ivec3 min = blocks.min * blockSide;
        const glm::ivec3 max = blocks.max * blockSide;
        const int up = m_axes.y;
        leaves.push_back(
            {{{min[m_axes.x], min[m_axes.z]}, {max[m_axes.x], max[m_axes.z]}},
             m_isUpsideDown ? SolidSpan{m_size[up] - max[up], m_size[up] - min[up]} : SolidSpan{min[up], max[up]},
             mask});
    });
    std::ranges::sort(leaves, {}, [](const Leaf& leaf) { return leaf.heights.bottom; });

    const auto stack = [](std::vector<SolidSpan>& solids, SolidSpan run) {
        if (!solids.empty() && solids.back().top == run.bottom)
            solids.back().top = run.top;
        else
            solids.push_back(run);
    };
    const glm::ivec3 strides = 1 << 2 * m_axes;
    for (const auto& [columns, heights, mask] : leaves) {
        for (int z = columns.min.y; z < columns.max.y; ++z) {
            for (int x = columns.min.x; x < columns.max.x; ++x) {
                std::vector<SolidSpan>& solids = m_unpacked[GroundTile::indexOf({x, z})];
                if (mask == fullBlock)
                    stack(solids, heights);
                const BlockMask column = mask >> ((x & 3) * strides.x + (z & 3) * strides.z);
                for (int y = 0; y < blockSide && mask != fullBlock; ++y)
                    if ((column >> (m_isUpsideDown ? 3 - y : y) * strides.y & 1) != 0)
                        stack(solids, {heights.bottom + y, heights.bottom + y + 1});
            }
        }
    }

    Tile tile;
    for (int index = 0; index < GroundTile::cells; ++index) {
        tile.solids.insert(tile.solids.end(), m_unpacked[index].begin(), m_unpacked[index].end());
        tile.first[index + 1] = std::uint32_t(tile.solids.size());
        m_unpacked[index].clear();
    }
    tile.solids.shrink_to_fit();
    return tile;
}

} // namespace daub
