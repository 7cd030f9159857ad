#include "core/base/io/files.h"
#include "core/collision/player/walkable_floor.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"
#include "widgets/render/offscreen.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLShader>
#include <QRandomGenerator>

namespace daub {

namespace {

/// What the shaders' lookup finds in one layer of the volume, as white and black.
QImage lookUp(const VoxelTexture& texture, glm::ivec3 size, int z)
{
    QOpenGLShaderProgram program;
    program.addShaderFromSourceCode(QOpenGLShader::Vertex, "#version 330 core\n" + readFile(":/shaders/screen.vert"));
    program.addShaderFromSourceCode(
        QOpenGLShader::Fragment,
        "#version 330 core\n" + readFile(":/shaders/voxel_lookup.glsl") +
            "uniform int z; out vec4 color; void main() { ivec3 voxel = ivec3(gl_FragCoord.xy, z);"
            "color = vec4(vec3(isSet(blockAt(voxel), voxel)), 1.0); }");
    program.bind();
    program.setUniformValue("z", z);
    QOpenGLFramebufferObject target(size.x, size.y);
    target.bind();
    const GlVertexArray noVertices;
    Gl& gl = currentGl();
    gl.glBindVertexArray(noVertices);
    gl.glViewport(0, 0, size.x, size.y);
    gl.glBindTexture(GL_TEXTURE_3D, texture.blocks());
    gl.glDrawArrays(GL_TRIANGLES, 0, 3);
    return target.toImage(false);
}

bool isVoxelBlue(QRgb pixel)
{
    return qBlue(pixel) > qRed(pixel) + 28;
}

Display showing(VoxelStyle style)
{
    return {{Shading::Albedo}, {true, style}};
}

class VoxelRenderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPassLeavesOpenGlAsItFoundIt()
    {
        const OffscreenContext context;
        QOpenGLFramebufferObject target(64, 64, QOpenGLFramebufferObject::CombinedDepthStencil);
        target.bind();
        const Project project{.collision = {floorWithBlock()}};
        const Display display = showing(VoxelStyle::XRay);
        const Frame frame{
            currentGl(), project, {Camera::lookingAt({2, 20, 2}, {2, 0, 2}), {64, 64}}, display, {{0, 0}, {64, 64}}};
        const auto state = [&] {
            std::vector<GLint> values;
            for (const GLenum name : {GL_BLEND, GL_DEPTH_FUNC, GL_DEPTH_WRITEMASK, GL_SCISSOR_BOX, GL_CURRENT_PROGRAM,
                                      GL_VERTEX_ARRAY_BINDING, GL_ACTIVE_TEXTURE})
                frame.gl.glGetIntegerv(name, &*values.insert(values.end(), 4, 0));
            return values;
        };
        setUsualState(frame);
        const std::vector<GLint> before = state();
        VoxelPass().run(frame);
        QCOMPARE(state(), before);
    }
    void theTextureHoldsWhatTheOctreeDoesAlsoWhenCoarser()
    {
        QRandomGenerator random(6);
        const VoxelsPtr voxels = voxelsWhere({9, 3, 5}, 1, [&](glm::ivec3 voxel) {
                                     return voxel.x / 8 == 1 || random.bounded(40) == 0;
                                 }).voxels;
        const OffscreenContext context;
        for (const auto& [limits, times] : {std::pair(VolumeLimits(), 0), {{5}, 1}, {{256, 64}, 2}, {{2}, 3}}) {
            const VoxelTexture texture(*voxels, limits);
            QCOMPARE(texture.coarsening(), times);
            const int side = 1 << times;
            const glm::ivec3 size = (voxels->gridSize() + side - 1) / side;
            for (int z = 0; z < size.z; ++z) {
                const QImage layer = lookUp(texture, size, z);
                for (int index = 0; index < size.x * size.y; ++index) {
                    const glm::ivec3 voxel(index % size.x, index / size.x, z);
                    bool isSolid = false;
                    for (int part = 0; part < side * side * side; ++part)
                        isSolid |= voxels->isVoxelSolid(
                            voxel * side + glm::ivec3(part % side, part / side % side, part / side / side));
                    QCOMPARE(qRed(layer.pixel(voxel.x, voxel.y)) > 0, isSolid);
                }
            }
        }
    }

    void theOverlayShowsWhereRaysHitEvenFarFromTheOrigin()
    {
        QRandomGenerator random(7);
        Project project;
        project.collision.file = voxelsWhere({40, 10, 40}, 0.05, [&](glm::ivec3) { return random.bounded(900) == 0; });
        project.collision.placement = {true, 1.5, {10, 30, 0}, {1000, -250, 4000}};
        const Document document(project);
        const View view{Camera::overview(project.bounds().grown(-2), 1), {300, 300}};
        const QImage image = OffscreenRenderer(document).render(view, showing(VoxelStyle::Solid), 0);
        int hits = 0;
        int disagreements = 0;
        for (int index = 0; index < 300 * 300; ++index) {
            const glm::ivec2 pixel(index % 300, index / 300);
            const bool isHit = project.collision.placed().raycast(view.rayThrough(glm::dvec2(pixel) + 0.5)).has_value();
            hits += int(isHit);
            disagreements += int(isHit != isVoxelBlue(image.pixel(pixel.x, pixel.y)));
        }
        QVERIFY2(hits > 1500 && disagreements < hits / 100,
                 qPrintable(QString("%1 of %2").arg(disagreements).arg(hits)));
    }

    void anEditShowsAsAFreshPictureWouldAlsoWhenCoarser()
    {
        const View view{Camera::lookingAt({-3, 9, -4}, {8, 2, 8}), {240, 160}};
        for (const int times : {0, 6}) {
            Document document(
                {.collision = {voxelsWhere({80, 24, 80}, 0.05, [](glm::ivec3 voxel) { return voxel.y < 2; })}});
            const auto picture = [&](OffscreenRenderer& offscreen) {
                offscreen.renderer().economise(times);
                return offscreen.render(view, showing(VoxelStyle::Solid), 0);
            };
            OffscreenRenderer following(document);
            const QImage before = picture(following);
            Collision collision = document.project().collision;
            for (int count = 0; count < 11; ++count) {
                collision.addEdits(
                    {{Ball{{1.3 * count + 1, 3, 4 + count % 3 * 4}, 0.3}, true}, {Ball{{count + 2, 0, 3}, 0.4}}});
                document.editCollision("edit", collision);
                picture(following);
            }
            const QImage after = picture(following);
            QCOMPARE(following.renderer().voxelCoarsening() > 0, times > 0);
            OffscreenRenderer fresh(document);
            const QImage expected = picture(fresh);
            const auto differing = [](const QImage& first, const QImage& second) {
                int count = 0;
                for (int index = 0; index < 240 * 160; ++index)
                    count += int(std::abs(qBlue(first.pixel(index % 240, index / 240)) -
                                          qBlue(second.pixel(index % 240, index / 240))) > 8);
                return count;
            };
            QVERIFY(differing(before, expected) > 200);
            QVERIFY(differing(after, expected) <= 2);
        }
    }

    void theFloorsTintShowsOnVoxelsThatShowCoarser()
    {
        const Document document(
            {.collision = {voxelsWhere({80, 24, 80}, 0.05, [](glm::ivec3 voxel) { return voxel.y < 1; })}});
        Display display = showing(VoxelStyle::Solid);
        display.tintedFloor = std::make_shared<WalkableFloor>(
            WalkableFloor{{{{{0, 0}, {320, 320}}, 1}}, document.project().collision.placed().worldFromGrid()});
        OffscreenRenderer offscreen(document);
        offscreen.renderer().economise(7);
        const QRgb pixel =
            offscreen.render({Camera::lookingAt({8, 3, 8}, {8, 0, 7}), {64, 64}}, display, 0).pixel(32, 32);
        QVERIFY(offscreen.renderer().voxelCoarsening() >= 2 && qGreen(pixel) > qBlue(pixel) + 25);
    }

    void voxelsAndTheLevelHideEachOther()
    {
        Project project = projectOf({quad({0, 1, 4}, {4, 0, 0}, {0, 0, -4})});
        project.collision.file = floorWithBlock();
        const Document document(project);
        const View view{Camera::lookingAt({2, 8, 2}, {2, 0, 2}), {200, 200}};
        const auto colorAt = [&](glm::dvec3 point, VoxelStyle style) {
            const glm::ivec2 pixel = view.pixelOf(point).value();
            return OffscreenRenderer(document).render(view, showing(style), 0).pixel(pixel.x, pixel.y);
        };
        QVERIFY(isVoxelBlue(colorAt({3.1, 1.5, 1.1}, VoxelStyle::Solid)));
        QCOMPARE(colorAt({1.1, 1, 3.1}, VoxelStyle::Solid), qRgb(0, 0, 0));
        QCOMPARE(colorAt({1.1, 1, 3.1}, VoxelStyle::Translucent), qRgb(0, 0, 0));
        QVERIFY(qBlue(colorAt({1.1, 1, 3.1}, VoxelStyle::XRay)) > 30);
    }

    void fromInsideSolidSpaceTheViewGoesOn()
    {
        Project project;
        project.collision.file =
            voxelsWhere({8, 8, 8}, 1, [](glm::ivec3 voxel) { return voxel.z < 4 || voxel.z > 12; });
        const Document document(project);
        const QImage image =
            OffscreenRenderer(document).render({{{16.5, 16.5, 25}}, {64, 64}}, showing(VoxelStyle::Solid), 0);
        int blue = 0;
        for (int x = 0; x < 64; ++x)
            blue += int(isVoxelBlue(image.pixel(x, 32)));
        QVERIFY(blue > 48 && blue < 64);
    }
};

DAUB_TEST(VoxelRenderTest)

} // namespace

} // namespace daub

#include "voxel_render_test.moc"
