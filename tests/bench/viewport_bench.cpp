#include "core/base/files.h"
#include "core/sample/noise.h"
#include "core/script/paint_script.h"
#include "tests/bench/bench_scenes.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "widgets/render/offscreen.h"

#include <QElapsedTimer>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShader>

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

/// Times frames into a target of their own, up to when the driver has finished each.
void timeFrames(benchmark::State& state, const std::function<void()>& draw)
{
    QOpenGLFramebufferObject target(pictureSize.x, pictureSize.y, QOpenGLFramebufferObject::CombinedDepthStencil);
    target.bind();
    currentGl().glClear(GL_COLOR_BUFFER_BIT);
    const auto frame = [&] {
        draw();
        currentGl().glFinish();
    };
    frame(); // It compiles and uploads.
    while (state.KeepRunning())
        frame();

    // The overlay and the march must agree on this, or they did not draw the same.
    const ColorBitmap picture = toBitmap(target.toImage());
    const auto isDrawn = [](Rgba8 pixel) { return pixel != Rgba8(); };
    state.counters["drawnShare"] =
        double(std::ranges::count_if(picture.pixels(), isDrawn)) / double(picture.pixels().size());
}

/// From a level in memory to its first picture: shaders, uploads and drawing.
void firstFrame(benchmark::State& state, bool isPainted)
{
    Document document(openShared("zdm2/zdm2.glb"));
    if (Warnings warnings; isPainted)
        applyPaintScript(document, sharedPath("dressed/zdm2_1.json"), warnings);
    while (state.KeepRunning()) {
        OffscreenRenderer offscreen(document);
        offscreen.render(viewOf(document.level().bounds(), Standpoint::Above), {}, 0);
        state.counters["drawCalls"] = double(offscreen.renderer().stats().drawCalls);
    }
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

void overlay(benchmark::State& state, Standpoint standpoint)
{
    const Project project = imported(sharedPath("voxels/large.voxel.json"));
    const OffscreenContext context;
    const Display display{.voxels = {true}};
    const Frame frame{currentGl(), project, viewOf(project.bounds(), standpoint), display, {{}, pictureSize}, 0.1, 500};
    VoxelPass pass;
    timeFrames(state, [&] {
        setUsualState(frame);
        // The march that it is compared with has no depth test, and writes alpha.
        frame.gl.glDisable(GL_DEPTH_TEST);
        frame.gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        pass.run(frame);
    });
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

/// What the overlay is measured against: Amanatides and Woo's walk through the same texture, with no shading.
constexpr const char* plainMarchSource = R"(
in vec3 ray;
out vec4 fragment;
uniform vec3 eye;
uniform vec3 gridSize;

void main()
{
    vec3 direction = normalize(ray);
    vec3 enter = min(-eye / direction, (gridSize - eye) / direction);
    vec3 leave = max(-eye / direction, (gridSize - eye) / direction);
    float time = max(max(enter.x, enter.y), max(enter.z, 0.0));
    float end = min(leave.x, min(leave.y, leave.z));
    vec3 voxel = clamp(floor(eye + direction * time), vec3(0.0), gridSize - 1.0);
    vec3 times = (voxel + step(0.0, direction) - eye) / direction;
    vec3 perVoxel = 1.0 / abs(direction);
    vec3 axis = vec3(0.0);
    while (time < end && !isSet(blockAt(ivec3(voxel)), ivec3(voxel))) {
        time = min(times.x, min(times.y, times.z));
        axis = step(times, vec3(time));
        voxel += axis * sign(direction);
        times += axis * perVoxel;
    }
    fragment = vec4(axis, 1.0) * float(time < end);
})";

void plainMarch(benchmark::State& state, Standpoint standpoint)
{
    const Project project = imported(sharedPath("voxels/large.voxel.json"));
    const PlacedVoxels voxels = project.collision.placed();
    const OffscreenContext context;
    const Display display;
    const Frame frame{currentGl(), project, viewOf(project.bounds(), standpoint), display};
    const VoxelTexture texture(voxels.voxels(), VoxelPass().limits());

    QOpenGLShaderProgram program;
    const QByteArray head = "#version 330 core\n";
    program.addShaderFromSourceCode(QOpenGLShader::Vertex, head + readFile(":/shaders/screen.vert"));
    program.addShaderFromSourceCode(QOpenGLShader::Fragment,
                                    head + readFile(":/shaders/voxel_lookup.glsl") + plainMarchSource);
    program.bind();
    const glm::mat4 eyeFromClip = glm::inverse(frame.clipFromEye());
    const glm::vec3 eye = voxels.toGrid(frame.view.camera.eye);
    const glm::vec3 size = voxels.voxels().gridSize();
    Gl& gl = frame.gl;
    gl.glUniformMatrix4fv(program.uniformLocation("eyeFromClip"), 1, GL_FALSE, &eyeFromClip[0][0]);
    gl.glUniform3fv(program.uniformLocation("eye"), 1, &eye[0]);
    gl.glUniform3fv(program.uniformLocation("gridSize"), 1, &size[0]);
    const GlVertexArray noVertices;
    gl.glBindVertexArray(noVertices);
    gl.glBindTexture(GL_TEXTURE_3D, texture.blocks());
    gl.glViewport(0, 0, pictureSize.x, pictureSize.y);
    timeFrames(state, [&] { gl.glDrawArrays(GL_TRIANGLES, 0, 3); });
}

BENCHMARK_CAPTURE(firstFrame, bare, false)->UseRealTime()->Iterations(1);
BENCHMARK_CAPTURE(firstFrame, painted, true)->UseRealTime()->Iterations(1);
BENCHMARK_CAPTURE(openAndDraw, bare, std::nullopt)->UseManualTime()->Iterations(1);
BENCHMARK_CAPTURE(openAndDraw, coarse, Sharpness::Coarse)->UseManualTime()->Iterations(1);
BENCHMARK_CAPTURE(openAndDraw, sharp, Sharpness::Full)->UseManualTime()->Iterations(1);
BENCHMARK_CAPTURE(loadAndEdit, fill, true)->UseManualTime()->Iterations(1);
BENCHMARK_CAPTURE(loadAndEdit, carve, false)->UseManualTime()->Iterations(1);
BENCHMARK_CAPTURE(overlay, above, Standpoint::Above)->UseRealTime();
BENCHMARK_CAPTURE(overlay, within, Standpoint::Within)->UseRealTime();
BENCHMARK_CAPTURE(plainMarch, above, Standpoint::Above)->UseRealTime();
BENCHMARK_CAPTURE(plainMarch, within, Standpoint::Within)->UseRealTime();

} // namespace

} // namespace daub
