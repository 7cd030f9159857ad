#include "editor/tools/stroke_drag.h"

#include "editor/tools/paint_target.h"

namespace daub {

namespace {

/// Whether the surface runs on from one point to the other, and the pointer did not jump off an edge.
bool areJoined(const SurfacePoint& from, const SurfacePoint& to, double reachMetres)
{
    constexpr double longestLineMetres = 30;
    const glm::dvec3 way = to.position - from.position;
    const bool isCoplanar =
        glm::dot(from.normal, to.normal) > 0.99 && std::abs(glm::dot(way, from.normal)) < 0.02 * glm::length(way);
    return glm::length(way) <= std::max(reachMetres, isCoplanar ? longestLineMetres : 0);
}

} // namespace

StrokeDrag::StrokeDrag(Workspace& workspace, const QString& text, LayerId layer, const Brush& brush)
    : m_workspace(workspace), m_radiusMetres(brush.radiusMetres), m_transaction(workspace.document(), text),
      m_stroke(workspace.document().level(), workspace.paint(), layer, brush)
{
}

void StrokeDrag::moveTo(const Pointer& pointer)
{
    constexpr double stepPixels = 3;
    const glm::dvec2 from = std::exchange(m_pixel, pointer.pixel).value_or(pointer.pixel);
    const int steps = std::max(int(std::ceil(glm::distance(from, pointer.pixel) / stepPixels)), 1);
    for (int step = 1; step <= steps; ++step) {
        const Ray ray = pointer.view.rayThrough(glm::mix(from, pointer.pixel, double(step) / steps));
        const std::optional<SurfacePoint> point = paintTargetAt(m_workspace.document(), ray).point;
        reach(point, point ? stepPixels * pointer.view.metresPerPixelAt(point->position) : 0);
    }
    if (m_pending && glm::distance(m_pending->position, m_painted->position) > m_radiusMetres / 16)
        flush();
    m_transaction.apply(m_stroke.takeEdit());
}

void StrokeDrag::finish()
{
    flush();
    m_transaction.apply(m_stroke.finish());
    m_transaction.commit();
    if (m_stroke.fullFaces() > 0)
        Q_EMIT m_workspace.noticed(
            Tr::tr("Faces skipped because they already hold %1 layers: %2. Erase a layer there to make room.")
                .arg(maxLayersPerFace)
                .arg(m_stroke.fullFaces()));
}

void StrokeDrag::reach(const std::optional<SurfacePoint>& point, double stepMetres)
{
    const std::optional<SurfacePoint> last = m_pending ? m_pending : m_painted;
    if (point && last && areJoined(*last, *point, std::max(m_radiusMetres, 4 * stepMetres))) {
        m_pending = point;
        if (glm::distance(point->position, m_painted->position) > m_radiusMetres * 0.4)
            flush();
        return;
    }
    flush();
    m_painted = point;
    if (point)
        m_stroke.dabAt(*point);
}

void StrokeDrag::flush()
{
    if (!m_pending)
        return;
    m_stroke.lineTo(*m_pending);
    m_painted = std::exchange(m_pending, {});
}

} // namespace daub
