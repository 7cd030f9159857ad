#include "core/voxel/voxel_occupancy.h"

#include <algorithm>

namespace daub {

namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// A ray's progress along one axis of the grid, in voxels.
struct Track {
    double origin = 0;
    double direction = 0;
    int step = 0;
    int ahead = 0; ///< 1 if a voxel is left through its upper face.
    int voxel = 0;

    double timeLeaving(int index) const { return step == 0 ? never : (index + ahead - origin) / direction; }

    /// The last voxel on its way through the aligned run of `mask` + 1 voxels that it is in.
    int lastOfRun(int mask) const { return ahead != 0 ? voxel | mask : voxel & ~mask; }

    /// Moves on, no further than `last`, to where a walk from voxel to voxel would be at `time`.
    void advance(double time, int last, bool winsTies)
    {
        const double place = origin + direction * time;
        const int first = voxel;
        voxel = int(std::clamp<double>(place, std::min(first, last), std::max(first, last)));
        if (step == 0) {
            voxel = first;
        } else if (std::abs(place - voxel - 0.5) > 0.499) {
            // Next to a face, only the walk's own arithmetic can tell which side it is on.
            const auto hasLeft = [&](int index) {
                return winsTies ? timeLeaving(index) <= time : timeLeaving(index) < time;
            };
            while (voxel != last && hasLeft(voxel))
                voxel += step;
            while (voxel != first && !hasLeft(voxel - step))
                voxel -= step;
        }
    }
};

class Walk {
public:
    /// False if the ray never is in the grid.
    bool enter(glm::dvec3 origin, glm::dvec3 direction, glm::ivec3 size, double limit)
    {
        m_end = limit;
        for (int index = 0; index < 3; ++index) {
            const double from = origin[index];
            const double way = direction[index];
            if (!std::isfinite(from) || !std::isfinite(way) || (way == 0 && (from < 0 || from >= size[index])))
                return false;
            m_tracks[index] = {from, way, int(way > 0) - int(way < 0), int(way > 0)};
            if (way == 0)
                continue;
            const auto [first, last] = std::minmax({-from / way, (size[index] - from) / way});
            if (first > time) {
                time = first;
                axis = index;
            }
            m_end = std::min(m_end, last);
        }
        if (!(time <= m_end) || time == never)
            return false;
        for (int index = 0; index < 3; ++index)
            m_tracks[index].voxel = int(std::clamp(origin[index] + direction[index] * time, 0.0, size[index] - 1.0));
        m_size = size;
        return true;
    }

    glm::ivec3 voxel() const { return {m_tracks[0].voxel, m_tracks[1].voxel, m_tracks[2].voxel}; }

    /// Leaves the aligned cube of `mask` + 1 voxels that it is in. False if that ends the walk.
    bool leave(int mask)
    {
        auto& [x, y, z] = m_tracks;
        const glm::ivec3 last(x.lastOfRun(mask), y.lastOfRun(mask), z.lastOfRun(mask));
        const glm::dvec3 times(x.timeLeaving(last.x), y.timeLeaving(last.y), z.timeLeaving(last.z));
        axis = times.x < times.y && times.x < times.z ? 0 : times.y < times.z ? 1 : 2;
        time = times[axis];
        if (time > m_end || time == never)
            return false;
        for (int other = 0; other < 3 && mask != 0; ++other)
            if (other != axis)
                m_tracks[other].advance(time, last[other], other > axis);
        m_tracks[axis].voxel = last[axis] + m_tracks[axis].step;
        return glm::all(glm::lessThan(glm::uvec3(voxel()), m_size));
    }

    double time = 0;
    int axis = -1; ///< Of the face that was last crossed.

private:
    std::array<Track, 3> m_tracks;
    glm::uvec3 m_size{0};
    double m_end = 0;
};

} // namespace

std::optional<VoxelHit> VoxelOccupancy::raycast(const Ray& ray, double maxDistance) const
{
    Walk walk;
    if (m_shortcuts.empty() ||
        !walk.enter((ray.origin - m_tree.grid.min) / voxelSize(), ray.direction, gridSize(), maxDistance / voxelSize()))
        return {};
    glm::ivec3 block(-1);
    Region region;
    do {
        const glm::ivec3 voxel = walk.voxel();
        if (voxel >> 2 != block) {
            block = voxel >> 2;
            region = regionAt(block);
        }
        if ((region.mask & bitOf(voxel)) != 0) {
            VoxelHit hit{ray.at(walk.time * voxelSize()), -ray.direction, walk.time * voxelSize(), voxel,
                         walk.axis < 0};
            if (!hit.startsInside) {
                hit.normal = {};
                hit.normal[walk.axis] = ray.direction[walk.axis] > 0 ? -1 : 1;
            }
            return hit;
        }
    } while (walk.leave(region.mask == 0 ? (blockSide << region.level) - 1 : 0));
    return {};
}

} // namespace daub
