#include "widgets/viewport/voxel_texture.h"

#include <algorithm>

namespace daub {

namespace {

template <class Times>
glm::ivec3 halved(glm::ivec3 size, Times times)
{
    return glm::max((size + (1 << times) - 1) >> times, 1);
}

double volumeOf(glm::dvec3 size)
{
    return size.x * size.y * size.z;
}

void allocate(GLuint texture, GLint format, glm::ivec3 size)
{
    Gl& gl = currentGl();
    gl.glBindTexture(GL_TEXTURE_3D, texture);
    gl.glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.glTexImage3D(GL_TEXTURE_3D, 0, format, size.x, size.y, size.z, 0, GL_RED_INTEGER, GL_UNSIGNED_BYTE, nullptr);
}

/// Turns 0 for solid and 255 for empty into chessboard distances, by a sweep in each direction.
void spreadClearances(std::vector<std::uint8_t>& cells, glm::ivec3 size)
{
    for (int sweep = 0; sweep < 2; ++sweep, std::ranges::reverse(cells)) {
        const auto rowAt = [&](int y, int z) { return &cells[(std::size_t(z) * size.y + y) * size.x]; };
        for (int z = 0; z < size.z; ++z) {
            for (int y = 0; y < size.y; ++y) {
                std::uint8_t* row = rowAt(y, z);
                for (const auto& [nearY, nearZ] : {std::pair(y - 1, z), {y - 1, z - 1}, {y, z - 1}, {y + 1, z - 1}}) {
                    if (nearY < 0 || nearY >= size.y || nearZ < 0)
                        continue;
                    const std::uint8_t* other = rowAt(nearY, nearZ);
                    for (int x = 0; x < size.x; ++x)
                        row[x] = std::min<int>(
                            row[x],
                            std::min({other[std::max(x - 1, 0)], other[x], other[std::min(x + 1, size.x - 1)]}) + 1);
                }
                for (int x = 1; x < size.x; ++x)
                    row[x] = std::min<int>(row[x], row[x - 1] + 1);
            }
        }
    }
}

} // namespace

VoxelTexture::VoxelTexture(const VoxelOccupancy& voxels, const VolumeLimits& limits)
    : m_coarsening(coarseningFor(voxels.octree().grid.blocks, limits)),
      m_size(halved(voxels.octree().grid.blocks, m_coarsening))
{
    constexpr double mostCells = 8 << 20;
    if (qEnvironmentVariableIsSet("CX"))
        m_cellLevel = glm::ivec3(qEnvironmentVariableIntValue("CX"), qEnvironmentVariableIntValue("CY"),
                                 qEnvironmentVariableIntValue("CX"));
    while (volumeOf(halved(m_size, m_cellLevel)) > mostCells)
        ++m_cellLevel;
    const glm::ivec3 cells = halved(m_size, m_cellLevel);
    std::vector<std::uint8_t> clearances(std::size_t(volumeOf(cells)), 255);

    Gl& gl = currentGl();
    allocate(m_blocks, GL_RG32UI, m_size);
    std::vector<glm::uvec2> texels(std::size_t(m_size.x) * m_size.y);
    for (int z = 0; z < m_size.z; ++z) {
        const std::vector<BlockMask> masks = slice(voxels, z);
        for (int index = 0; index < std::ssize(masks); ++index) {
            texels[index] = {masks[index] & 0xFFFFFFFF, masks[index] >> 32};
            if (masks[index] == 0)
                continue;
            const glm::ivec3 cell = glm::ivec3(index % m_size.x, index / m_size.x, z) >> m_cellLevel;
            clearances[cell.x + cells.x * (cell.y + cells.y * cell.z)] = 0;
        }
        gl.glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, z, m_size.x, m_size.y, 1, GL_RG_INTEGER, GL_UNSIGNED_INT,
                           texels.data());
    }

    spreadClearances(clearances, cells);
    allocate(m_clearances, GL_R8UI, cells);
    gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gl.glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, cells.x, cells.y, cells.z, GL_RED_INTEGER, GL_UNSIGNED_BYTE,
                       clearances.data());
    gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

int VoxelTexture::coarseningFor(glm::ivec3 blocks, const VolumeLimits& limits)
{
    int times = 0;
    for (glm::ivec3 size = blocks; size != glm::ivec3(1); size = halved(blocks, ++times))
        if (std::max({size.x, size.y, size.z}) <= limits.maxSide &&
            volumeOf(size) * sizeof(BlockMask) <= double(limits.budgetBytes))
            break;
    return times;
}

std::vector<BlockMask> VoxelTexture::slice(const VoxelOccupancy& voxels, int z) const
{
    std::vector<BlockMask> masks(std::size_t(m_size.x) * m_size.y);
    const auto maskAt = [&](glm::ivec3 block) -> BlockMask& {
        return masks[std::size_t(block.y) * m_size.x + block.x];
    };
    const BlockRange slab{glm::ivec3(0, 0, z) << m_coarsening, glm::ivec3(m_size.x, m_size.y, z + 1) << m_coarsening};
    if (m_coarsening > 0) {
        voxels.forEachSolidCube(slab, m_coarsening, [&](glm::ivec3 coarse) { maskAt(coarse >> 2) |= bitOf(coarse); });
    } else {
        voxels.forEachLeaf(slab, [&](const BlockRange& range, BlockMask mask) {
            for (int y = range.min.y; y < range.max.y; ++y)
                std::fill_n(&maskAt({range.min.x, y, z}), range.max.x - range.min.x, mask);
        });
    }
    return masks;
}

} // namespace daub
