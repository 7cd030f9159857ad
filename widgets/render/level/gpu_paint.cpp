#include "widgets/render/level/gpu_paint.h"

#include "core/base/parallel.h"
#include "widgets/render/level/chunk_budget.h"

#include <bit>

namespace daub {

namespace {

/// The layout that shaders/paint_lookup.glsl reads. Two words for each layer follow: its index, and its tree's root.
struct FaceRecord {
    glm::mat2x4 texelRows{0}; ///< Maps a vertex position to a texel.
    glm::mat2x4 planarRows{0};
    glm::vec2 canvasSize{0};
    float automaticTiling = 0;
    float metresPerUv = 0; ///< Negative if the mesh has no UVs.
    std::uint32_t layerCount = 0;
    std::uint32_t treeBits = 0;
    std::uint32_t decalRoot = 0;
    std::array<std::uint32_t, DecalRelief::PlaneCount> reliefRoots{}; ///< 0 for a plane that is not needed.
};

/// The face table starts with a record of zeros, which all bare faces share. The address of each face's record follows.
constexpr std::size_t recordWords = sizeof(FaceRecord) / sizeof(std::uint32_t);
static_assert(recordWords == 28);

} // namespace

GpuPaint::GpuPaint(const LevelBuffers& buffers)
    : m_buffers(buffers), m_faceTable(m_heap.add(std::vector<std::uint32_t>(recordWords + buffers.faceCount() + 1)))
{
}

void GpuPaint::prepare(const std::map<FaceId, Canvas>& canvases, const std::vector<Layer>& layers, const View& view)
{
    for (const FaceId face : std::exchange(m_changed, {}))
        follow(canvases, face);
    std::vector<LayerId> order(layers.size());
    std::ranges::transform(layers, order.begin(), &Layer::id);
    if (std::exchange(m_layerOrder, order) != order)
        for (const auto& [id, face] : m_faces)
            m_staleRecords.insert(id);

    // In batches, so that little waits in memory.
    constexpr std::size_t batch = 64;
    const std::vector<Chunk> chunks = chunksToUpload(view);
    for (std::size_t first = 0; first < chunks.size(); first += batch)
        upload(std::span(chunks).subspan(first, std::min(batch, chunks.size() - first)));
    for (const FaceId face : std::exchange(m_staleRecords, {}))
        writeRecord(m_faces.at(face));
}

bool GpuPaint::isPainted(SurfaceId surface) const
{
    const auto first = m_faces.lower_bound({surface});
    return first != m_faces.end() && first->first.surface == surface;
}

void GpuPaint::follow(const std::map<FaceId, Canvas>& canvases, FaceId id)
{
    const auto found = canvases.find(id);
    m_withChunks.erase(id);
    if (found == canvases.end()) {
        m_faces.erase(id);
        m_heap.write(GpuHeap::Address(recordWords + m_buffers.numberOf(id)), std::array{0U});
        return;
    }

    const Canvas& canvas = found->second;
    Face& face = m_faces[id];
    if (face.map != canvas.map)
        face = {canvas.map};
    std::erase_if(face.masks, [&](const auto& entry) { return !canvas.masks.contains(entry.first); });
    for (const auto& [layer, mask] : canvas.masks) {
        face.masks[layer].follow(*face.map, mask);
        if (mask.hasTiles())
            m_withChunks.insert(id);
    }
    face.decal.resize(canvas.decalLayer.isBlank() ? 0 : 1 + canvas.reliefLayer.neededPlanes());
    for (std::size_t index = 0; index < face.decal.size(); ++index) {
        face.decal[index].follow(*face.map, index == 0 ? GpuImage::Image(canvas.decalLayer)
                                                       : canvas.reliefLayer.planes[index - 1]);
        m_withChunks.insert(id);
    }
    m_staleRecords.insert(id);
}

std::vector<GpuPaint::Chunk> GpuPaint::allChunks()
{
    std::vector<Chunk> chunks;
    for (const FaceId id : m_withChunks) {
        Face& face = m_faces.at(id);
        const auto add = [&](GpuImage& image) {
            for (auto& [index, slot] : image.slots())
                chunks.push_back({&face, &image, index, &slot});
        };
        for (auto& [layer, mask] : face.masks)
            add(mask);
        std::ranges::for_each(face.decal, add);
    }
    return chunks;
}

std::vector<GpuPaint::Chunk> GpuPaint::chunksToUpload(const View& view)
{
    // Half of the heap is left for the gaps between blocks.
    const std::size_t budget = std::min(m_budgetBytes, m_heap.limitBytes() / 2);
    std::vector<Chunk> chunks = allChunks();
    std::vector<GpuImage::Slot*> seen;
    std::vector<ChunkDemand> demands;
    for (const Chunk& chunk : chunks) {
        if (view.pixelsOf(chunk.slot->bounds).isEmpty())
            continue;
        seen.push_back(chunk.slot);
        demands.push_back(
            {chunk.slot->bytes, chunk.face->map->texelsPerMetre().x *
                                    view.metresPerPixelAtDepth(chunk.slot->bounds.distanceTo(view.camera.eye))});
    }
    ++m_frame;
    for (std::size_t index = 0; const std::optional<int> level : chooseChunkLevels(demands, budget)) {
        GpuImage::Slot& slot = *seen[index++];
        std::tie(slot.lastSeen, slot.wantedLevel) =
            level ? std::pair(m_frame, *level) : std::pair(slot.lastSeen, slot.wantedLevel);
    }

    const auto release = [&](const Chunk& chunk) {
        chunk.slot->block = {};
        m_staleRecords.insert(chunk.face->map->face());
    };
    const auto bytesOf = [&](const GpuImage::Slot& slot) {
        return slot.block ? slot.bytes[slot.level] : slot.lastSeen == m_frame ? slot.bytes[slot.wantedLevel] : 0;
    };
    m_residentBytes = 0;
    for (const Chunk& chunk : chunks) {
        const GpuImage::Slot& slot = *chunk.slot;
        if (slot.block &&
            (slot.isStale || (slot.lastSeen == m_frame && slot.bytes[slot.level] < slot.bytes[slot.wantedLevel])))
            release(chunk);
        m_residentBytes += bytesOf(slot);
    }
    // Evict the chunks that were seen longest ago first, and last the visible ones that are finer than needed.
    if (m_residentBytes > budget)
        std::ranges::stable_sort(chunks, {}, [](const Chunk& chunk) { return chunk.slot->lastSeen; });
    for (auto chunk = chunks.begin(); m_residentBytes > budget && chunk != chunks.end(); ++chunk) {
        if (const GpuImage::Slot& slot = *chunk->slot;
            slot.block && (slot.lastSeen != m_frame || slot.level < slot.wantedLevel)) {
            m_residentBytes -= bytesOf(slot);
            release(*chunk);
            m_residentBytes += bytesOf(slot);
        }
    }
    std::erase_if(chunks, [&](const Chunk& chunk) { return chunk.slot->block || chunk.slot->lastSeen != m_frame; });
    return chunks;
}

void GpuPaint::upload(std::span<const Chunk> chunks)
{
    std::vector<std::vector<std::uint32_t>> words(chunks.size());
    parallelFor(chunks.size(), [&](std::size_t index) {
        words[index] = chunks[index].image->wordsOf(chunks[index].index, chunks[index].slot->wantedLevel);
    });
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        GpuImage::Slot& slot = *chunks[index].slot;
        slot.block = m_heap.allocate(words[index].size());
        slot.level = slot.wantedLevel;
        slot.isStale = false;
        moveChunkWords(words[index], slot.block.address());
        m_heap.write(slot.block.address(), words[index]);
        m_staleRecords.insert(chunks[index].face->map->face());
    }
}

void GpuPaint::writeRecord(Face& face)
{
    const FaceMap& map = *face.map;
    glm::dmat4x2 texelFromVertex = map.texelFromWorld();
    texelFromVertex[3] = map.texelAt(m_buffers.origin());
    glm::dmat4x2 planarFromVertex = glm::dmat2(map.planarFromTexel()) * texelFromVertex;
    planarFromVertex[3] += map.planarFromTexel()[2];

    FaceRecord record{glm::transpose(texelFromVertex),
                      glm::transpose(planarFromVertex),
                      map.frame().size,
                      float(map.automaticTiling()),
                      map.hasUvs() ? float(map.metresPerUv()) : -1,
                      0,
                      std::uint32_t(GpuImage::treeBits(map.frame().size))};
    for (std::size_t index = 0; index < face.decal.size(); ++index)
        (index == 0 ? record.decalRoot : record.reliefRoots[index - 1]) = face.decal[index].link(m_heap);

    std::vector<std::uint32_t> words(recordWords);
    for (std::uint32_t position = 0; position < m_layerOrder.size(); ++position) {
        if (const auto mask = face.masks.find(m_layerOrder[position]); mask != face.masks.end()) {
            words.insert(words.end(), {position, mask->second.link(m_heap)});
            ++record.layerCount;
        }
    }
    std::ranges::copy(std::bit_cast<std::array<std::uint32_t, recordWords>>(record), words.begin());
    face.record = m_heap.add(words);
    m_heap.write(GpuHeap::Address(recordWords + m_buffers.numberOf(map.face())), std::array{face.record.address()});
}

} // namespace daub
