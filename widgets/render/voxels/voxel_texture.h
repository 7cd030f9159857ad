#pragma once

#include "core/voxel/voxel_occupancy.h"
#include "widgets/render/gl/gl_objects.h"

namespace daub {

struct VolumeLimits {
    int maxSide = 256;
    std::size_t budgetBytes = std::size_t(256) << 20;
};

/// Voxels as an RG32UI volume with a texel for each block: the low 32 bits of its mask in red, the high ones in green.
/// It is filled straight from the octree, a slice at a time, and follows edits where they are.
class VoxelTexture {
public:
    VoxelTexture(const VoxelOccupancy& voxels, const VolumeLimits& limits);

    /// How many times the voxels must be halved to fit. A coarse voxel is solid if any of its own is.
    static int coarseningFor(glm::ivec3 blocks, const VolumeLimits& limits);

    /// Shows `voxels` instead, if they are an edit of those before, and that is less work than a new texture.
    bool follow(const VoxelOccupancy& voxels);

    int coarsening() const { return m_coarsening; }
    GLuint blocks() const { return m_blocks; }

    /// An RG32UI volume with a texel for each cell of 2^cellShift voxels. Its eight bytes are the cell's EmptyCubes.
    GLuint clearances() const { return m_clearances; }
    glm::ivec3 cellShift() const { return m_cellLevel + 2; }
    /// The texels in which edits have filled voxels that the clearances do not know of. There are at most eight.
    const std::vector<BlockRange>& filled() const { return m_filled; }

private:
    /// The masks of one slice of `texels`.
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
