#include "tests/bench/bench_scenes.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "widgets/render/offscreen.h"

#include <QElapsedTimer>
#include <QOpenGLFramebufferObject>

#include <benchmark/benchmark.h>

namespace daub {

namespace {

const glm::ivec2 pictureSize(1280, 720);

enum class Standpoint { Above, Within };

View viewOf(const Box3& bounds, Standpoint standpoint)
{
    const glm::dvec3 eye(bounds.centre().x, bounds.min.y + 3, bounds.centre().z);
    View view{Camera::lookingAt(eye, eye + glm::dvec3(1, 0, 0.6)), pictureSize};
    if (standpoint == Standpoint::Above)
        view.camera = Camera::overview(bounds, view.aspect());
    return view;
}

/// From a level's file to its first picture, with or without three layers of rules.
void openAndDraw(benchmark::State& state, std::optional<Sharpness> rules)
{
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        Document document(openShared("zdm2/zdm2.glb"));
        if (rules)
            for (const Rule& rule : {Rule{RuleKind::Slope, {30, 90}},
                                     {.kind = RuleKind::Corners, .metres = 0.5},
                                     {.kind = RuleKind::Edges, .metres = 0.1}})
                addLayerTo(document, {.rules = {rule}});
        OffscreenRenderer offscreen(document);
        offscreen.render(viewOf(document.level().bounds(), Standpoint::Above), {}, 4, rules.value_or(Sharpness::Full));
        state.SetIterationTime(double(clock.nsecsElapsed()) / 1e9);
    }
}

/// From the file to its first picture, and then from a 1 m edit to the pixels that the viewport draws again for it.
void loadAndEdit(benchmark::State& state, bool fills)
{
    const OffscreenContext context;
    QOpenGLFramebufferObject target(pictureSize.x, pictureSize.y, QOpenGLFramebufferObject::CombinedDepthStencil);
    target.bind();
    const Display display{.voxels = {true}};
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        Document document(imported(sharedPath("voxels/large.voxel.json")));
        const LivePaint paint(document);
        Renderer renderer(paint);
        const View view = viewOf(document.project().bounds(), Standpoint::Within);
        renderer.drawScene(view, display, {{}, pictureSize});
        currentGl().glFinish();
        state.counters["loadSeconds"] = double(clock.nsecsElapsed()) / 1e9;

        Collision collision = document.project().collision;
        const PlacedVoxels before = collision.placed();
        const glm::dvec3 place =
            before.raycast({view.camera.eye, glm::normalize(view.camera.forward() - glm::dvec3(0, 0.3, 0))})
                .value()
                .point;
        clock.start();
        collision.addEdits({{Box3{place - glm::dvec3(0.5, 0.1, 0.5), place + glm::dvec3(0.5, 0.9, 0.5)}, fills}});
        document.editCollision({}, collision);
        renderer.drawScene(view, display, view.pixelsOf(collision.placed().boundsApartFrom(before).value(), 12));
        currentGl().glFinish();
        state.SetIterationTime(double(clock.nsecsElapsed()) / 1e9);
    }
}

BENCHMARK_CAPTURE(openAndDraw, bare, std::nullopt)->UseManualTime()->Iterations(1);
BENCHMARK_CAPTURE(openAndDraw, coarse, Sharpness::Coarse)->UseManualTime()->Iterations(1);
BENCHMARK_CAPTURE(openAndDraw, sharp, Sharpness::Full)->UseManualTime()->Iterations(1);
BENCHMARK_CAPTURE(loadAndEdit, fill, true)->UseManualTime()->Iterations(1);
BENCHMARK_CAPTURE(loadAndEdit, carve, false)->UseManualTime()->Iterations(1);

} // namespace

} // namespace daub
