#include "core/collision/player/shape_queries.h"

#include <algorithm>

namespace daub {

namespace {

/// Shapes are shrunk by this much, so that touching is not a hit. Lengths in this file are in voxels.
constexpr double skin = 1e-6;

/// The nearest points of a segment and a box.
struct Gap {
    glm::dvec3 onSegment{};
    glm::dvec3 onBox{};
};

Gap gapBetween(glm::dvec3 from, glm::dvec3 along, const Box3& box)
{
    const auto gapAt = [&](double share) {
        const glm::dvec3 point = from + along * share;
        return Gap{point, glm::clamp(point, box.min, box.max)};
    };
    const auto slopeAt = [&](double share) {
        const Gap gap = gapAt(share);
        return glm::dot(gap.onSegment - gap.onBox, along);
    };
    // The slope of the squared distance rises along the segment, and bends only at the planes of the box's sides.
    double low = 0;
    double high = 1;
    if (slopeAt(low) >= 0)
        return gapAt(low);
    if (slopeAt(high) <= 0)
        return gapAt(high);
    for (int axis = 0; axis < 3; ++axis)
        for (const double side : {box.min[axis], box.max[axis]})
            if (const double share = (side - from[axis]) / along[axis]; share > low && share < high)
                (slopeAt(share) < 0 ? low : high) = share;
    return gapAt(glm::mix(low, high, slopeAt(low) / (slopeAt(low) - slopeAt(high))));
}

struct Contact {
    double time = 0;
    Gap gap;
    glm::ivec3 voxel{};
    bool startsInside = false;
};

/// A capsule that is swept through grid space.
class Sweep {
public:
    Sweep(const PlacedVoxels& voxels, const Capsule& capsule, const Ray& ray)
        : m_voxels(voxels.voxels()), m_path{voxels.toGrid(ray.origin), ray.direction * voxels.rotation()},
          m_spine(glm::dvec3(0, capsule.halfSpine() / voxels.voxelMetres(), 0) * voxels.rotation()),
          m_radius(std::max(capsule.radius / voxels.voxelMetres() - skin, skin)), m_extent(glm::abs(m_spine) + m_radius)
    {
    }

    std::optional<Contact> run(double limit)
    {
        m_limit = limit;
        double start = 0;
        for (int axis = 0; axis < 3; ++axis) {
            const double below = -m_extent[axis] - m_path.origin[axis];
            const double above = m_voxels.gridSize()[axis] + m_extent[axis] - m_path.origin[axis];
            if (const double speed = m_path.direction[axis]; speed != 0) {
                start = std::max(start, std::min(below / speed, above / speed));
                m_limit = std::min(m_limit, std::max(below / speed, above / speed));
            } else if (below > 0 || above < 0) {
                return {};
            }
        }
        // The way is searched a stretch at a time, so that a diagonal one does not take in the whole grid.
        const double stretch = std::max({2 * glm::length(m_extent), 8.0, start * 1e-12});
        for (int part = 0; start + part * stretch <= m_limit; ++part)
            search(start + part * stretch, std::min(start + (part + 1) * stretch, m_limit));
        return m_first;
    }

private:
    void search(double from, double to)
    {
        const auto blockAt = [&](glm::dvec3 point) {
            return glm::ivec3(glm::clamp(point, glm::dvec3(0), glm::dvec3(m_voxels.gridSize()))) / blockSide;
        };
        const BlockRange nearby{blockAt(glm::min(m_path.at(from), m_path.at(to)) - m_extent),
                                blockAt(glm::max(m_path.at(from), m_path.at(to)) + m_extent) + 1};
        m_voxels.forEachLeaf(nearby, [&](const BlockRange& blocks, BlockMask mask) {
            const glm::ivec3 corner = blocks.min * blockSide;
            const std::optional<Contact> contact = meet(corner, blocks.max * blockSide);
            if (mask == fullBlock)
                keep(contact);
            for (; contact && mask != 0 && mask != fullBlock; mask &= mask - 1) {
                const glm::ivec3 voxel = corner + voxelOfBit(std::countr_zero(mask));
                keep(meet(voxel, voxel + 1));
            }
        });
    }

    void keep(const std::optional<Contact>& contact)
    {
        if (!contact)
            return;
        m_first = contact;
        m_limit = contact->time;
    }

    /// The distance to a box is convex in time, so Newton's method closes in on the contact and never passes it.
    std::optional<Contact> meet(glm::ivec3 min, glm::ivec3 max) const
    {
        constexpr int mostSteps = 64;
        double time = 0;
        for (int step = 0; time <= m_limit && !(m_first && m_first->startsInside); ++step) {
            const Gap gap = gapBetween(m_path.at(time) - m_spine, 2.0 * m_spine, {min, max});
            const double distance = glm::distance(gap.onSegment, gap.onBox);
            if (distance - m_radius < skin / 100 || step == mostSteps)
                return Contact{time, gap, glm::clamp(glm::ivec3(gap.onBox), min, max - 1), step == 0};
            const double closing = glm::dot(m_path.direction, gap.onBox - gap.onSegment) / distance;
            if (closing <= 0)
                break;
            time += (distance - m_radius) / closing;
        }
        return {};
    }

    const VoxelOccupancy& m_voxels;
    Ray m_path;
    glm::dvec3 m_spine;
    double m_radius;
    glm::dvec3 m_extent;
    double m_limit = 0;
    std::optional<Contact> m_first;
};

/// How near a point must be to count as on a surface, in voxels. It exceeds `skin` to allow for a rounded grid corner.
constexpr double onSurface = 1e-4;

/// `point`, or if it lies on the surface of the voxels, a point in the open right beside it.
glm::dvec3 liftedOffSurface(const PlacedVoxels& voxels, glm::dvec3 point)
{
    const auto beside = [&](glm::dvec3 way) {
        return point + voxels.rotation() * way * onSurface * voxels.voxelMetres();
    };
    std::vector<glm::dvec3> openWays;
    glm::dvec3 outwards(0);
    for (const glm::dvec3& way : Box3{glm::dvec3(-1), glm::dvec3(1)}.corners()) {
        if (!voxels.isSolid(beside(way))) {
            openWays.push_back(way);
            outwards += way;
        }
    }
    if (openWays.empty() || openWays.size() == 8)
        return point;
    const glm::dvec3 lifted = beside(glm::sign(outwards));
    return voxels.isSolid(lifted) ? beside(openWays.front()) : lifted;
}

} // namespace

bool overlaps(const PlacedVoxels& voxels, const Capsule& capsule, glm::dvec3 centre)
{
    return Sweep(voxels, capsule, {centre, {}}).run(0).has_value();
}

std::optional<VoxelHit> sweep(const PlacedVoxels& voxels, const Capsule& capsule, const Ray& ray, double maxDistance)
{
    const double limit = ray.direction == glm::dvec3(0) ? 0 : maxDistance / voxels.voxelMetres();
    const std::optional<Contact> contact = Sweep(voxels, capsule, ray).run(limit);
    if (!contact)
        return {};
    const auto [onSegment, onBox] = contact->gap;
    const glm::dvec3 away = contact->startsInside ? glm::dvec3(0) : voxels.rotation() * (onSegment - onBox);
    return VoxelHit{transformPoint(voxels.worldFromGrid(), onBox), unitOr(away, -ray.direction) + 0.0,
                    contact->time * voxels.voxelMetres(), contact->voxel, contact->startsInside};
}

std::optional<VoxelHit> sweepPoint(const PlacedVoxels& voxels, const Ray& ray, double maxDistance)
{
    const std::optional<VoxelHit> plain = voxels.raycast(ray, maxDistance);
    if (!plain)
        return {};
    Ray lifted{liftedOffSurface(voxels, ray.origin), ray.direction};
    double reach = maxDistance;
    if (std::isfinite(maxDistance)) {
        const glm::dvec3 way = liftedOffSurface(voxels, ray.at(maxDistance)) - lifted.origin;
        lifted.direction = unitOr(way, {});
        reach = glm::length(way);
    }
    const std::optional<VoxelHit> hit = voxels.raycast(lifted, reach);
    // The plain hit has the exact distance.
    const bool isPlainHit = hit && hit->startsInside == plain->startsInside &&
                            std::abs(hit->distance - plain->distance) < voxels.voxelMetres() / 100;
    return isPlainHit ? plain : hit;
}

} // namespace daub
