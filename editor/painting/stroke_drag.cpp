#include "editor/painting/stroke_drag.h"

#include "editor/painting/stroke_runner.h"
#include "editor/workspace/paint_target.h"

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

/// Turns the pointer's path into a stroke. It follows the level under the path, however few events there are.
class StrokeDrag : public Drag {
public:
    StrokeDrag(Workspace& workspace, const QString& text, const Medium& medium, const Brush& brush)
        : m_workspace(workspace), m_radiusMetres(brush.radiusMetres), m_runner(workspace, text, medium, brush)
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        constexpr double stepPixels = 3;
        const Pointer from = std::exchange(m_pointer, pointer).value_or(pointer);
        const int steps = std::max(int(std::ceil(glm::distance(from.pixel, pointer.pixel) / stepPixels)), 1);
        for (int step = 1; step <= steps; ++step) {
            const double share = double(step) / steps;
            const Ray ray = pointer.view.rayThrough(glm::mix(from.pixel, pointer.pixel, share));
            if (const std::optional<SurfacePoint> point = paintTargetAt(m_workspace, ray).point) {
                reach({*point, glm::mix(from.pressure, pointer.pressure, share)},
                      stepPixels * pointer.view.metresPerPixelAt(point->position));
            } else {
                flush();
                m_painted.reset();
            }
        }
        if (m_pending && (lagMetres() > m_radiusMetres / 16 || m_pending->pressure > m_painted->pressure))
            flush();
        m_runner.add(std::exchange(m_moves, {}));
    }

    bool needsEveryMove() const override { return true; }

    void finish() override
    {
        flush();
        m_runner.add(std::exchange(m_moves, {}));
        m_runner.finish();
    }

private:
    struct Touch {
        SurfacePoint point;
        double pressure = 1;
    };

    double lagMetres() const { return glm::distance(m_pending->point.position, m_painted->point.position); }

    /// `stepMetres` is how far the pointer has come since the last point, across the view at that point's distance.
    void reach(const Touch& touch, double stepMetres)
    {
        const std::optional<Touch> last = m_pending ? m_pending : m_painted;
        if (last && areJoined(last->point, touch.point, std::max(m_radiusMetres, 4 * stepMetres))) {
            m_pending = touch;
            if (lagMetres() > m_radiusMetres * 0.4)
                flush();
            return;
        }
        flush();
        m_painted = touch;
        m_moves.push_back({touch.point, touch.pressure});
    }

    void flush()
    {
        if (!m_pending)
            return;
        m_moves.push_back({m_pending->point, m_pending->pressure, true});
        m_painted = std::exchange(m_pending, {});
    }

    Workspace& m_workspace;
    double m_radiusMetres;
    StrokeRunner m_runner;
    std::vector<StrokeRunner::Move> m_moves;
    std::optional<Pointer> m_pointer;
    std::optional<Touch> m_painted; ///< Where the brush is down.
    std::optional<Touch> m_pending; ///< A point too near to m_painted to be worth a sweep yet.
};

/// Shows a line from the press to the pointer, and paints it on release, at full pressure.
class LineDrag : public StrokeDrag {
public:
    using StrokeDrag::StrokeDrag;

    void moveTo(const Pointer& pointer) override
    {
        m_end = {pointer.view, pointer.pixel};
        m_start = m_start.value_or(m_end);
    }

    Markers markers() const override
    {
        const glm::dvec3 start = m_start.value_or(m_end).ray().at(1);
        return {{{start, m_end.ray().at(1), Qt::white, 1.5, Qt::DashLine}}, {{start, Markers::Shape::Dot, Qt::white}}};
    }

    void finish() override
    {
        StrokeDrag::moveTo(*m_start);
        StrokeDrag::moveTo(m_end);
        StrokeDrag::finish();
    }

private:
    std::optional<Pointer> m_start;
    Pointer m_end;
};

} // namespace

std::unique_ptr<Drag> makeStrokeDrag(Workspace& workspace, const QString& text, const Medium& medium,
                                     const Brush& brush, bool isStraight)
{
    if (isStraight)
        return std::make_unique<LineDrag>(workspace, text, medium, brush);
    return std::make_unique<StrokeDrag>(workspace, text, medium, brush);
}

} // namespace daub
