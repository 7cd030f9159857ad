#include "core/base/io/files.h"
#include "core/material/blend.h"
#include "core/material/projection.h"
#include "tests/support/harness.h"
#include "widgets/render/offscreen.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLShader>
#include <QOpenGLShaderProgram>
#include <QRandomGenerator>
#include <QVector4D>

namespace daub {

namespace {

constexpr const char* blendHead = R"(#version 330 core
uniform bool hasEffects;
#define SPLAT_EFFECTS hasEffects
vec4 splatColorTexel(float slice, vec2 uv, vec2 dx, vec2 dy) { return vec4(1.0); }
vec4 splatDataTexel(float slice, vec2 uv, vec2 dx, vec2 dy) { return vec4(1.0); }
)";

constexpr const char* blendCaller = R"(
uniform vec4 base;    // Albedo and metal.
uniform vec4 under;   // Its roughness, occlusion and height.
uniform vec4 color;
uniform vec4 numbers; // The layer's roughness, metal, softness and height blend.
uniform vec4 relief;  // Its tilt and its height.
uniform vec4 has;
uniform vec4 decal;
uniform vec4 weight;  // Its weight, the growth of that, its normal strength and its occlusion.
uniform vec4 adjustments;
uniform vec4 changes;
uniform vec4 style;
out vec4 fragment;
void main()
{
    vec3 up = vec3(0.0, 0.0, 1.0);
    SplatSurface surface = SplatSurface(base.rgb, under.x, base.a, up, under.y, under.z, vec3(0.0));
    SplatLayer layer = SplatLayer(color, numbers.x, numbers.y, numbers.z, numbers.w, weight.z, 0.0, vec2(0.0), vec4(0.0), has, 0.0, vec4(0.0), vec4(1.0),
                                  adjustments, changes, vec4(0.0), style.xyz);
    splatBlendTexel(surface, layer, SplatTexel(vec4(1.0), relief, vec3(weight.w, style.w, 1.0), vec3(1.0)), up, weight.x, weight.y);
    splatBlendDecal(surface, decal);
    vec4 pixels[4] = vec4[](vec4(surface.albedo, surface.roughness), vec4(surface.normal, surface.metallic),
                            vec4(surface.occlusion, surface.height, splatNoise(base.xy * 200.0 - 100.0), 0.0), vec4(0.0));
    fragment = pixels[int(gl_FragCoord.x) + 2 * int(gl_FragCoord.y)];
})";

class BlendTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShaderAndTheBakerBlendEveryPropertyAlike()
    {
        const OffscreenContext context;
        const QByteArray version = "#version 330 core\n";
        QOpenGLShaderProgram program;
        program.addShaderFromSourceCode(
            QOpenGLShader::Vertex,
            version + "void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }");
        program.addShaderFromSourceCode(QOpenGLShader::Fragment,
                                        blendHead + readFile(":/shaders/splat_blend.glsl") + blendCaller);
        QOpenGLFramebufferObject target(2, 2, QOpenGLFramebufferObject::NoAttachment, GL_TEXTURE_2D, GL_RGBA32F);
        QVERIFY(program.bind() && target.bind());
        Gl& gl = currentGl();
        const GlVertexArray noVertices;
        gl.glBindVertexArray(noVertices);
        gl.glViewport(0, 0, 2, 2);

        QRandomGenerator random(4);
        const auto any = [&] { return float(random.bounded(1.0)); };
        const auto set = [&](const char* name, glm::vec4 value) {
            program.setUniformValue(name, QVector4D(value.x, value.y, value.z, value.w));
            return value;
        };
        for (int round = 0; round < 300; ++round) {
            const glm::vec4 base = set("base", {any(), any(), any(), any()});
            const glm::vec4 under = set("under", {any(), any(), any(), 0});
            const glm::vec4 color = set("color", {any(), any(), any(), any()});
            const glm::vec4 numbers = set("numbers", {any(), any(), round % 2 == 0 ? 0 : any(), any()});
            const glm::vec4 relief = set("relief", {any() - 0.5F, any() - 0.5F, 0, any()});
            const glm::vec4 has = set("has", {round % 3 == 0, 1, round % 5 == 0, 0});
            const glm::vec4 decal = set("decal", glm::vec4{any(), any(), any(), 1} * any());
            const glm::vec4 weight = set("weight", {0.3F + any() * 0.4F, any() * any() / 8, 2 * any(), any()});
            const Layer layer = round % 4 == 0 ? Layer{.roughness = numbers.x}
                                               : Layer{.roughness = numbers.x,
                                                       .blend = BlendMode(round % 3),
                                                       .channels = random.bounded(32U),
                                                       .hueDegrees = 720 * any() - 360,
                                                       .saturation = 2 * any(),
                                                       .brightness = 2 * any(),
                                                       .contrast = 2 * any(),
                                                       .roughnessRange = {any(), any()}};
            program.setUniformValue("hasEffects", int(layer.hasEffects()));
            set("adjustments", {glm::radians(layer.hueDegrees), layer.saturation, layer.brightness, layer.contrast});
            set("changes", {layer.channels[0], layer.channels[1], layer.channels[2], layer.channels[3]});
            const float mapped = set("style", {layer.roughnessRange, int(layer.blend), any()}).w;
            gl.glDrawArrays(GL_TRIANGLES, 0, 3);
            std::array<glm::vec4, 4> pixels{};
            gl.glReadPixels(0, 0, 2, 2, GL_RGBA, GL_FLOAT, pixels.data());

            const glm::vec3 up(0, 0, 1);
            MaterialSample surface{base, under.x, base.a};
            ReliefSample bumps{up, under.y, under.z};
            const float coverage =
                color.a * layerStrength(shiftedWeight(weight.x, relief.w - under.z, numbers.w), weight.y, numbers.z);
            blendLayer(surface,
                       layer.hasEffects() ? LayerEffects(layer).over(surface, {color, mapped, numbers.y})
                                          : MaterialSample{color, numbers.x * mapped, numbers.y},
                       coverage);
            blendRelief(bumps, {tiltedNormal(up, relief, weight.z), weight.w, relief.w},
                        layer.changes(LayerChannel::Normal) ? coverage : 0, has.x > 0, has.z > 0);
            blendDecal(surface, decal);
            COMPARE_NEAR(glm::distance(pixels[0], {surface.albedo, surface.roughness}), 0, 1e-4);
            COMPARE_NEAR(glm::distance(pixels[1], {bumps.normal, surface.metallic}), 0, 1e-4);
            COMPARE_NEAR(glm::distance(pixels[2], {bumps.occlusion, bumps.height,
                                                   latticeNoise(glm::vec2(base) * 200.0F - 100.0F), 0}),
                         0, 1e-4);
        }
        checkGl();
    }
};

DAUB_TEST(BlendTest)

} // namespace

} // namespace daub

#include "blend_test.moc"
