#include "core/gltf/builder.h"
#include "core/image/color.h"
#include "core/level/lights.h"
#include "tests/support/harness.h"
#include "tests/support/image_files.h"
#include "tests/support/scenes.h"
#include "widgets/render/offscreen.h"

#include <glm/gtc/matrix_transform.hpp>

namespace daub {

namespace {

/// A matt, grey floor of 20 m, with `light` 2 m over its middle, pointing down.
Project floorUnder(const Json& light)
{
    TestLevel level;
    level.add(floorOf(20, 20), glm::dmat4(1),
              level.asset.add("materials", plainMaterial("grey", {0.5, 0.5, 0.5, 1}, 1)));
    if (!light.is_null()) {
        level.asset.json["extensions"]["KHR_lights_punctual"]["lights"].push_back(light);
        level.asset.json["scenes"][0]["nodes"].push_back(level.asset.add("nodes", Json::parse(R"(
            {"translation": [10, 2, 10], "rotation": [-0.70710678, 0, 0, 0.70710678],
             "extensions": {"KHR_lights_punctual": {"light": 0}}})")));
    }
    return level.project();
}

const View overFloor{Camera::lookingAt({10, 12, 10.01}, {10, 0, 10}), {256, 256}};

QImage litPicture(const Project& project, const Display& display, const View& view = overFloor)
{
    const Document document(project);
    return OffscreenRenderer(document).render(view, display, 0);
}

/// The linear light from the floor, `aside` metres from its middle.
glm::vec4 lightOnFloor(const QImage& picture, double aside)
{
    const glm::ivec2 pixel = overFloor.pixelOf({10 + aside, 0, 10}).value();
    return decode(toBitmap(picture).at(pixel.x, pixel.y), Encoding::Srgb);
}

class LightTest : public QObject {
    Q_OBJECT

    const Display m_night{.lighting = {{.daylight = 0, .lamps = 0.5}}};
    Scratch m_scratch;

private Q_SLOTS:
    void aPointLightFallsOffWithDistanceWhateverItsUnits()
    {
        const auto pictureAt = [&](double intensity) {
            return litPicture(floorUnder({{"type", "point"}, {"color", {1, 0.5, 0}}, {"intensity", intensity}}),
                              m_night);
        };
        const QImage picture = pictureAt(54351);
        const glm::vec4 below = lightOnFloor(picture, 0);
        QVERIFY(below.r > 0.2 && below.b == 0);
        COMPARE_NEAR(below.g / below.r, 0.5, 0.02);
        // 2 m aside, the light comes in at 45°, from a squared distance of 8 and not 4.
        const double expected = std::sqrt(0.5) * (4 + Lamp::softnessSquareMetres) / (8 + Lamp::softnessSquareMetres);
        COMPARE_NEAR(lightOnFloor(picture, 2).r / below.r, expected, 0.02);
        COMPARE_NEAR(lightOnFloor(pictureAt(0.01), 0).r, below.r, 0.005);
    }

    void aLightEndsAtItsConeAndItsRange()
    {
        for (const char* light :
             {R"({"type": "spot", "spot": {"outerConeAngle": 0.5}})", R"({"type": "point", "range": 2.49})"}) {
            const QImage picture = litPicture(floorUnder(Json::parse(light)), m_night);
            QVERIFY(lightOnFloor(picture, 0).r > 0.05);
            QCOMPARE(lightOnFloor(picture, 1.5).r, 0);
        }
    }

    void aLightsRangeGrowsWithTheLevel()
    {
        const QString path =
            m_scratch.write("lit.glb", toGlb(floorUnder({{"type", "point"}, {"range", 3}}).level->asset()).join());
        Warnings warnings;
        QCOMPARE(lightsOf(*importLevel(path, {.placement = {5}}, warnings)).lamps.at(0).rangeMetres, 15);
    }

    void aDirectionalLightIsTheSunAndABrokenLightIsLeftOut()
    {
        const LevelLights lights = lightsOf(*floorUnder({{"type", "directional"}}).level);
        COMPARE_NEAR(glm::distance(lights.sun.value().direction, {0, 1, 0}), 0, 1e-6);
        QVERIFY(lightsOf(*floorUnder({{"type", "point"}, {"intensity", "high"}}).level).lamps.empty());
    }

    void aPanoramaLightsTheLevelAndStandsBehindIt()
    {
        const QByteArray file = radianceFile(QByteArray::fromHex("80402080"), QByteArray::fromHex("00800080"));
        const Display display{.lighting = {.sky = loadSky(m_scratch.write("sky.hdr", file))}};
        // The floor faces the upper half, which is (1/2, 1/4, 1/8). It reflects half of that, and mirrors 4 %.
        const glm::vec4 light = lightOnFloor(litPicture(floorUnder({}), display), 0);
        COMPARE_NEAR(glm::distance(glm::vec3(light), glm::vec3(0.5, 0.25, 0.125) * 0.54F), 0, 0.015);

        const QImage away = litPicture(floorUnder({}), display, {Camera::lookingAt({-1, 0, 0}, {-2, 0, 0}), {64, 64}});
        QCOMPARE(away.pixel(32, 4), qRgb(188, 137, 99));
        QCOMPARE(away.pixel(32, 60), qRgb(0, 188, 0));
    }

    void aSkyTurnsWithItsSun()
    {
        const Lighting lighting{{.sunDirection = glm::dvec3(-0.6, 0.8, 0)},
                                std::make_shared<const Sky>(Sky{.sun = {{0, 0.6, 0.8}}})};
        COMPARE_NEAR(glm::distance(lighting.sun({}).direction, {-0.8, 0.6, 0}), 0, 1e-9);
    }

    void lightDoesNotChangeTheAlbedoView()
    {
        const QByteArray file = radianceFile(QByteArray::fromHex("80402080"), QByteArray::fromHex("00800080"));
        const Display display{.options = {Shading::Albedo},
                              .lighting = {{.exposureStops = 2}, loadSky(m_scratch.write("sky.hdr", file))}};
        QCOMPARE(litPicture(floorUnder({{"type", "point"}}), display), litPicture(floorUnder({}), {{Shading::Albedo}}));
    }
};

DAUB_TEST(LightTest)

} // namespace

} // namespace daub

#include "light_test.moc"
