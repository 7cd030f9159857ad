#pragma once

#include "core/collision/voxels/voxel_occupancy.h"
#include "widgets/render/gl/gl_objects.h"

namespace daub {

struct VolumeLimits {
    int maxSide = 256;
    std::size_t budgetBytes = std::size_t(256) << 20;
};

/// Voxels as an RG32UI volume with a texel for each block: the low 32 bits of its mask in red, the high ones in green.
/// It is filled straight from the octree, a slice at a time, and an edit updates only the texels that it touches.
class VoxelTexture {
public:
    VoxelTexture(const VoxelOccupancy& voxels, const VolumeLimits& limits);

    /// How many times the voxels must be halved to fit. A coarse voxel is solid if any voxel within it is.
    static int coarseningFor(glm::ivec3 blocks, const VolumeLimits& limits);

    /// Updates in place if `voxels` are an edit of those shown, and that is cheaper than a new texture. Else false.
    bool follow(const VoxelOccupancy& voxels);

    int coarsening() const { return m_coarsening; }
    GLuint blocks() const { return m_blocks; }

    /// An RG32UI volume with a texel for each cell of 2^cellShift voxels. Its eight bytes are the cell's EmptyCubes.
    GLuint clearances() const { return m_clearances; }
    glm::ivec3 cellShift() const { return m_cellLevel + 2; }
    /// Up to eight boxes of texels where edits have filled voxels, so that the clearances are out of date.
    const std::vector<BlockRange>& filled() const { return m_filled; }

private:
    /// The block masks of one slice of `texels`.
    std::vector<BlockMask> slice(const BlockRange& texels, int z) const;
    void noteFilled(const BlockRange& texels);

    VoxelOccupancy m_voxels;
    std::vector<BlockRange> m_filled;

    int m_coarsening;
    glm::ivec3 m_size;
    /// Cells are flat, as levels are, so that a ray just above the ground still leaps far.
    glm::ivec3 m_cellLevel{1, 0, 1};
    GlTexture m_blocks;
    GlTexture m_clearances;
};

} // namespace daub
