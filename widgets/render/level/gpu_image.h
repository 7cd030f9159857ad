#pragma once

#include "core/paint/canvas/face_map.h"
#include "widgets/render/gl/gpu_heap.h"
#include "widgets/render/level/chunk_words.h"

#include <variant>

namespace daub {

/// One mask or decal layer of one face in the heap. Where a chunk has no block, its background shows.
class GpuImage {
public:
    using Image = std::variant<Mask, DecalImage>;

    struct Slot {
        Box3 bounds;
        BytesByLevel bytes{};
        GpuHeap::Block block;
        int level = 0; ///< The finest level that the block holds.
        bool isStale = true;
        std::uint64_t lastSeen = 0;
        int wantedLevel = 0;
    };

    /// Marks the chunks that differ as stale. `map` must be the same each time.
    void follow(const FaceMap& map, Image image);

    std::map<ChunkIndex, Slot>& slots() { return m_slots; }
    /// The chunk's words for uploading. Thread-safe.
    std::vector<std::uint32_t> wordsOf(ChunkIndex chunk, int level) const;

    /// Joins the blocks that the slots have now into a tree, and returns its root.
    std::uint32_t link(GpuHeap& heap);
    /// How many bits of a tile's column or row index the tree for a canvas of this size.
    static int treeBits(glm::ivec2 canvasSize);

private:
    template <class Pixel>
    void followImage(const FaceMap& map, const TiledImage<Pixel>& image);

    Image m_image;
    glm::ivec2 m_canvasSize{0};
    std::map<ChunkIndex, Slot> m_slots;
    GpuHeap::Block m_branches;
};

} // namespace daub
