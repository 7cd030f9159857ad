#include "core/base/wide_loops.h"
#include "core/collision/voxels/voxel_occupancy.h"

#include <algorithm>

namespace daub {

namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// A ray's progress along one axis of the grid, in voxels. Where the ray's direction is negative, the axis is mirrored,
/// which makes voxel v into ~v. So every track increases, and a step needs no branch.
struct Track {
    double origin = 0;
    double speed = 0;
    int mirror = 0; ///< All bits set if the axis is mirrored.
    int voxel = 0;

    int gridVoxel() const { return voxel ^ mirror; }
    double timeAt(int face) const { return (face - origin) / speed; }

    /// Moves through `face` if the track `leads`. Otherwise it moves on, short of `face`, to where a walk from voxel
    /// to voxel would be at `time`.
    Q_ALWAYS_INLINE void advance(double time, int face, bool leads, bool winsTies)
    {
        const int first = voxel;
        const double place = origin + speed * time - first;
        const int steps = int(std::min(std::abs(place), double(face - first)));
        voxel = first + steps;
        // Next to a face, only the walk's own arithmetic can tell which side it is on.
        if (std::abs(place - steps - 0.5) - int(leads) > 0.499) [[unlikely]] {
            const auto hasPassed = [&](int at) { return winsTies ? timeAt(at) <= time : timeAt(at) < time; };
            voxel = std::min(voxel, face - 1);
            while (voxel + 1 != face && hasPassed(voxel + 1))
                ++voxel;
            while (voxel != first && !hasPassed(voxel))
                --voxel;
        }
        voxel += (face - voxel) & -int(leads);
    }
};

/// A ray's traversal of the grid. Its steps are force-inlined for compilers on which DAUB_WIDE_LOOPS does nothing.
class Walk {
public:
    /// Starts the walk where the ray enters the grid. False if the ray misses the grid.
    bool enter(glm::dvec3 origin, glm::dvec3 direction, glm::ivec3 size, double limit)
    {
        m_end = std::min(limit, std::numeric_limits<double>::max());
        for (int index = 0; index < 3; ++index) {
            const double from = origin[index];
            const double way = direction[index];
            if (!std::isfinite(from) || !std::isfinite(way) || (way == 0 && (from < 0 || from >= size[index])))
                return false;
            const double toLower = way == 0 ? -never : -from / way;
            const double toUpper = way == 0 ? never : (size[index] - from) / way;
            if (const double first = std::min(toLower, toUpper); first > time) {
                time = first;
                axis = index;
            }
            m_end = std::min(m_end, std::max(toLower, toUpper));
        }
        if (!(time <= m_end))
            return false;
        const auto trackOf = [&](double from, double way, int voxels) {
            const int mirror = -int(way < 0);
            return Track{from * (mirror | 1), std::abs(way), mirror,
                         int(std::clamp(from + way * time, 0.0, voxels - 1.0)) ^ mirror};
        };
        m_x = trackOf(origin.x, direction.x, size.x);
        m_y = trackOf(origin.y, direction.y, size.y);
        m_z = trackOf(origin.z, direction.z, size.z);
        m_size = size;
        return true;
    }

    glm::ivec3 voxel() const { return {m_x.gridVoxel(), m_y.gridVoxel(), m_z.gridVoxel()}; }
    int octant() const { return (m_x.mirror & 1) | (m_y.mirror & 2) | (m_z.mirror & 4); }

    /// Steps out of an empty cube, which starts at the current aligned cell of `side` voxels and is `count` cells long.
    /// False if that ends the walk.
    Q_ALWAYS_INLINE bool leave(int side, int count)
    {
        const auto faceOf = [&](const Track& track) { return (track.voxel & -side) + side * count; };
        const glm::ivec3 faces(faceOf(m_x), faceOf(m_y), faceOf(m_z));
        const glm::dvec3 times(m_x.timeAt(faces.x), m_y.timeAt(faces.y), m_z.timeAt(faces.z));
        time = std::min(times.x, times.y);
        time = std::min(time, times.z);
        if (time > m_end)
            return false;
        const int isZ = int(times.z <= time);
        axis = 2 * isZ + (int(times.y <= time) & ~isZ);
        m_x.advance(time, faces.x, axis == 0, false);
        m_y.advance(time, faces.y, axis == 1, axis == 0);
        m_z.advance(time, faces.z, axis == 2, true);
        const glm::uvec3 place = voxel();
        return place.x < m_size.x && place.y < m_size.y && place.z < m_size.z;
    }

    /// Goes on to the first solid voxel. `cubesAhead(voxel)` is how many cubes of `cubeSide` are known to be empty.
    template <class RegionAt, class CubesAhead>
    Q_ALWAYS_INLINE bool seek(const RegionAt& regionAt, int cubeSide, const CubesAhead& cubesAhead)
    {
        for (;;) {
            const glm::ivec3 here = voxel();
            int side = cubeSide;
            int count = cubesAhead(here);
            if (count == 0) {
                const BlockRegion region = regionAt(here >> 2);
                if ((region.mask & bitOf(here)) != 0)
                    return true;
                side = 1 << (region.level + emptyLevel(region.mask, here));
                count = 1;
            }
            if (!leave(side, count))
                return false;
        }
    }

    double time = 0;
    int axis = -1; ///< The axis of the face that was last crossed.

private:
    Track m_x;
    Track m_y;
    Track m_z;
    glm::uvec3 m_size{0};
    double m_end = 0;
};

} // namespace

DAUB_WIDE_LOOPS std::optional<VoxelHit> VoxelOccupancy::raycast(const Ray& ray, double maxDistance) const
{
    Walk walk;
    const Base& base = *m_base;
    if (allBlocks().isEmpty() ||
        !walk.enter((ray.origin - grid().min) / voxelSize(), ray.direction, gridSize(), maxDistance / voxelSize()))
        return {};

    // The empty cubes ignore edits, so edited voxels get a second loop. That keeps calls out of the usual loop.
    const std::uint8_t* emptyCubes = base.emptyCubes[walk.octant()].data();
    const auto cubesAhead = [&](glm::ivec3 voxel) {
        return base.holds(voxel >> 2) ? emptyCubes[base.cubeCells.indexOver(voxel)] : 0;
    };
    if (!(m_patch.isEmpty()
              ? walk.seek([&](glm::ivec3 block) { return base.regionAt(block); }, 1 << base.cubeCells.level, cubesAhead)
              : walk.seek([&](glm::ivec3 block) { return patchedRegionAt(block); }, 0, [](glm::ivec3) { return 0; })))
        return {};

    VoxelHit hit{ray.at(walk.time * voxelSize()), -ray.direction, walk.time * voxelSize(), walk.voxel(), walk.axis < 0};
    if (!hit.startsInside) {
        hit.normal = {};
        hit.normal[walk.axis] = ray.direction[walk.axis] > 0 ? -1 : 1;
    }
    return hit;
}

} // namespace daub
