#include "core/base/parallel.h"
#include "core/sample/builtin_decals.h"
#include "core/sample/builtin_textures.h"
#include "core/sample/ground_reliefs.h"
#include "core/sample/made_on_first_use.h"
#include "tests/support/harness.h"

#include <atomic>

namespace daub {

namespace {

/// For each line across `axis` of a square map, how much it differs from the line before. The first follows the last.
std::vector<double> stepsBetweenLines(const ColorBitmap& map, int axis)
{
    const int side = map.width();
    const auto colorAt = [&](int line, int along) {
        return decode(axis == 0 ? map.at(line, along) : map.at(along, line), Encoding::Linear);
    };
    std::vector<double> steps(side);
    for (int line = 0; line < side; ++line)
        for (int along = 0; along < side; ++along)
            steps[line] += glm::distance(colorAt(line, along), colorAt((line + side - 1) % side, along));
    return steps;
}

class BuiltinsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void materialsRepeatWithoutASeam()
    {
        for (const Layer& material : builtinMaterials()) {
            for (const TexturePtr& map : {material.texture, material.normalMap, material.heightMap.image}) {
                for (const int axis : {0, 1}) {
                    const std::vector<double> steps = stepsBetweenLines(map->pixels(), axis);
                    const double largestInside = *std::max_element(steps.begin() + 1, steps.end());
                    QVERIFY2(steps.front() <= 1.1 * largestInside, qPrintable(map->name));
                }
            }
        }
    }

    void heightsSpreadAroundTheMiddleSoThatLayersBlendEvenly()
    {
        for (const Layer& material : builtinMaterials()) {
            const std::vector<Rgba8>& pixels = material.heightMap.image->pixels().pixels();
            double sum = 0;
            for (const Rgba8 pixel : pixels)
                sum += decode(pixel, Encoding::Linear)[material.heightMap.channel];
            QVERIFY2(std::abs(sum / double(pixels.size()) - 0.5) < 0.03, qPrintable(material.name));
        }
    }

    void aReliefIsTheSameOnAnyNumberOfThreads()
    {
        Relief alone;
        withThreadLimit(1, [&] { alone = earthRelief(); });
        QVERIFY(digestOfPixels(alone) == digestOfPixels(earthRelief()));
    }

    void plantsAndCracksAreNotCutOffByTheEdgeOfTheirDecal()
    {
        for (const BuiltinDecal decal : {BuiltinDecal::Ivy, BuiltinDecal::Leaves, BuiltinDecal::Crack}) {
            const ColorBitmap& image = builtin(decal)->pixels();
            const int last = image.width() - 1;
            for (int along = 0; along <= last; ++along)
                for (const int edge : {0, last})
                    QVERIFY2(image.at(along, edge).a + image.at(edge, along).a == 0, qPrintable(builtin(decal)->name));
        }
    }

    void aValueIsMadeOnceAndOnlyWhenItIsAskedFor()
    {
        static std::atomic<int> made;
        made = 0;
        MadeOnFirstUse<BuiltinDecal::Arrow, int> store([](BuiltinDecal decal) {
            ++made;
            return int(decal);
        });
        parallelFor(16, [&](std::size_t /*asker*/) { store.one(BuiltinDecal::Compass); });
        QCOMPARE(made.load(), 1);
        QCOMPARE(store.all(), std::vector({0, 1, 2}));
        QCOMPARE(made.load(), 3);
    }
};

DAUB_TEST(BuiltinsTest)

} // namespace

} // namespace daub

#include "builtins_test.moc"
