#include "core/document/reimport/surface_pairs.h"

#include <QHash>

namespace daub {

namespace {

using Rounded = std::array<double, 3>;

/// To about a millimetre. Round numbers, which modellers like, stay clear of the steps.
Rounded rounded(glm::dvec3 point)
{
    const glm::dvec3 steps = glm::round(point * 997.0) + 0.0;
    return {steps.x, steps.y, steps.z};
}

auto placeOf(const Level& level, SurfaceId id)
{
    const Surface& surface = level.surface(id);
    return std::tuple(rounded(level.bounds(id).min), rounded(level.bounds(id).max), surface.isHelper,
                      surface.lod.value_or(Lod()).index);
}

auto nameAndMaterialOf(const Level& level, SurfaceId id)
{
    return std::pair(level.surface(id).name, level.material(id).name);
}

auto nameAndPrimitiveOf(const Level& level, SurfaceId id)
{
    return std::pair(level.surface(id).name, level.surface(id).primitive);
}

/// Any two boxes have the same triangles, so a simple mesh must have its size too.
auto shapeOf(const Level& level, SurfaceId id)
{
    constexpr std::uint32_t fewTriangles = 24;
    const Surface& surface = level.surface(id);
    std::vector<double> sizes;
    for (std::uint32_t triangle = 0;
         surface.mesh->triangleCount() <= fewTriangles && triangle < surface.mesh->triangleCount(); ++triangle)
        sizes.push_back(std::round(std::sqrt(areaOf(surface.worldTriangle(triangle))) * 997));
    const std::vector<std::uint32_t>& indices = surface.mesh->indices;
    return std::tuple(qHashBits(indices.data(), indices.size() * sizeof(std::uint32_t)), sizes, surface.isHelper,
                      surface.lod.value_or(Lod()).index);
}

class Pairing {
public:
    Pairing(const Level& before, const Level& after)
        : m_before(before), m_after(after), m_later(before.surfaces().size()), m_isTaken(after.surfaces().size())
    {
    }

    std::vector<std::optional<SurfaceId>> run()
    {
        pairBy([](const Level& level, SurfaceId id) { return std::pair(level.surface(id).name, placeOf(level, id)); });
        pairConvoys();
        pairBy(placeOf);
        pairBy(nameAndMaterialOf);
        pairBy(nameAndPrimitiveOf);
        const std::vector<std::optional<SurfaceId>> certain = m_later;
        pairBy(shapeOf);
        // Any two grids have the same triangles too.
        for (SurfaceId id; id.value < m_later.size(); ++id.value)
            if (std::optional<SurfaceId>& now = m_later[id.value]; now && !certain[id.value] && areUnlike(id, *now))
                now.reset();
        return m_later;
    }

private:
    struct Group {
        std::vector<SurfaceId> old;
        std::vector<SurfaceId> now;
    };

    /// The surfaces that have no pair yet, by their keys.
    template <class KeyOf>
    auto groupsBy(const KeyOf& keyOf) const
    {
        std::map<decltype(keyOf(m_before, SurfaceId())), Group> groups;
        for (SurfaceId id; id.value < m_later.size(); ++id.value)
            if (!m_later[id.value])
                groups[keyOf(m_before, id)].old.push_back(id);
        for (SurfaceId id; !groups.empty() && id.value < m_isTaken.size(); ++id.value)
            if (!m_isTaken[id.value])
                groups[keyOf(m_after, id)].now.push_back(id);
        return groups;
    }

    void pair(SurfaceId old, SurfaceId now)
    {
        m_later[old.value] = now;
        m_isTaken[now.value] = true;
    }

    glm::dvec3 wayFrom(SurfaceId old, SurfaceId now) const
    {
        return m_after.bounds(now).centre() - m_before.bounds(old).centre();
    }

    /// Whether two surfaces have neither their place nor their size in common.
    bool areUnlike(SurfaceId old, SurfaceId now) const
    {
        const Box3& first = m_before.bounds(old);
        const Box3& second = m_after.bounds(now);
        return !first.overlaps(second) &&
               std::abs(std::log2(glm::length(first.size()) / glm::length(second.size()))) > 1;
    }

    /// Surfaces with one key are paired in their order if there are as many as before, and otherwise by distance.
    template <class KeyOf>
    void pairBy(const KeyOf& keyOf)
    {
        for (auto& [key, group] : groupsBy(keyOf)) {
            const bool oldAreFewer = group.old.size() <= group.now.size();
            std::vector<SurfaceId>& fewer = oldAreFewer ? group.old : group.now;
            std::vector<SurfaceId>& more = oldAreFewer ? group.now : group.old;
            const bool areAsMany = fewer.size() == more.size();
            for (std::size_t index = 0; index < fewer.size(); ++index) {
                const auto ordered = [&](SurfaceId other) {
                    return oldAreFewer ? std::pair(fewer[index], other) : std::pair(other, fewer[index]);
                };
                const auto distanceTo = [&](SurfaceId other) {
                    return glm::length(wayFrom(ordered(other).first, ordered(other).second));
                };
                const auto rest = more.begin() + std::ptrdiff_t(index);
                if (!areAsMany)
                    std::iter_swap(rest, std::ranges::min_element(rest, more.end(), {}, distanceTo));
                pair(ordered(*rest).first, ordered(*rest).second);
            }
        }
    }

    /// When part of a kit moves by a whole tile, most pieces land where others were. That is told from pieces that have
    /// only traded names by the first, which leaves a place empty, and the last, which takes a new one.
    void pairConvoys()
    {
        struct Convoy {
            std::vector<std::pair<SurfaceId, SurfaceId>> members;
            bool leavesAPlace = false;
            bool takesANewPlace = false;
        };
        const auto places = groupsBy(placeOf);
        std::map<std::optional<Rounded>, Convoy> convoys;
        for (const auto& [name, group] : groupsBy(nameAndPrimitiveOf)) {
            if (group.old.size() != 1 || group.now.size() != 1)
                continue;
            // Exporters renumber names. One with no number is trusted, however its object has moved.
            const bool isNumbered = name.first.isEmpty() || name.first.back().isDigit();
            Convoy& convoy =
                convoys[isNumbered ? std::optional(rounded(wayFrom(group.old[0], group.now[0]))) : std::nullopt];
            convoy.members.emplace_back(group.old[0], group.now[0]);
            convoy.leavesAPlace = convoy.leavesAPlace || places.at(placeOf(m_before, group.old[0])).now.empty();
            convoy.takesANewPlace = convoy.takesANewPlace || places.at(placeOf(m_after, group.now[0])).old.empty();
        }
        for (const auto& [way, convoy] : convoys)
            if (convoy.members.size() > 1 && convoy.leavesAPlace && convoy.takesANewPlace)
                for (const auto& [old, now] : convoy.members)
                    pair(old, now);
    }

    const Level& m_before;
    const Level& m_after;
    std::vector<std::optional<SurfaceId>> m_later;
    std::vector<bool> m_isTaken;
};

} // namespace

bool haveSameRole(const Surface& first, const Surface& second)
{
    return first.isHelper == second.isHelper && first.lod.value_or(Lod()).index == second.lod.value_or(Lod()).index;
}

std::vector<std::optional<SurfaceId>> pairSurfaces(const Level& before, const Level& after)
{
    return Pairing(before, after).run();
}

} // namespace daub
