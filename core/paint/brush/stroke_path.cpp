#include "core/paint/brush/stroke_path.h"

#include <numbers>

namespace daub {

StrokePath::StrokePath(const Level& level, const Visibility& visibility, Brush brush,
                       std::function<void(const Segment&)> take)
    : m_level(level), m_visibility(visibility), m_brush(std::move(brush)), m_take(std::move(take))
{
}

void StrokePath::dabAt(const SurfacePoint& point, double pressure)
{
    lift();
    // Strokes differ from each other, and the same stroke always comes out the same.
    const glm::i64vec3 millimetres = glm::round(point.position * 1000.0);
    m_random.seed(quint32(millimetres.x * 73 + millimetres.y * 9973 + millimetres.z * 100'003));
    m_brushAt = {point, pressure};
    m_metresToNextDab = m_brush.pressed(pressure).spacingMetres();
    m_owesFirstDab = m_brush.tip && m_brush.followsStroke;
    if (!m_owesFirstDab)
        dab(point, point.position, {}, pressure);
}

void StrokePath::lineTo(const SurfacePoint& point, double pressure)
{
    if (!m_brushAt) {
        dabAt(point, pressure);
        return;
    }
    const double string = m_brush.stabiliserMetres;
    if (string == 0) {
        moveBrush({point, pressure});
        return;
    }
    m_pointerAt = {point, pressure};
    const glm::dvec3 back = m_brushAt->point.position - point.position;
    if (glm::length(back) > string)
        if (const auto pulled = surfaceUnder(point.position + glm::normalize(back) * string, point.normal, string))
            moveBrush({*pulled, pressure});
}

void StrokePath::lift()
{
    if (const std::optional<Touch> pointer = std::exchange(m_pointerAt, {}))
        moveBrush(*pointer);
    if (std::exchange(m_owesFirstDab, false))
        dab(m_brushAt->point, m_brushAt->point.position, {}, m_brushAt->pressure);
}

void StrokePath::moveBrush(const Touch& to)
{
    const Touch from = *std::exchange(m_brushAt, to);
    const glm::dvec3 way = to.point.position - from.point.position;
    const double length = glm::length(way);
    if (length > 0 && std::exchange(m_owesFirstDab, false))
        dab(from.point, from.point.position, way, from.pressure);

    const double stepMetres = std::max(m_brush.radiusMetres / 2, 0.01);
    const auto at = [&](double share) { return glm::mix(from.point.position, to.point.position, share); };
    const auto below = [&](double share) {
        return share == 1 ? to.point : surfaceUnder(at(share), to.point.normal, m_brush.radiusMetres + stepMetres);
    };
    if (m_brush.isDabbed()) {
        for (; m_metresToNextDab <= length; m_metresToNextDab += m_brush.pressed(to.pressure).spacingMetres()) {
            const double share = m_metresToNextDab / length;
            if (const std::optional<SurfacePoint> point = below(share))
                dab(*point, at(share), way, glm::mix(from.pressure, to.pressure, share));
        }
        m_metresToNextDab -= length;
        return;
    }
    // What the brush sees changes as it moves, so a long line goes in steps, each with its own point of view.
    const auto steps =
        std::int64_t(std::ceil(std::max({length / stepMetres, std::abs(to.pressure - from.pressure) * 32, 1.0})));
    for (std::int64_t step = 0; step < steps; ++step) {
        const double share = double(step + 1) / double(steps);
        if (const std::optional<SurfacePoint> point = below(share))
            m_take({m_brush.pressed(glm::mix(from.pressure, to.pressure, share)), at(double(step) / double(steps)),
                    at(share), *point});
    }
}

void StrokePath::dab(SurfacePoint point, glm::dvec3 centre, glm::dvec3 way, double pressure)
{
    constexpr double goldenAngle = 2.399963;
    Brush brush = m_brush.pressed(pressure);
    if (brush.scatter > 0) {
        const double metres = std::sqrt(m_random.generateDouble()) * brush.scatter * 2 * brush.radiusMetres;
        const glm::dvec3 aside = turned(uprightAxes(point.normal), m_random.bounded(2 * std::numbers::pi)).right;
        // A scattered dab travels just above the surface, so that a wall stops it.
        const Ray flight{point.position + point.normal * (brush.radiusMetres / 4), aside};
        const double free = m_level.rays().freeDistance(flight, metres, m_visibility) * 0.99;
        const std::optional<SurfacePoint> landing =
            surfaceUnder(point.position + aside * free, point.normal, brush.radiusMetres + free / 2);
        if (!landing)
            return;
        point = *landing;
        centre = point.position;
    }
    brush.radiusMetres =
        std::max(brush.radiusMetres * (1 - m_random.generateDouble() * brush.sizeJitter), Brush::minRadiusMetres);

    const SurfaceAxes upright = uprightAxes(point.normal);
    const double radians = brush.followsStroke
                               ? std::atan2(glm::dot(way, upright.up), glm::dot(way, upright.right) + 0.0)
                           : brush.turnsTip ? goldenAngle * m_dabs++
                                            : 0;
    m_take({brush, centre, centre, point, turned(upright, radians)});
}

std::optional<SurfacePoint> StrokePath::surfaceUnder(glm::dvec3 point, glm::dvec3 normal, double reachMetres) const
{
    // Searching from just above keeps to the side of the surface that the stroke is on.
    return m_level.rays().nearest(point + normal * 0.002, reachMetres, m_visibility);
}

} // namespace daub
