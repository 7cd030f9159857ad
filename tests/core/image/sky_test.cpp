#include "core/image/decoding.h"
#include "core/image/sky.h"
#include "tests/support/harness.h"
#include "tests/support/image_files.h"

#include <ImfRgbaFile.h>

#include <numbers>

namespace daub {

namespace {

class SkyTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    // A pixel is its mantissas times 2 to the power of its exponent less 136.
    const QByteArray m_brightAbove = radianceFile(QByteArray::fromHex("80402083"), QByteArray::fromHex("00000000"));

private Q_SLOTS:
    void aMattSurfaceTakesTheLightOfWhatItFaces()
    {
        const SkyPtr sky = loadSky(m_scratch.write("sky.hdr", m_brightAbove));
        QCOMPARE(sky->picture.at(63, 0), glm::vec3(4, 2, 1));
        QCOMPARE(sky->sun.color, glm::vec3(0));
        // A surface sees (1 + y) / 2 of the upper half, by Lambert's law.
        const Panorama& matt = sky->blurs.back();
        for (int y = 0; y < matt.height(); ++y)
            COMPARE_NEAR(matt.at(3, y).r, 4 * (1 + directionOf(matt, 3, y).y) / 2, 0.03);
    }

    void aBrightSpotBecomesTheSunWithAllOfItsLight()
    {
        constexpr int width = 512;
        std::vector<Imf::Rgba> pixels(width * width / 2, Imf::Rgba(0.5F, 0.5F, 0.5F));
        // 45° up, and a quarter turn right of the middle.
        for (const int y : {63, 64})
            for (const int x : {383, 384})
                pixels[y * width + x] = Imf::Rgba(8000, 8000, 8000);
        pixels[0].r = half::qNan();
        {
            Imf::RgbaOutputFile file(qPrintable(m_scratch.path("sun.exr")), width, width / 2);
            file.setFrameBuffer(pixels.data(), 1, width);
            file.writePixels(width / 2);
        }
        QVERIFY(isPanoramaFile(m_scratch.path("sun.exr")));
        const SkyPtr sky = loadSky(m_scratch.path("sun.exr"));
        COMPARE_NEAR(glm::distance(sky->sun.direction, glm::normalize(glm::dvec3(0, 1, 1))), 0, 0.001);
        const double steradians = std::pow(4 * std::numbers::pi / width, 2) / std::numbers::sqrt2;
        COMPARE_NEAR(sky->sun.color.g, 8000 * steradians / std::numbers::pi, 0.01);
        for (const glm::vec3 light : sky->blurs.back().pixels())
            COMPARE_NEAR(light.r, 0.5, 0.01);
    }

    void aSunMayBeBrighterThanAHalfFloat()
    {
        // One row of pixels of 2^20, without runs.
        const QByteArray file =
            "#?RADIANCE\n\n-Y 2 +X 4\n" + QByteArray::fromHex("80808095").repeated(4) + QByteArray(16, 0);
        QCOMPARE(decodePanorama(file, 4).at(0, 0).r, 1048576.0F);
    }

    void aFileThatIsCutAnywhereIsRefused()
    {
        for (qsizetype length = 1; length < m_brightAbove.size(); length += 7) {
            VERIFY_CONTAINS(errorOf([&] { loadSky(m_scratch.write("cut.hdr", m_brightAbove.first(length))); }),
                            "cut.hdr");
            QVERIFY(!errorOf([&] { decodeImage(m_brightAbove.first(length)); }).isEmpty());
        }
    }

    void anImageThatIsNoPanoramaIsRefused()
    {
        const QByteArray square = QByteArray(m_brightAbove).replace("-Y 32", "-Y 64");
        VERIFY_CONTAINS(errorOf([&] { loadSky(m_scratch.write("square.hdr", square)); }), "twice as wide");
    }
};

DAUB_TEST(SkyTest)

} // namespace

} // namespace daub

#include "sky_test.moc"
