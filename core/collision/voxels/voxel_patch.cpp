#include "core/collision/voxels/voxel_patch.h"

#include "core/base/copy_on_write.h"

#include <algorithm>
#include <climits>

namespace daub {

const VoxelPatch::Chunk* VoxelPatch::chunkOver(glm::ivec3 block) const
{
    const auto found = m_chunks.find(keyOver(block));
    return found == m_chunks.end() ? nullptr : found->second.get();
}

VoxelPatch::Chunk& VoxelPatch::ownChunkOver(glm::ivec3 block, const std::function<BlockMask(glm::ivec3)>& read)
{
    std::shared_ptr<Chunk>& chunk = m_chunks[keyOver(block)];
    if (!chunk) {
        chunk = std::make_shared<Chunk>();
        for (int index = 0; index < std::ssize(*chunk); ++index)
            (*chunk)[index] = read((block & -chunkSide) + voxelOfBit(index));
    }
    return unshared(chunk);
}

std::vector<glm::ivec3> VoxelPatch::cornersIn(const BlockRange& range) const
{
    std::vector<glm::ivec3> corners;
    for (auto entry = m_chunks.lower_bound({range.min.x & -chunkSide, INT_MIN, INT_MIN});
         entry != m_chunks.end() && entry->first[0] < range.max.x; ++entry) {
        const glm::ivec3 corner(entry->first[0], entry->first[1], entry->first[2]);
        if (!range.clippedTo({corner, corner + chunkSide}).isEmpty())
            corners.push_back(corner);
    }
    return corners;
}

std::vector<glm::ivec3> VoxelPatch::cornersApartFrom(const VoxelPatch& other) const
{
    std::vector<std::pair<Key, std::shared_ptr<Chunk>>> apart;
    std::ranges::set_symmetric_difference(m_chunks, other.m_chunks, std::back_inserter(apart));
    std::vector<glm::ivec3> corners;
    for (const auto& [key, chunk] : apart)
        if (const glm::ivec3 corner(key[0], key[1], key[2]); corners.empty() || corners.back() != corner)
            corners.push_back(corner);
    return corners;
}

} // namespace daub
