#include "core/image/color.h"
#include "core/image/mip_chain.h"
#include "tests/support/harness.h"

#include <QRandomGenerator>

namespace daub {

namespace {

class ImageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLineOfSamplesIsTheSameAsEachOnItsOwn()
    {
        QRandomGenerator random(8);
        const auto upTo = [&](double reach) { return (random.bounded(2.0) - 1) * reach; };
        for (const glm::ivec2 size : {glm::ivec2(1), {2, 1}, {16, 16}, {37, 5}}) {
            ColorBitmap pixels(size);
            std::generate_n(pixels.row(0), size.x * size.y, [&] { return std::bit_cast<Rgba8>(random.generate()); });
            const MipChain chain(pixels, TexelKind::Data);
            for (int line = 0; line < 200; ++line) {
                const double reach = std::pow(10, -random.bounded(4.0) + 0.5);
                const glm::dvec2 uv{upTo(1000), upTo(3)};
                const glm::dvec2 texelByTexel((1 + upTo(1e-7)) / size.x, 0);
                const glm::dvec2 step =
                    line % 7 == 0 ? texelByTexel : glm::dvec2{upTo(reach), line % 3 == 0 ? 0 : upTo(reach)};
                const float level = chain.levelFor(step, step);
                std::vector<glm::vec4> values(random.bounded(150));
                chain.sampleLine(uv, step, level, {}, values);
                for (std::size_t i = 0; i < values.size(); ++i)
                    COMPARE_NEAR(glm::distance(values[i], chain.sample(uv + step * double(i), level)), 0, 0.05 / 255);
            }
        }
    }

    void everySrgbValueSurvivesEncodingInARow()
    {
        std::vector<glm::vec3> colors(256);
        for (int value = 0; value < 256; ++value)
            colors[value] = {linearFromSrgb(float(value) / 255), -1, 2};
        std::vector<Rgba8> pixels(colors.size());
        encodeOpaque(colors, pixels.data());
        for (int value = 0; value < 256; ++value)
            QVERIFY(pixels[value] == Rgba8({std::uint8_t(value), 0, 255, 255}));
    }
};

DAUB_TEST(ImageTest)

} // namespace

} // namespace daub

#include "image_test.moc"
