#include "core/audit/columns.h"

#include "core/base/error.h"

#include <algorithm>

namespace daub {

Columns::Columns(PlacedVoxels voxels) : m_voxels(std::move(voxels)), m_size(m_voxels.voxels().gridSize())
{
    const auto [axis, rise] = m_voxels.uprightAxis();
    if (std::abs(rise) < std::cos(glm::radians(maxTiltDegrees)))
        throw Error(Tr::tr("the voxels are tilted by more than %1°; level the scene before it is voxelised")
                        .arg(maxTiltDegrees));
    m_axes = {axis == 0 ? 1 : 0, axis, axis == 2 ? 1 : 2};
    m_isUpsideDown = rise < 0;

    const glm::dmat4 unit(1);
    glm::dmat4 gridFromGround(unit[m_axes.x], unit[axis], unit[m_axes.z], unit[3]);
    if (m_isUpsideDown) {
        gridFromGround[1][axis] = -1;
        gridFromGround[3][axis] = m_size[axis];
    }
    m_worldFromGround = m_voxels.worldFromGrid() * gridFromGround;
    m_groundFromWorld = glm::inverse(m_worldFromGround);
}

std::span<const Run> Columns::runs(glm::ivec2 column)
{
    const auto [entry, isNew] = m_tiles.try_emplace(GroundTile::keyOf(column));
    Tile& tile = entry->second;
    if (isNew)
        tile = readTile(GroundTile::cornerOf(column));
    const int index = GroundTile::indexOf(column);
    return {tile.runs.begin() + tile.first[index], tile.runs.begin() + tile.first[index + 1]};
}

Columns::Drop Columns::drop(glm::dvec3 ground)
{
    // A point on a floor is above it, whichever way it was rounded.
    const double height = ground.y + 1e-3;
    Drop drop;
    for (const Run& run :
         runs(glm::floor(glm::clamp(glm::dvec2(ground.x, ground.z), glm::dvec2(-1), glm::dvec2(size()))))) {
        if (run.top <= height)
            drop.floor = run.top;
        else if (run.bottom <= height)
            return {.startsInside = true};
    }
    return drop;
}

Columns::Tile Columns::readTile(glm::ivec2 corner) const
{
    BlockRange range{{}, m_size / blockSide};
    for (const auto& [axis, start] : {std::pair(m_axes.x, corner.x), {m_axes.z, corner.y}}) {
        range.min[axis] = start / blockSide;
        range.max[axis] = (start + GroundTile::side) / blockSide;
    }
    std::vector<std::pair<int, Run>> pieces;
    const auto add = [&](glm::ivec3 min, glm::ivec3 max) {
        const int up = m_axes.y;
        const Run run = m_isUpsideDown ? Run{m_size[up] - max[up], m_size[up] - min[up]} : Run{min[up], max[up]};
        for (int z = min[m_axes.z]; z < max[m_axes.z]; ++z)
            for (int x = min[m_axes.x]; x < max[m_axes.x]; ++x)
                pieces.emplace_back(GroundTile::indexOf({x, z}), run);
    };
    m_voxels.voxels().forEachLeaf(range, [&](const BlockRange& blocks, BlockMask mask) {
        if (mask == fullBlock)
            add(blocks.min * blockSide, blocks.max * blockSide);
        for (; mask != 0 && mask != fullBlock; mask &= mask - 1) {
            const glm::ivec3 voxel = blocks.min * blockSide + voxelOfBit(std::countr_zero(mask));
            add(voxel, voxel + 1);
        }
    });
    std::ranges::sort(pieces, {},
                      [](const auto& piece) { return std::int64_t(piece.first) << 32 | piece.second.bottom; });

    Tile tile;
    auto piece = pieces.begin();
    for (int index = 0; index < GroundTile::cells; ++index) {
        for (; piece != pieces.end() && piece->first == index; ++piece) {
            if (tile.runs.size() > tile.first[index] && tile.runs.back().top == piece->second.bottom)
                tile.runs.back().top = piece->second.top;
            else
                tile.runs.push_back(piece->second);
        }
        tile.first[index + 1] = std::uint32_t(tile.runs.size());
    }
    tile.runs.shrink_to_fit();
    return tile;
}

} // namespace daub
