#include "core/collision/build/triangle_cover.h"

namespace daub {
namespace {

/// A tolerance in voxels, so that a triangle on a voxel's face touches it however its corners were rounded.
constexpr double touchSlack = 1e-4;

/// Finds the voxels of one triangle, which is given in voxel units, by the separating axis test.
class TriangleCover {
public:
    TriangleCover(const Triangle3& corners, glm::ivec3 gridBlocks)
        : m_bounds(boundsOf(corners).grown(touchSlack)), m_gridSize(gridBlocks * blockSide)
    {
        const auto addAxis = [&](glm::dvec3 direction) {
            const double reach = std::abs(direction.x) + std::abs(direction.y) + std::abs(direction.z);
            if (!std::isnormal(reach))
                return;
            direction /= reach;
            const auto [low, high] = std::minmax(
                {glm::dot(direction, corners[0]), glm::dot(direction, corners[1]), glm::dot(direction, corners[2])});
            m_axes[m_axisCount++] = {direction, (low + high) / 2, (high - low) / 2 + touchSlack};
        };
        addAxis(areaVector(corners));
        for (int edge = 0; edge < 3; ++edge)
            for (int axis = 0; axis < 3; ++axis)
                addAxis(glm::cross(corners[(edge + 1) % 3] - corners[edge], glm::dmat3(1)[axis]));
    }

    /// Visits the touched blocks within the cube of `side` voxels at `corner`.
    void visitBlocks(glm::ivec3 corner, int side, const std::function<void(glm::ivec3, BlockMask)>& visit) const
    {
        if (glm::any(glm::greaterThanEqual(corner, m_gridSize)))
            return;
        if (side == blockSide)
            visit(corner / blockSide, maskOf(corner, side));
        const int half = side / 2;
        for (int octant = 0; octant < 8 && side > blockSide; ++octant)
            if (const glm::ivec3 child = corner + octantOffset(octant) * half; touches(child, half))
                visitBlocks(child, half, visit);
    }

private:
    struct Axis {
        glm::dvec3 direction{}; ///< Scaled so that a cube reaches half its side along it.
        double centre = 0;
        double reach = 0;
    };

    bool touches(glm::dvec3 corner, double side) const
    {
        const glm::dvec3 centre = corner + side / 2;
        return m_bounds.overlaps({corner, corner + side}) &&
               std::all_of(m_axes.begin(), m_axes.begin() + m_axisCount, [&](const Axis& axis) {
                   return std::abs(glm::dot(axis.direction, centre) - axis.centre) <= axis.reach + side / 2;
               });
    }

    BlockMask maskOf(glm::ivec3 corner, int side) const
    {
        if (side == 1)
            return bitOf(corner);
        BlockMask mask = 0;
        for (int octant = 0; octant < 8; ++octant)
            if (const glm::ivec3 child = corner + octantOffset(octant) * (side / 2); touches(child, 0.5 * side))
                mask |= maskOf(child, side / 2);
        return mask;
    }

    Box3 m_bounds;
    glm::ivec3 m_gridSize;
    std::array<Axis, 10> m_axes;
    int m_axisCount = 0;
};

} // namespace

void forEachBlockTouched(const Triangle3& corners, glm::ivec3 gridBlocks,
                         const std::function<void(glm::ivec3, BlockMask)>& visit)
{
    const unsigned longest = std::max({gridBlocks.x, gridBlocks.y, gridBlocks.z});
    TriangleCover(corners, gridBlocks).visitBlocks({}, blockSide * int(std::bit_ceil(longest)), visit);
}

} // namespace daub
