#pragma once

#include "core/base/progress.h"
#include "core/collision/voxels/block_map.h"

namespace daub {

/// A space with a wider opening than this is outdoors, as in splat-transform.
inline constexpr double widestOpeningMetres = 3.2;

/// Every block of a range.
class BlockArray {
public:
    explicit BlockArray(const BlockRange& range) : m_range(range), m_masks(std::size_t(range.count())) {}

    BlockMask& operator[](glm::ivec3 block) { return m_masks[indexOf(block)]; }
    BlockMask read(glm::ivec3 block) const
    {
        return BlockRange{block, block + 1}.clippedTo(m_range).isEmpty() ? 0 : m_masks[indexOf(block)];
    }

    void invert() { std::ranges::transform(m_masks, m_masks.begin(), std::bit_not()); }

    /// Grows each voxel into a cube that reaches `voxels` further on every side.
    void dilate(int voxels, const Progress& progress);

private:
    std::size_t indexOf(glm::ivec3 block) const
    {
        const glm::ivec3 size = m_range.max - m_range.min;
        const glm::ivec3 place = block - m_range.min;
        return place.x + std::size_t(size.x) * (place.y + std::size_t(size.y) * place.z);
    }

    void dilateRow(glm::ivec3 start, int axis, int voxels);

    BlockRange m_range;
    std::vector<BlockMask> m_masks;
};

/// What a cube that reaches `reach` voxels from its centre can sweep, coming from afar. `room` must leave it space.
BlockArray outsideOf(const BlockMap& solid, const BlockRange& room, int reach, const Progress& progress);

} // namespace daub
