#include "core/base/parallel.h"
#include "core/collision/audit/mismatches.h"
#include "core/collision/edits/islands.h"
#include "core/collision/edits/voxel_boxes.h"
#include "core/level/level.h"

#include <numbers>
#include <unordered_set>

namespace daub {
namespace {

/// Finds stray voxels: solid voxels that belong to no mesh.
class VoxelCheck {
public:
    explicit VoxelCheck(const MeshAndVoxels& both)
        : m_level(both.level), m_voxels(both.voxels), m_unedited(both.unedited),
          m_worldFromGrid(m_voxels.worldFromGrid()),
          m_reach(both.setup.tolerance + m_voxels.voxelMetres() * std::numbers::sqrt3 / 2)
    {
    }

    /// Adds a leaf's exposed stray voxels to `stray`. Only the leaf's outermost blocks can have any.
    void checkLeaf(const BlockRange& blocks, BlockMask mask, Clusters& stray, const Progress& progress)
    {
        const glm::ivec3 last = blocks.max - 1;
        for (int z = blocks.min.z; z <= last.z; ++z) {
            for (int y = blocks.min.y; y <= last.y; ++y) {
                progress.throwIfCancelled();
                const bool isSide = z == blocks.min.z || z == last.z || y == blocks.min.y || y == last.y;
                for (int x = blocks.min.x; x <= last.x; x += isSide ? 1 : std::max(last.x - x, 1))
                    for (BlockMask open = exposed({x, y, z}, mask); open != 0; open &= open - 1)
                        if (const glm::dvec3 centre = centreOf({x, y, z}, open);
                            hasNoMesh(centre) && m_unedited.isSolid(centre))
                            stray.add(centre);
            }
        }
    }

    /// All stray voxels of a block, exposed or not.
    BlockMask strayIn(glm::ivec3 block)
    {
        const BlockMask solid = m_voxels.voxels().readBlock(block);
        const bool isInOpen = solid != 0 && liesInTheOpen(block);
        BlockMask stray = 0;
        for (BlockMask left = solid; left != 0; left &= left - 1)
            if (const glm::dvec3 centre = centreOf(block, left);
                (isInOpen || hasNoMesh(centre)) && m_unedited.isSolid(centre))
                stray |= BlockMask(1) << std::countr_zero(left);
        return stray;
    }

private:
    /// The world position of the centre of the first voxel in `mask`.
    glm::dvec3 centreOf(glm::ivec3 block, BlockMask mask) const
    {
        return transformPoint(m_worldFromGrid,
                              glm::dvec3(block * blockSide + voxelOfBit(std::countr_zero(mask))) + 0.5);
    }

    /// The voxels of `mask` that have an empty neighbour. Space beyond the grid does not count as empty.
    BlockMask exposed(glm::ivec3 block, BlockMask mask) const
    {
        const VoxelOccupancy& voxels = m_voxels.voxels();
        BlockMask covered = mask;
        for (int axis = 0; axis < 3; ++axis) {
            for (const int side : {-1, 1}) {
                const glm::ivec3 other = block + stepAlong(axis, side);
                const bool isBeyond = other[axis] < 0 || other[axis] >= voxels.grid().blocks[axis];
                covered &= neighboursOf(mask, isBeyond ? fullBlock : voxels.readBlock(other), axis, side);
            }
        }
        return mask & ~covered;
    }

    /// Whether the whole block is well in front of the nearest mesh, or far from any.
    bool liesInTheOpen(glm::ivec3 block) const
    {
        const glm::dvec3 centre = transformPoint(m_worldFromGrid, (glm::dvec3(block) + 0.5) * double(blockSide));
        const double clearance = m_reach + blockSide * m_voxels.voxelMetres();
        const std::optional<SurfacePoint> nearest = m_level.rays().nearest(centre, clearance + thickestMetres);
        return !nearest || (glm::distance(nearest->position, centre) > clearance &&
                            glm::dot(areaVector(m_level.corners(nearest->triangle)), centre - nearest->position) > 0);
    }

    bool hasNoMesh(glm::dvec3 centre)
    {
        if (m_lastTriangle && glm::distance(closestPointOnTriangle(centre, *m_lastTriangle), centre) <= m_reach)
            return false;
        const std::optional<SurfacePoint> nearest = m_level.rays().nearest(centre, m_reach + thickestMetres);
        if (nearest)
            m_lastTriangle = m_level.corners(nearest->triangle);
        return !nearest || !backs(*nearest, centre);
    }

    /// Whether `point` is near the surface, or behind it with only solid in between.
    bool backs(const SurfacePoint& surface, glm::dvec3 point) const
    {
        const double gap = glm::distance(surface.position, point) - m_reach;
        if (gap <= 0)
            return true;
        if (glm::dot(areaVector(*m_lastTriangle), point - surface.position) >= 0)
            return false;
        const Ray way{point, glm::normalize(surface.position - point)};
        for (int step = 1; step * m_voxels.voxelMetres() < gap; ++step)
            if (!m_voxels.isSolid(way.at(step * m_voxels.voxelMetres())))
                return false;
        return true;
    }

    static constexpr double thickestMetres = 2;

    const Level& m_level;
    const PlacedVoxels& m_voxels;
    const PlacedVoxels& m_unedited;
    glm::dmat4 m_worldFromGrid;
    double m_reach; ///< The tolerance in metres, as measured from a voxel's centre.
    std::optional<Triangle3> m_lastTriangle;
};

bool isWholeIsland(const Cluster& stray, const PlacedVoxels& voxels)
{
    const std::optional<Island> island = islandAt(voxels.voxels(), voxels.toGrid(stray.cells.front().sample));
    const Box3 bounds = island ? transformBox(voxels.worldFromGrid(), island->bounds) : Box3();
    const Box3 own = stray.bounds.grown(voxels.voxelMetres());
    return island && own.distanceTo(bounds.min) == 0 && own.distanceTo(bounds.max) == 0;
}

/// Adds boxes that hold `stray`, and none of the block's other solid voxels.
void addBoxes(glm::ivec3 block, BlockMask stray, BlockMask solid, std::vector<Box3>& boxes)
{
    std::vector<Box3> own;
    for (BlockMask left = stray == solid ? 0 : stray; left != 0; left &= left - 1)
        own.push_back(boundsOfBits(block, left & ~(left - 1)));
    if (stray == solid)
        own.push_back(boundsOfBits(block, stray));
    std::ranges::copy(joinedBoxes(std::move(own)), std::back_inserter(boxes));
}

/// Carves the stray surface, and the stray solid behind it, down to the voxels that have a mesh.
VoxelEdits removalOf(const Cluster& stray, const MeshAndVoxels& both, const Progress& progress)
{
    const PlacedVoxels& voxels = both.voxels;
    if (isWholeIsland(stray, voxels))
        return {{IslandSeed{voxels.toFile(stray.cells.front().sample)}}};

    std::vector<glm::ivec3> blocks;
    std::unordered_set<std::uint64_t> known;
    const auto include = [&](glm::ivec3 block) {
        if (voxels.voxels().readBlock(block) != 0 && known.insert(keyOf(block)).second)
            blocks.push_back(block);
    };
    for (const ClusterCell& cell : stray.cells) {
        Box3 inGrid;
        for (const glm::dvec3& corner : cell.bounds.corners())
            inGrid.add(voxels.toGrid(corner) / double(blockSide));
        BlockRange{glm::floor(inGrid.min), glm::floor(inGrid.max) + 1.0}.forEach(include);
    }
    // The cap keeps the work in proportion to the stray surface, though the solid behind it may fill the grid.
    constexpr std::size_t deepestBlocks = 16;
    const std::size_t mostBlocks = blocks.size() * deepestBlocks;
    VoxelCheck check(both);
    std::vector<Box3> boxes;
    for (std::size_t next = 0; next < std::min(blocks.size(), mostBlocks); ++next) {
        progress.throwIfCancelled();
        const glm::ivec3 block = blocks[next];
        const BlockMask mask = check.strayIn(block);
        addBoxes(block, mask, voxels.voxels().readBlock(block), boxes);
        for (int axis = 0; axis < 3; ++axis)
            for (const int side : {-1, 1})
                if ((mask & layerAlong(axis, side < 0 ? 0 : blockSide - 1)) != 0)
                    include(block + stepAlong(axis, side));
    }
    return editsOfBoxes(voxels.voxels().grid(), std::move(boxes), false);
}

} // namespace

std::vector<Finding> findStrayVoxels(const MeshAndVoxels& both, const Progress& progress)
{
    const VoxelOccupancy& voxels = both.voxels.voxels();
    std::vector<std::pair<BlockRange, BlockMask>> leaves;
    voxels.forEachLeaf(voxels.allBlocks(),
                       [&](const BlockRange& blocks, BlockMask mask) { leaves.emplace_back(blocks, mask); });
    constexpr std::size_t batchSize = 256;
    std::vector<Clusters> found((leaves.size() + batchSize - 1) / batchSize, both.emptyClusters());
    parallelFor(found.size(), progress.part(0, 0.7), [&](std::size_t batch) {
        VoxelCheck check(both);
        for (std::size_t index = batch * batchSize; index < std::min(leaves.size(), (batch + 1) * batchSize); ++index)
            check.checkLeaf(leaves[index].first, leaves[index].second, found[batch], progress);
    });
    Clusters points = both.emptyClusters();
    for (const Clusters& each : found)
        points.add(each);

    const std::vector<Cluster> clusters = points.groups();
    std::vector<Finding> findings(clusters.size());
    parallelFor(clusters.size(), progress.part(0.7, 1), [&](std::size_t index) {
        findings[index] = mismatchAt(Finding::Cause::StrayVoxels, clusters[index], both.voxels.voxelMetres());
        findings[index].repair = removalOf(clusters[index], both, progress);
    });
    return findings;
}

} // namespace daub
