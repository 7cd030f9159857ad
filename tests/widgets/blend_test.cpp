#include "core/base/files.h"
#include "core/material/blend.h"
#include "tests/support/harness.h"
#include "widgets/render/offscreen.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLShader>
#include <QOpenGLShaderProgram>
#include <QRandomGenerator>
#include <QVector4D>

namespace daub {

namespace {

constexpr const char* blendCaller = R"(
uniform vec4 base;     // Albedo and metal.
uniform vec4 layer;    // Colour.
uniform vec4 decal;
uniform vec4 numbers;  // The base's roughness, the layer's roughness and softness.
uniform vec4 weight;   // At the first pixel, and its growth to the right.
out vec4 fragment;

void main()
{
    MaterialSample surface = MaterialSample(base.rgb, numbers.x, base.a);
    blendLayer(surface, layer, numbers.y, layerStrength(weight.x + weight.y * floor(gl_FragCoord.x), numbers.z));
    blendDecal(surface, decal);
    fragment = gl_FragCoord.y < 1.0 ? vec4(surface.albedo, 0.0) : vec4(surface.roughness, surface.metallic, 0.0, 0.0);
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
                                        version + readFile(":/shaders/splat_blend.glsl") + blendCaller);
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
            const glm::vec4 layer = set("layer", {any(), any(), any(), any()});
            const glm::vec4 decal = set("decal", glm::vec4{any(), any(), any(), 1} * any());
            const glm::vec4 numbers = set("numbers", {any(), any(), round % 2 == 0 ? 0 : any(), 0});
            const glm::vec4 weight = set("weight", {0.3F + any() * 0.4F, any() * any() / 8, 0, 0});
            gl.glDrawArrays(GL_TRIANGLES, 0, 3);
            std::array<glm::vec4, 4> pixels{};
            gl.glReadPixels(0, 0, 2, 2, GL_RGBA, GL_FLOAT, pixels.data());

            MaterialSample surface{base, numbers.x, base.a};
            blendLayer(surface, layer, numbers.y, layerStrength(weight.x, weight.y, numbers.z));
            blendDecal(surface, decal);
            COMPARE_NEAR(glm::distance(glm::vec3(pixels[0]), surface.albedo), 0, 1e-4);
            COMPARE_NEAR(pixels[2].x, surface.roughness, 1e-4);
            COMPARE_NEAR(pixels[2].y, surface.metallic, 1e-4);
        }
        checkGl();
    }
};

DAUB_TEST(BlendTest)

} // namespace

} // namespace daub

#include "blend_test.moc"
