#pragma once

#include "widgets/render/frame/frame.h"
#include "widgets/render/level/gpu_image.h"
#include "widgets/render/level/level_buffers.h"

namespace daub {

/// Keeps all of a level's paint in one heap, so that draw calls follow materials and not faces. A vertex has its face's
/// number, which leads to that face's record and from there to its images. The chunks that are in view are held within
/// a budget, and what leaves the view stays until its room is needed.
class GpuPaint {
public:
    static constexpr std::size_t defaultBudgetBytes = std::size_t(512) << 20;

    /// `buffers` must outlive this.
    explicit GpuPaint(const LevelBuffers& buffers);

    void setBudget(std::size_t bytes) { m_budgetBytes = bytes; }
    /// Notes that a face's canvas came, went or changed. This needs no context.
    void invalidate(FaceId face) { m_changed.insert(face); }

    /// Brings the paint in `view` up to date.
    void prepare(const std::map<FaceId, Canvas>& canvases, const std::vector<Layer>& layers, const View& view);

    GpuHeap& heap() { return m_heap; }
    bool isPainted(SurfaceId surface) const;
    std::size_t residentBytes() const { return m_residentBytes; }

private:
    struct Face {
        FaceMapPtr map;
        std::map<LayerId, GpuImage> masks;
        std::vector<GpuImage> decal; ///< Empty, or the decal colours, optionally followed by the relief's planes.
        GpuHeap::Block record;
    };
    struct Chunk {
        Face* face;
        GpuImage* image;
        ChunkIndex index;
        GpuImage::Slot* slot;
    };

    void follow(const std::map<FaceId, Canvas>& canvases, FaceId id);
    std::vector<Chunk> allChunks();
    /// The chunks that must be uploaded for `view`. Evicts others to make room.
    std::vector<Chunk> chunksToUpload(const View& view);
    void upload(std::span<const Chunk> chunks);
    void writeRecord(Face& face);

    const LevelBuffers& m_buffers;
    GpuHeap m_heap;
    GpuHeap::Block m_faceTable;
    std::map<FaceId, Face> m_faces;
    std::set<FaceId> m_changed;
    std::set<FaceId> m_withChunks;
    std::set<FaceId> m_staleRecords;
    std::vector<LayerId> m_layerOrder;
    std::size_t m_budgetBytes = defaultBudgetBytes;
    std::size_t m_residentBytes = 0;
    std::uint64_t m_frame = 0;
};

} // namespace daub
