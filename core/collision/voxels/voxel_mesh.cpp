#include "core/collision/voxels/voxel_mesh.h"

#include "core/base/parallel.h"
#include "core/collision/voxels/block_map.h"

#include <meshoptimizer.h>

#include <unordered_set>

namespace daub {
namespace {

// The surface is made in chunks, which are simplified but for their borders. A second round works on larger regions,
// whose borders lie elsewhere. They are bounded too, since the simplifier's precision is relative to a mesh's size.

constexpr int chunkBlocks = 16;
constexpr int apronBlocks = 3;
constexpr int regionVoxels = 512;
constexpr int stepsPerVoxel = 256;
/// In voxels, for each of the two rounds. It bounds a mean over the surface around a vertex, so it is well below one.
constexpr float simplifyingError = 0.4F;

/// The faces of a chunk's voxels, and of an apron all round, so that neighbours smooth their border alike.
class ChunkSurface {
public:
    ChunkSurface(const VoxelOccupancy& voxels, glm::ivec3 chunk)
        : m_own{chunk * chunkBlocks, (chunk + 1) * chunkBlocks}, m_corner((m_own.min - apronBlocks) * blockSide)
    {
        voxels.forEachLeaf({m_own.min - apronBlocks, m_own.max + apronBlocks},
                           [&](const BlockRange& leaf, BlockMask mask) {
                               leaf.forEach([&](glm::ivec3 block) { addBlock(voxels, block, mask); });
                           });
    }

    /// Draws each vertex towards its neighbours, by at most half a voxel. Whole numbers make that exactly repeatable.
    void smooth()
    {
        for (int round = 0; round < apronBlocks * blockSide; ++round) {
            std::vector<glm::ivec4> pulls(m_points.size(), glm::ivec4(0));
            for (const Face& face : m_faces) {
                for (int corner = 0; corner < 4; ++corner) {
                    const std::uint32_t own = face.vertices[corner];
                    const std::uint32_t next = face.vertices[(corner + 1) % 4];
                    pulls[own] += glm::ivec4((m_points[next] - m_points[own]) * stepsPerVoxel + m_shifts[next], 1);
                }
            }
            // A vertex stays short of the voxels' centres, where it would meet another.
            constexpr int farthest = stepsPerVoxel / 2 - 1;
            for (std::size_t vertex = 0; vertex < pulls.size(); ++vertex)
                m_shifts[vertex] = glm::clamp((glm::ivec3(pulls[vertex]) + m_shifts[vertex]) / (pulls[vertex].w + 1),
                                              -farthest, farthest);
            for (const std::uint32_t vertex : m_pinned)
                m_shifts[vertex] = {};
        }
    }

    Mesh ownMesh() const
    {
        Mesh mesh;
        for (std::size_t vertex = 0; vertex < m_points.size(); ++vertex)
            mesh.positions.emplace_back(glm::dvec3(m_points[vertex]) +
                                        glm::dvec3(m_shifts[vertex]) / double(stepsPerVoxel));
        for (const Face& face : m_faces)
            if (face.isOwn)
                for (const int corner : {0, 1, 2, 0, 2, 3})
                    mesh.indices.push_back(face.vertices[corner]);
        return mesh;
    }

private:
    struct Face {
        std::array<std::uint32_t, 4> vertices{};
        bool isOwn = false;
    };

    static constexpr std::size_t pointsAcross = (chunkBlocks + 2 * apronBlocks) * blockSide + 1;

    void addBlock(const VoxelOccupancy& voxels, glm::ivec3 block, BlockMask mask)
    {
        std::array<BlockMask, 3> thin{mask, mask, mask};
        for (int axis = 0; axis < 3; ++axis) {
            for (const int side : {-1, 1}) {
                const BlockMask open =
                    mask & ~neighboursOf(mask, voxels.readBlock(block + stepAlong(axis, side)), axis, side);
                addFaces(block, open, axis, side);
                thin[axis] &= open;
            }
        }
        // Smoothing would shrink a bar of single voxels to nothing.
        for (BlockMask bars = (thin[0] & thin[1]) | (thin[1] & thin[2]) | (thin[0] & thin[2]); bars != 0;
             bars &= bars - 1)
            for (int corner = 0; corner < 8; ++corner)
                m_pinned.push_back(
                    vertexAt(block * blockSide + voxelOfBit(std::countr_zero(bars)) + octantOffset(corner)));
    }

    void addFaces(glm::ivec3 block, BlockMask open, int axis, int side)
    {
        const glm::ivec3 first = stepAlong((axis + (side > 0 ? 1 : 2)) % 3, 1);
        const glm::ivec3 second = stepAlong((axis + (side > 0 ? 2 : 1)) % 3, 1);
        for (; open != 0; open &= open - 1) {
            const glm::ivec3 start =
                block * blockSide + voxelOfBit(std::countr_zero(open)) + stepAlong(axis, side > 0 ? 1 : 0);
            m_faces.push_back(
                {{vertexAt(start), vertexAt(start + first), vertexAt(start + first + second), vertexAt(start + second)},
                 !m_own.clippedTo({block, block + 1}).isEmpty()});
        }
    }

    std::uint32_t vertexAt(glm::ivec3 point)
    {
        const glm::ivec3 place = point - m_corner;
        std::uint32_t& number = m_numbers[place.x + pointsAcross * (place.y + pointsAcross * place.z)];
        if (number == 0) {
            m_points.push_back(point);
            m_shifts.emplace_back(0);
            number = std::uint32_t(m_points.size());
        }
        return number - 1;
    }

    BlockRange m_own;
    glm::ivec3 m_corner;
    /// For each corner of a voxel, its vertex counted from 1, or 0.
    std::vector<std::uint32_t> m_numbers = std::vector<std::uint32_t>(pointsAcross * pointsAcross * pointsAcross);
    std::vector<glm::ivec3> m_points;
    std::vector<glm::ivec3> m_shifts; ///< In steps.
    std::vector<std::uint32_t> m_pinned;
    std::vector<Face> m_faces;
};

/// Joins the vertices that coincide, and drops those that are not used.
void compact(Mesh& mesh)
{
    std::vector<std::uint32_t> remap(mesh.positions.size());
    const std::size_t count = meshopt_generateVertexRemap(remap.data(), mesh.indices.data(), mesh.indices.size(),
                                                          mesh.positions.data(), remap.size(), sizeof(glm::vec3));
    std::vector<glm::vec3> used(count);
    meshopt_remapVertexBuffer(used.data(), mesh.positions.data(), remap.size(), sizeof(glm::vec3), remap.data());
    meshopt_remapIndexBuffer(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(), remap.data());
    mesh.positions = std::move(used);
}

/// Open borders stay as they are.
Mesh simplified(Mesh mesh)
{
    if (mesh.indices.empty())
        return {};
    compact(mesh);
    const float* positions = &mesh.positions.front().x;
    std::vector<std::uint32_t> fewer(mesh.indices.size());
    fewer.resize(meshopt_simplify(
        fewer.data(), mesh.indices.data(), fewer.size(), positions, mesh.positions.size(), sizeof(glm::vec3), 0,
        simplifyingError / meshopt_simplifyScale(positions, mesh.positions.size(), sizeof(glm::vec3)),
        meshopt_SimplifyLockBorder, nullptr));
    if (fewer.empty())
        return mesh;
    mesh.indices = std::move(fewer);
    compact(mesh);
    return mesh;
}

/// The chunks that may hold a face, in a fixed order.
std::vector<glm::ivec3> chunksOfSurface(const VoxelOccupancy& voxels)
{
    double outerBlocks = 0;
    voxels.forEachLeaf(voxels.allBlocks(), [&](const BlockRange& leaf, BlockMask) {
        outerBlocks += leaf.count() - BlockRange{leaf.min + 1, leaf.max - 1}.count();
    });
    checkVisitedBlocks(outerBlocks);
    std::unordered_set<glm::ivec3, BlockHash> found;
    voxels.forEachLeaf(voxels.allBlocks(), [&](const BlockRange& leaf, BlockMask) {
        const BlockRange chunks{leaf.min / chunkBlocks, (leaf.max - 1) / chunkBlocks + 1};
        const BlockRange inner{chunks.min + 1, chunks.max - 1};
        chunks.forEach([&](glm::ivec3 chunk) {
            if (inner.clippedTo({chunk, chunk + 1}).isEmpty())
                found.insert(chunk);
        });
    });
    std::vector chunks(found.begin(), found.end());
    std::ranges::sort(chunks, {}, keyOf);
    return chunks;
}

/// The triangles of `chunks`, sorted into regions by their middles.
std::vector<Mesh> regionsOf(const std::vector<Mesh>& chunks)
{
    constexpr int halfAChunk = chunkBlocks * blockSide / 2;
    std::unordered_map<glm::ivec3, std::size_t, BlockHash> numbers;
    std::vector<Mesh> regions;
    for (const Mesh& chunk : chunks) {
        for (std::uint32_t triangle = 0; triangle < chunk.triangleCount(); ++triangle) {
            const auto corner = [&](int which) { return chunk.positions[chunk.vertexOf(triangle, which)]; };
            const glm::ivec3 place =
                (glm::ivec3((corner(0) + corner(1) + corner(2)) / 3.0F) + halfAChunk) / regionVoxels;
            const auto [entry, isNew] = numbers.try_emplace(place, regions.size());
            Mesh& region = isNew ? regions.emplace_back() : regions[entry->second];
            for (int which = 0; which < 3; ++which) {
                region.indices.push_back(std::uint32_t(region.positions.size()));
                region.positions.push_back(corner(which));
            }
        }
    }
    return regions;
}

} // namespace

Mesh surfaceOf(const VoxelOccupancy& voxels, const Progress& progress)
{
    const std::vector<glm::ivec3> chunks = chunksOfSurface(voxels);
    std::vector<Mesh> parts(chunks.size());
    parallelFor(chunks.size(), progress.part(0, 0.9), [&](std::size_t index) {
        ChunkSurface surface(voxels, chunks[index]);
        surface.smooth();
        parts[index] = simplified(surface.ownMesh());
    });
    parts = regionsOf(parts);
    parallelFor(parts.size(), progress.part(0.9, 1),
                [&](std::size_t index) { parts[index] = simplified(std::move(parts[index])); });
    Mesh whole;
    for (const Mesh& part : parts) {
        for (const std::uint32_t index : part.indices)
            whole.indices.push_back(index + std::uint32_t(whole.positions.size()));
        whole.positions.insert(whole.positions.end(), part.positions.begin(), part.positions.end());
    }
    if (!whole.indices.empty())
        compact(whole);
    return whole;
}

} // namespace daub
