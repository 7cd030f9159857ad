#include "core/paint/stroke.h"
#include "tests/bench/bench_scenes.h"
#include "tests/support/scenes.h"

#include <QPainter>

#include <benchmark/benchmark.h>

namespace daub {

namespace {

constexpr int dabPlaces = 255;
constexpr double dabMetres = 0.5;

/// Each dab is a step of the history. Every other one erases, so that no mask fills up and stops changing.
void dab(benchmark::State& state, const char* level)
{
    Document document(level ? openShared(level) : projectOf({floorOf(8, 8)}));
    const LayerId layer = addLayerTo(document);
    const std::vector<SurfacePoint> points = randomPointsOn(document.level(), dabPlaces);
    std::size_t count = 0;
    const auto dabOnce = [&] {
        Transaction step(document, "dab");
        Stroke stroke(document.level(), document.paint(), layer, {dabMetres, 0, {0.5, count % 2 == 1}});
        stroke.dabAt(points[count++ % points.size()]);
        step.apply(stroke.finish());
        step.commit();
    };
    while (count < 2 * points.size())
        dabOnce();
    while (state.KeepRunning())
        dabOnce();
}

/// The same falloff at the same density, with no undo.
void painterDab(benchmark::State& state, QImage::Format format)
{
    constexpr double density = PaintSettings().texelsPerMetre;
    const std::vector<SurfacePoint> points = randomPointsOn(*projectOf({floorOf(8, 8)}).level, dabPlaces);
    QImage image(int(8 * density), int(8 * density), format);
    image.fill(0);
    QRadialGradient falloff({0, 0}, dabMetres * density);
    for (int stop = 0; stop <= 8; ++stop)
        falloff.setColorAt(stop / 8.0, QColor::fromRgbF(1, 1, 1, 0.5F * glm::smoothstep(8.0F, 0.0F, float(stop))));
    for (std::size_t count = 0; state.KeepRunning(); ++count) {
        const glm::dvec3 centre = points[count % points.size()].position * density;
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(falloff);
        painter.translate(centre.x, centre.z);
        painter.drawEllipse(QPointF(), falloff.radius(), falloff.radius());
    }
}

BENCHMARK_CAPTURE(dab, quad, nullptr)->MeasureProcessCPUTime()->Iterations(8 * dabPlaces);
BENCHMARK_CAPTURE(dab, zdm2, "zdm2/zdm2.glb")->MeasureProcessCPUTime()->Iterations(8 * dabPlaces);
BENCHMARK_CAPTURE(painterDab, alpha, QImage::Format_Alpha8)->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(painterDab, argb, QImage::Format_ARGB32_Premultiplied)->MeasureProcessCPUTime();

} // namespace

} // namespace daub
