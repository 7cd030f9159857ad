#include "core/paint/brush/stroke.h"
#include "core/paint/edits/density.h"
#include "tests/support/scripted.h"

#include <QRandomGenerator>

namespace daub {

namespace {

/// From docs/painting.md: full within the hard part, and a smoothstep from there to the rim.
double idealWeight(const Brush& brush, const std::vector<glm::dvec3>& path, glm::dvec3 point)
{
    constexpr double halfTexel = 0.5 / 256;
    double distance = 1e9;
    for (std::size_t index = 1; index < path.size(); ++index)
        distance = std::min(distance, glm::distance(point, closestPointOnSegment(point, path[index - 1], path[index])));
    return 255 * brush.flow.opacity *
           (1 -
            glm::smoothstep(brush.radiusMetres * brush.hardness - halfTexel, brush.radiusMetres + halfTexel, distance));
}

class SoftPaintTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStrokeIsKeptCoarseAndWithinTwoOfItsIdeal()
    {
        QRandomGenerator random(14);
        const auto anywhere = [&] {
            return glm::dvec3(random.bounded(4096) + 0.5, 0, random.bounded(4096) + 0.5) / 256.0;
        };
        for (int round = 0; round < 12; ++round) {
            Document document(projectOf({floorOf(16, 16)}));
            const LayerId layer = addLayerTo(document);
            const Brush brush{1 + random.bounded(4.0), random.bounded(0.5), {0.3 + random.bounded(0.7)}};
            const std::vector path{anywhere(), anywhere(), anywhere(), anywhere()};
            paintLine(document, layer, brush, path);

            int painted = 0;
            for (int probe = 0; probe < 2000; ++probe) {
                const glm::dvec3 point = anywhere();
                // A weight is a whole number, which adds a half.
                COMPARE_NEAR(weightAt(document.project(), layer, point), idealWeight(brush, path, point), 2.5);
                painted += idealWeight(brush, path, point) > 0 ? 1 : 0;
            }
            QVERIFY(double(maskBytes(document.paint())) < painted / 2000.0 * 4096 * 4096 / 20);
        }
    }

    void aFineStrokeRefinesOnlyTheTilesThatItLandsOn()
    {
        Document document(projectOf({floorOf(8, 8)}));
        const LayerId layer = addLayerTo(document);
        paintLine(document, layer, {4, 0, {0.5}}, {{4, 0, 4}});
        const Project soft = document.project();
        paintLine(document, layer, {0.01}, {{5.125, 0, 4.125}});
        QCOMPARE(weightAt(document.project(), layer, {5.125, 0, 4.125}), 255);
        QCOMPARE(weightAt(document.project(), layer, {5.145, 0, 4.125}), weightAt(soft, layer, {5.145, 0, 4.125}));
        QVERIFY(maskBytes(document.paint()) <= maskBytes(soft.paint) + tileTexels);
    }

    void aLargeSoftBrushStillStopsAtAThinWallAndReachesARugsEdge()
    {
        for (const double radius : {4, 16}) {
            Document document(projectOf({floorOf(8, 8), quad({5.03, 0, 0}, {0, 0, 8}, {0, 9, 0}),
                                         quad({2, 0.01, 5.03}, {1.03, 0, 0}, {0, 0, -2})}));
            const LayerId layer = addLayerTo(document);
            paintLine(document, layer, {radius, 0.6}, {{4, 0, 4}});
            QCOMPARE(weightAt(document.project(), layer, {5.02, 0, 4.1}), 255);
            QCOMPARE(weightAt(document.project(), layer, {5.045, 0, 4.1}), 0);
            QCOMPARE(weightAt(document.project(), layer, {3.04, -0.001, 4.1}), 255);
        }
    }

    void aCopyOfAMaskKeepsItsTilesWhateverIsSetInTheOther()
    {
        QRandomGenerator random(15);
        using Expected = std::map<TileIndex, std::uint8_t>;
        std::vector<std::pair<Mask, Expected>> versions(1);
        for (int round = 0; round < 600; ++round) {
            if (round % 40 == 0)
                versions.push_back(versions[random.bounded(int(versions.size()))]);
            auto& [mask, expected] = versions[random.bounded(int(versions.size()))];
            const TileIndex index{random.bounded(10), random.bounded(10)};
            Mask::Tile texels;
            texels.fill(expected[index] = std::uint8_t(random.bounded(3) * 100));
            mask.setTile(index, mask.share(texels));
        }
        for (auto& [mask, expected] : versions) {
            Expected stored;
            mask.forEachTile([&](TileIndex index, const Mask::Stored& tile) { stored[index] = tile.at(0, 0); });
            for (const auto& [index, weight] : expected)
                QCOMPARE(mask.at(index.texels().min), weight);
            std::erase_if(expected, [](const auto& entry) { return entry.second == 0; });
            QVERIFY(stored == expected);
        }
    }

    void theDensityChangesUndoablyAndThePaintStaysInPlace_data()
    {
        QTest::addColumn<int>("density");
        QTest::newRow("lower") << 50;
        QTest::newRow("higher") << 400;
    }

    void theDensityChangesUndoablyAndThePaintStaysInPlace()
    {
        QFETCH(const int, density);
        Scripted document(projectOf({floorOf(8, 4)}));
        document.run(R"({"stroke": "white", "points": [[2, 0, 2]], "radius": 2, "hardness": 0},
                        {"stroke": "white", "points": [[5, 0, 1], [7, 0, 1]], "radius": 0.2},
                        {"pixels": [1, 0, 0], "points": [[5, 0, 3]], "radius": 0.3},
                        {"decal": "sign.png", "at": [7, 0, 3]})");
        const Paint before = document.paint();
        Warnings warnings;
        applyPaintScript(document,
                         document.scratch.write("d.json", R"({"settings": {"texelsPerMetre": )" +
                                                              QByteArray::number(density) + "}}"),
                         warnings);
        QCOMPARE(warnings, Warnings());

        QCOMPARE(document.paint().settings.texelsPerMetre, density);
        QVERIFY(document.paint().canvases.begin()->second.map->frame().size == glm::ivec2(8, 4) * density);
        COMPARE_NEAR(document.weightAt({3, 0, 2}), 127.5, 4);
        QVERIFY(document.weightAt({6, 0, 1.17}) == 255 && document.weightAt({6, 0, 1.23}) == 0);
        QVERIFY(document.decalAt({5.25, 0, 3}) == red && document.decalAt({5.35, 0, 3}).a == 0);
        QCOMPARE(document.decalAt({7.2, 0, 2.8}), green);
        document.history().undo();
        QVERIFY(samePixels(document.paint(), before) && document.paint().settings == before.settings);
    }

    void aDensityThatCannotBeHeldIsRefused()
    {
        Document document(projectOf({floorOf(4000, 4)}));
        fillAt(document, addLayerTo(document), {});
        VERIFY_CONTAINS(errorOf([&] { changeDensity(document.level(), document.paint(), 2048); }),
                        "\"node0\" would be longer than the limit");
    }

    void onlyAVeryLargeLevelGetsALowerDensity()
    {
        QCOMPARE(suggestedDensity(paintableArea(*projectOf({floorOf(200, 200)}).level)), 256);
        // Four million tiles of 64 texels are 128,000 texels square.
        QCOMPARE(suggestedDensity(paintableArea(*projectOf({floorOf(1900, 1900)}).level)), 64);
    }
};

DAUB_TEST(SoftPaintTest)

} // namespace

} // namespace daub

#include "soft_paint_test.moc"
