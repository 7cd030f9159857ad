#include "core/collision/player/walker.h"

#include "core/collision/player/spawn.h"

#include <algorithm>

namespace daub {

Walker::Walker(const PlacedVoxels& voxels, const Player& player, glm::dvec3 spawn)
    : m_ground(std::make_shared<Heightfield>(voxels), player), m_spawn(placeSpawn(m_ground, spawn))
{
    returnToSpawn();
}

void Walker::advance(glm::dvec3 velocity, double seconds)
{
    constexpr double longestTickSeconds = 0.005;
    const int ticks = int(std::ceil(seconds / longestTickSeconds));
    for (int done = 0; done < ticks; ++done)
        tick(velocity, seconds / ticks);
}

void Walker::jump()
{
    if (m_flight || m_isHovering || m_ground.lift() == 0 || !m_ground.hasFooting(m_place))
        return;
    const OpenSpan& span = m_ground.span(m_place);
    m_height = span.foot;
    m_flight = {Takeoff::Jump, std::sqrt(2 * m_ground.gravity() * (span.floor + m_ground.lift() - m_height))};
}

void Walker::tick(glm::dvec3 velocity, double seconds)
{
    constexpr double stepEasePerSecond = 14;
    const Heightfield& heightfield = m_ground.heightfield();
    const glm::dvec3 way = heightfield.toGround(foot() + velocity * seconds) - heightfield.toGround(foot());
    if (m_isHovering) {
        hover({way.x, way.z});
        return;
    }
    const int parts = int(std::ceil(2 * std::max(std::abs(way.x), std::abs(way.z))));
    for (int part = 0; part < parts; ++part) {
        shift(0, way.x / parts);
        shift(1, way.z / parts);
    }

    if (m_isHovering)
        return;
    const OpenSpan& span = m_ground.span(m_place);
    if (m_flight) {
        double& rise = m_flight->risePerSecond;
        m_height += (rise - m_ground.gravity() * seconds / 2) * seconds;
        rise -= m_ground.gravity() * seconds;
        m_flight->seconds += seconds;
        if (m_height > span.ceiling) {
            m_height = span.ceiling;
            rise = std::min(rise, 0.0);
        }
        // What is left of a step up is eased, as on the ground.
        if (!m_isOut && m_height <= span.foot)
            m_flight.reset();
    } else {
        const auto eased = glm::mix<double>(span.foot, m_height, std::exp(-stepEasePerSecond * seconds));
        m_height = std::clamp<double>(eased, span.foot - m_ground.step(), span.ceiling);
    }
}

void Walker::returnToSpawn()
{
    m_place = m_spawn;
    m_offset = {0, 0};
    m_height = m_ground.span(m_place).foot;
    m_flight.reset();
    m_isOut = m_isHovering = false;
}

glm::dvec3 Walker::foot() const
{
    return m_ground.heightfield().toWorld(m_ground.positionOf(m_place.node, m_height) +
                                          glm::dvec3(m_offset.x, 0, m_offset.y));
}

void Walker::shift(int axis, double voxels)
{
    if (m_isOut || m_isHovering || (m_flight && airSpeed(m_ground.player(), m_flight->takeoff) == 0))
        return;
    const double before = m_offset[axis];
    double& offset = m_offset[axis];
    offset += voxels;
    if (offset * voxels <= 0)
        return;
    glm::ivec2 way(0);
    way[axis] = voxels > 0 ? 1 : -1;
    const Move move = m_flight ? m_ground.glide(m_place, m_height, way) : m_ground.move(m_place, way);
    if (move.result == Move::Result::Blocked || (m_flight && m_ground.span(move.to).ceiling < m_height)) {
        offset = before * voxels > 0 ? before : 0;
    } else if (std::abs(offset) > 0.5 && move.leaves() && m_ground.player().hovers) {
        m_isHovering = true;
        m_height = m_flight ? m_height : m_ground.span(m_place).floor;
        m_flight.reset();
    } else if (std::abs(offset) > 0.5) {
        m_isOut = move.result == Move::Result::WalksOut;
        if (!m_flight && (m_isOut || m_ground.isDrop(m_place, move))) {
            m_height = m_ground.span(m_place).foot;
            m_flight = Flight();
        }
        m_place = move.to;
        offset -= way[axis];
    }
}

void Walker::hover(glm::dvec2 way)
{
    m_offset += way;
    const glm::ivec2 node = m_place.node + glm::ivec2(glm::round(m_offset));
    if (!m_ground.isInside(node, 0))
        return;
    const Place place = m_ground.placeAt(node, m_height);
    const OpenSpan span = m_ground.span(place);
    if (span.foot > m_height + m_ground.radius() || m_ground.isOverVoid(span, m_height))
        return;
    m_offset -= node - m_place.node;
    m_place = place;
    m_isHovering = false;
    m_flight = Flight();
}

} // namespace daub
