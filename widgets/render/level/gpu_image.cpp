#include "widgets/render/level/gpu_image.h"

#include <set>

namespace daub {

void GpuImage::follow(const FaceMap& map, Image image)
{
    m_canvasSize = map.frame().size;
    std::visit([&](const auto& own) { followImage(map, own); }, image);
    m_image = std::move(image);
}

template <class Pixel>
void GpuImage::followImage(const FaceMap& map, const TiledImage<Pixel>& image)
{
    static const TiledImage<Pixel> none;
    const auto* earlier = std::get_if<TiledImage<Pixel>>(&m_image);
    const TiledImage<Pixel>& held = earlier && earlier->background() == image.background() ? *earlier : none;
    std::erase_if(m_slots, [&](const auto& entry) { return !image.chunks().contains(entry.first); });

    // A level 0 tile also holds the first texels of the tiles to its right and below, so it changes with them.
    std::set<ChunkIndex> changed;
    const auto note = [&](TileIndex index, const auto&) {
        for (const TileIndex touched :
             {index, {index.x - 1, index.y}, {index.x, index.y - 1}, {index.x - 1, index.y - 1}})
            if (touched == index ||
                (touched.x >= 0 && touched.y >= 0 && image.tile(touched) && image.tile(touched).level == 0))
                changed.insert(ChunkIndex::of(touched));
    };
    if (held.hasTiles()) {
        image.forEachTileNotIn(held, note);
        held.forEachTileNotIn(image, note);
    }
    for (const auto& [index, chunk] : image.chunks()) {
        if (held.hasTiles() && !changed.contains(index))
            continue;
        Slot& slot = m_slots[index];
        slot.bounds = map.worldBounds(index.texels().clippedTo(map.texels()).grown(1));
        slot.bytes = chunkBytes(image, index);
        slot.isStale = true;
    }
}

std::vector<std::uint32_t> GpuImage::wordsOf(ChunkIndex chunk, int level) const
{
    return std::visit([&](const auto& image) { return chunkWords(image, m_canvasSize, chunk, level); }, m_image);
}

std::uint32_t GpuImage::link(GpuHeap& heap)
{
    const std::uint32_t background = std::visit([](const auto& image) { return backgroundEntry(image); }, m_image);
    // The branches of each height of the tree, by their place. A branch is to its parent as a tile is to its chunk.
    std::vector<std::map<ChunkIndex, std::uint32_t>> heights(treeBits(m_canvasSize) / 3);
    for (const auto& [index, slot] : m_slots)
        if (slot.block)
            heights.front()[index] = slot.block.address();
    std::uint32_t count = 0;
    for (std::size_t height = 1; height < heights.size(); ++height)
        for (const auto& [index, address] : heights[height - 1])
            count += heights[height].try_emplace(ChunkIndex::of({index.x, index.y}), count * chunkTiles).second ? 1 : 0;

    m_branches = {};
    if (count > 0) {
        m_branches = heap.allocate(std::size_t(count) * chunkTiles);
        std::vector<std::uint32_t> words(std::size_t(count) * chunkTiles, background);
        for (std::size_t height = 1; height < heights.size(); ++height)
            for (const auto& [index, address] : heights[height - 1])
                words[heights[height].at(ChunkIndex::of({index.x, index.y})) + ChunkIndex::slotOf({index.x, index.y})] =
                    branchEntry(address + (height > 1 ? m_branches.address() : 0));
        heap.write(m_branches.address(), words);
    }
    return heights.back().empty() ? background : branchEntry(heights.back().begin()->second + m_branches.address());
}

int GpuImage::treeBits(glm::ivec2 canvasSize)
{
    int bits = 3;
    while (qint64(tileSide) << bits < std::max(canvasSize.x, canvasSize.y))
        bits += 3;
    return bits;
}

} // namespace daub
