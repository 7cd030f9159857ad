#pragma once

#include "core/collision/voxels/octree.h"

#include <unordered_map>

namespace daub {

struct BlockHash {
    std::size_t operator()(glm::ivec3 block) const
    {
        return std::size_t(block.x) * 73856093 ^ std::size_t(block.y) * 19349663 ^ std::size_t(block.z) * 83492791;
    }
};

/// A set of voxels, by their blocks.
using BlockMap = std::unordered_map<glm::ivec3, BlockMask, BlockHash>;

inline BlockMask maskAt(const BlockMap& blocks, glm::ivec3 block)
{
    const auto found = blocks.find(block);
    return found == blocks.end() ? 0 : found->second;
}

} // namespace daub
