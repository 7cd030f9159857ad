#include "core/paint/rules/fields/reach_fields.h"

#include "core/base/wide_loops.h"

namespace daub {

namespace {

Ramp rampOf(const Rule& rule, double leastFadeMetres)
{
    return Ramp::falling(rule.metres - rule.effectiveFade(), rule.effectiveFade(), leastFadeMetres);
}

/// A surface gets none of a crease's weight below the first cosine with one of its sides, and all above the second.
constexpr float unrelatedCosine = 0.2F;
constexpr float relatedCosine = 0.5F;

/// Lowers each of `distances` to the distance from one crease. Round a bend from the crease, or behind a wall, a place
/// counts as further than it is. `side` is 1 for a corner and -1 for an edge.
DAUB_WIDE_LOOPS void approach(const Crease& crease, float side, float reach, const Places& places,
                              Places::Values& distances)
{
    constexpr float detour = 4;
    const glm::vec3 from = crease.from - places.origin;
    const glm::vec3 direction = glm::normalize(crease.to - crease.from);
    const auto length = float(glm::distance(crease.from, crease.to));
    const glm::vec3 first = crease.normals[0];
    const glm::vec3 second = crease.normals[1];
    // Over plain numbers, so that it is vectorised.
    for (int node = 0, count = places.count; node < count; ++node) {
        const float x = places.offsets[0][node] - from.x;
        const float y = places.offsets[1][node] - from.y;
        const float z = places.offsets[2][node] - from.z;
        const auto along = [&](glm::vec3 axis) { return x * axis.x + y * axis.y + z * axis.z; };
        const auto facing = [&](glm::vec3 normal) {
            return places.normals[0][node] * normal.x + places.normals[1][node] * normal.y +
                   places.normals[2][node] * normal.z;
        };
        const float nearest = std::min(std::max(0.0F, along(direction)), length);
        const float direct =
            std::sqrt(std::max(0.0F, x * x + y * y + z * z - nearest * (2 * along(direction) - nearest)));
        const float low = std::min(along(first) * side, along(second) * side);
        const float high = std::max(along(first) * side, along(second) * side);
        const float behind = std::max(0.0F, -low);
        const float turned =
            (relatedCosine - std::max(facing(first), facing(second))) / (relatedCosine - unrelatedCosine);
        // A node that overhangs the crease carries on the slope of the weights, so that they peak on the crease itself.
        const float distance = direct + detour * std::min(behind, std::abs(high)) + reach * std::max(0.0F, turned) -
                               2 * std::min(behind, places.overhangs[node]);
        distances[node] = std::min(distances[node], distance);
    }
}

class CreaseField : public Field {
public:
    /// If `nearby` is empty, all creases of `tree` count.
    CreaseField(const BoxTree<Crease>& tree, float side, Ramp ramp, bool onlyFeet, bool skipsTerrain,
                std::vector<const Crease*> nearby = {})
        : m_tree(tree), m_side(side), m_ramp(ramp), m_onlyFeet(onlyFeet), m_skipsTerrain(skipsTerrain),
          m_near(std::move(nearby))
    {
    }

    Weights within(const Region& region) const override
    {
        // The region's normals are found at most once, and only if a crease is near.
        Box3 normals;
        const auto findNormals = [&] {
            for (const std::uint32_t triangle : region.triangles)
                normals.add(boundsOf(region.level.surface(region.surface).smoothNormals(triangle)));
        };
        const auto mayFace = [&](glm::dvec3 normal) {
            if (m_near.empty() && normals.isEmpty())
                findNormals();
            return !m_near.empty() ||
                   glm::dot(normals.centre(), normal) + glm::dot(normals.size() / 2.0, glm::abs(normal)) >
                       unrelatedCosine;
        };
        std::vector<const Crease*> nearby;
        const Box3 reach = region.bounds.grown(m_ramp.zero);
        const double furthest = m_ramp.zero + region.radius();
        const auto consider = [&](const Crease& crease) {
            if (reach.overlaps({glm::min(crease.from, crease.to), glm::max(crease.from, crease.to)}) &&
                (crease.isFoot || !m_onlyFeet) && !(crease.isInTerrain && m_skipsTerrain) &&
                std::ranges::any_of(crease.normals, mayFace) &&
                glm::distance(reach.centre(), closestPointOnSegment(reach.centre(), crease.from, crease.to)) < furthest)
                nearby.push_back(&crease);
        };
        if (m_near.empty())
            m_tree.forEachIn(reach, consider);
        for (const Crease* crease : m_near)
            consider(*crease);
        return nearby.empty()
                   ? Weights()
                   : Weights::of<CreaseField>(m_tree, m_side, m_ramp, m_onlyFeet, m_skipsTerrain, std::move(nearby));
    }

    double spacingMetres() const override { return m_ramp.width() * Ramp::finestShare; }

    void evaluate(const Places& places, Places::Values& values) const override
    {
        std::fill_n(values.begin(), places.count, m_ramp.zero);
        for (const Crease* crease : m_near)
            approach(*crease, m_side, m_ramp.zero, places, values);
        std::transform(values.begin(), values.begin() + places.count, values.begin(), m_ramp);
    }

private:
    const BoxTree<Crease>& m_tree;
    float m_side;
    Ramp m_ramp;
    bool m_onlyFeet;
    bool m_skipsTerrain = false;
    std::vector<const Crease*> m_near;
};

class NearField : public Field {
public:
    NearField(std::vector<BoxTree<Triangle3>::Entry> triangles, Ramp ramp) : m_tree(std::move(triangles)), m_ramp(ramp)
    {
    }

    Weights within(const Region& region) const override
    {
        const double radius = region.radius();
        const double least = distanceFrom(region.centre(), m_ramp.zero + 2 * radius);
        return m_ramp(float(least - radius)) == m_ramp(float(least + radius)) ? Weights{.value = m_ramp(float(least))}
                                                                              : Weights{shared_from_this()};
    }

    double spacingMetres() const override { return m_ramp.width() * Ramp::finestShare; }

    void evaluate(const Places& places, Places::Values& values) const override
    {
        // A distance changes no faster than the position, so the last one bounds the next, often settling its weight.
        glm::dvec3 known = places.position(0);
        double knownDistance = distanceFrom(known, 1e30);
        for (int node = 0; node < places.count; ++node) {
            const double way = glm::distance(known, places.position(node));
            if (values[node] != 0 && m_ramp(float(knownDistance - way)) != m_ramp(float(knownDistance + way))) {
                known = places.position(node);
                knownDistance = distanceFrom(known, knownDistance + way);
            }
            values[node] = m_ramp(float(knownDistance));
        }
    }

private:
    double distanceFrom(glm::dvec3 point, double most) const
    {
        m_tree.forEachWhere([&](const Box3& bounds) { return bounds.distanceTo(point) < most; },
                            [&](const Triangle3& triangle) {
                                most = std::min(most, glm::distance(point, closestPointOnTriangle(point, triangle)));
                            });
        return most;
    }

    BoxTree<Triangle3> m_tree;
    Ramp m_ramp;
};

} // namespace

Weights creaseWeights(const Rule& rule, const Creases& creases, double leastFadeMetres)
{
    const bool isConcave = rule.kind == RuleKind::Corners;
    return Weights::of<CreaseField>(isConcave ? creases.corners : creases.edges, isConcave ? 1 : -1,
                                    rampOf(rule, leastFadeMetres), rule.needsFloor, rule.skipsTerrain);
}

Weights nearWeights(const Rule& rule, const std::vector<Triangle3>& triangles, double leastFadeMetres)
{
    std::vector<BoxTree<Triangle3>::Entry> entries(triangles.size());
    std::ranges::transform(triangles, entries.begin(), [](const Triangle3& triangle) {
        return BoxTree<Triangle3>::Entry{boundsOf(triangle), triangle};
    });
    return Weights::of<NearField>(std::move(entries), rampOf(rule, leastFadeMetres));
}

} // namespace daub
