#pragma once

#include "core/collision/voxels/octree.h"

#include <array>
#include <functional>
#include <map>
#include <memory>

namespace daub {

/// The blocks that edits have changed, in chunks of 4 × 4 × 4. Copies share their chunks.
class VoxelPatch {
public:
    static constexpr int chunkLevel = 2;
    static constexpr int chunkSide = 1 << chunkLevel;

    /// A chunk's 64 blocks, numbered like a block's voxels.
    using Chunk = std::array<BlockMask, 64>;

    static int indexOf(glm::ivec3 block) { return std::countr_zero(bitOf(block)); }

    bool isEmpty() const { return m_chunks.empty(); }
    /// The chunk that holds `block`, or null if there is none.
    const Chunk* chunkOver(glm::ivec3 block) const;
    /// The chunk that holds `block`, unshared so that it can be changed. A new chunk is filled by `read`.
    Chunk& ownChunkOver(glm::ivec3 block, const std::function<BlockMask(glm::ivec3)>& read);
    /// The first block of each chunk that reaches into `range`.
    std::vector<glm::ivec3> cornersIn(const BlockRange& range) const;
    /// The first block of each chunk that this patch and `other` do not share.
    std::vector<glm::ivec3> cornersApartFrom(const VoxelPatch& other) const;

private:
    using Key = std::array<int, 3>;

    static Key keyOver(glm::ivec3 block) { return {block.x & -chunkSide, block.y & -chunkSide, block.z & -chunkSide}; }

    std::map<Key, std::shared_ptr<Chunk>> m_chunks;
};

} // namespace daub
