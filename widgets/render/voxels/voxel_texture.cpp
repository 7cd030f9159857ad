#include "widgets/render/voxels/voxel_texture.h"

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

void allocate(GLuint texture, glm::ivec3 size)
{
    Gl& gl = currentGl();
    gl.glBindTexture(GL_TEXTURE_3D, texture);
    gl.glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.glTexImage3D(GL_TEXTURE_3D, 0, GL_RG32UI, size.x, size.y, size.z, 0, GL_RG_INTEGER, GL_UNSIGNED_INT, nullptr);
    checkGpuMemory();
}

/// Fills one slice of `range` in the bound volume with `bitsAt(index)`.
template <class BitsAt>
void uploadSlice(const BlockRange& range, int z, const BitsAt& bitsAt)
{
    const glm::ivec3 size = range.max - range.min;
    std::vector<glm::uvec2> texels(std::size_t(size.x) * size.y);
    for (int index = 0; index < std::ssize(texels); ++index) {
        const std::uint64_t bits = bitsAt(index);
        texels[index] = {bits & 0xFFFFFFFF, bits >> 32};
    }
    currentGl().glTexSubImage3D(GL_TEXTURE_3D, 0, range.min.x, range.min.y, z, size.x, size.y, 1, GL_RG_INTEGER,
                                GL_UNSIGNED_INT, texels.data());
}

} // namespace

VoxelTexture::VoxelTexture(const VoxelOccupancy& voxels, const VolumeLimits& limits)
    : m_voxels(voxels), m_coarsening(coarseningFor(voxels.grid().blocks, limits)),
      m_size(halved(voxels.grid().blocks, m_coarsening))
{
    constexpr double mostCells = 4 << 20;
    while (volumeOf(halved(m_size, m_cellLevel)) > mostCells)
        ++m_cellLevel;
    const glm::ivec3 cells = halved(m_size, m_cellLevel);
    std::vector<bool> isSolid(std::size_t(volumeOf(cells)));

    allocate(m_blocks, m_size);
    for (int z = 0; z < m_size.z; ++z) {
        const std::vector<BlockMask> masks = slice({{}, m_size}, z);
        uploadSlice({{}, m_size}, z, [&](int index) { return masks[index]; });
        for (int index = 0; index < std::ssize(masks); ++index) {
            if (masks[index] == 0)
                continue;
            const glm::ivec3 cell = glm::ivec3(index % m_size.x, index / m_size.x, z) >> m_cellLevel;
            isSolid[cell.x + cells.x * (cell.y + cells.y * cell.z)] = true;
        }
    }

    const EmptyCubes cubes = measureEmptyCubes(isSolid, cells);
    allocate(m_clearances, cells);
    for (int z = 0; z < cells.z; ++z) {
        uploadSlice({{}, cells}, z, [&](int index) {
            std::uint64_t bits = 0;
            for (int octant = 0; octant < 8; ++octant)
                bits |= std::uint64_t(cubes[octant][index + cells.x * cells.y * z]) << 8 * octant;
            return bits;
        });
    }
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

bool VoxelTexture::follow(const VoxelOccupancy& voxels)
{
    const std::optional<std::vector<glm::ivec3>> corners = voxels.chunksApartFrom(m_voxels);
    if (!corners)
        return false;
    const VoxelOccupancy before = std::exchange(m_voxels, voxels);
    currentGl().glBindTexture(GL_TEXTURE_3D, m_blocks);
    for (const glm::ivec3& corner : *corners) {
        const BlockRange blocks = voxels.allBlocks().clippedTo({corner, corner + VoxelPatch::chunkSide});
        const BlockRange texels{blocks.min >> m_coarsening, ((blocks.max - 1) >> m_coarsening) + 1};
        for (int z = texels.min.z; z < texels.max.z; ++z) {
            const std::vector<BlockMask> masks = slice(texels, z);
            uploadSlice(texels, z, [&](int index) { return masks[index]; });
        }
        bool isFilled = false;
        blocks.forEach(
            [&](glm::ivec3 block) { isFilled |= voxels.readBlock(block) != 0 && before.readBlock(block) == 0; });
        if (isFilled)
            noteFilled(texels);
    }
    // Rays cross the filled boxes slowly, a block at a time.
    double slowTexels = 0;
    for (const BlockRange& box : m_filled)
        slowTexels += box.count();
    return slowTexels <= std::max(volumeOf(m_size) / 16, 4096.0);
}

void VoxelTexture::noteFilled(const BlockRange& texels)
{
    constexpr std::size_t mostBoxes = 8;
    const auto growth = [&](const BlockRange& box) { return box.joinedWith(texels).count() - box.count(); };
    const auto nearest = std::ranges::min_element(m_filled, {}, growth);
    if (nearest != m_filled.end() &&
        (m_filled.size() == mostBoxes || growth(*nearest) <= nearest->count() + texels.count()))
        *nearest = nearest->joinedWith(texels);
    else
        m_filled.push_back(texels);
}

std::vector<BlockMask> VoxelTexture::slice(const BlockRange& texels, int z) const
{
    const glm::ivec3 size = texels.max - texels.min;
    std::vector<BlockMask> masks(std::size_t(size.x) * size.y);
    const auto maskAt = [&](glm::ivec3 block) -> BlockMask& {
        return masks[std::size_t(block.y - texels.min.y) * size.x + block.x - texels.min.x];
    };
    const BlockRange slab{glm::ivec3(texels.min.x, texels.min.y, z) << m_coarsening,
                          glm::ivec3(texels.max.x, texels.max.y, z + 1) << m_coarsening};
    if (m_coarsening > 0) {
        m_voxels.forEachSolidCube(slab, m_coarsening, [&](glm::ivec3 coarse) { maskAt(coarse >> 2) |= bitOf(coarse); });
    } else {
        m_voxels.forEachLeaf(slab, [&](const BlockRange& range, BlockMask mask) {
            for (int y = range.min.y; y < range.max.y; ++y)
                std::fill_n(&maskAt({range.min.x, y, z}), range.max.x - range.min.x, mask);
        });
    }
    return masks;
}

} // namespace daub
