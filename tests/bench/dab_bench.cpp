#include "core/paint/brush/stroke.h"
#include "tests/bench/bench_scenes.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

namespace daub {

namespace {

constexpr int dabPlaces = 255;
constexpr double dabMetres = 0.5;

/// Each dab is a step of the history. Every other one erases, so that no mask fills up and stops changing.
void dab(benchmark::State& state, const char* level)
{
    Document document(openShared(level));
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

BENCHMARK_CAPTURE(dab, zdm2, "zdm2/zdm2.glb")->MeasureProcessCPUTime()->Iterations(8 * dabPlaces);

} // namespace

} // namespace daub
