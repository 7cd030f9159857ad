#include "core/document/file/project_file.h"
#include "core/paint/decal/decal_mesh.h"
#include "tests/support/scripted.h"

namespace daub {

namespace {

/// Runs one stroke of the first layer.
void strokeWith(Scripted& level, const QByteArray& fields)
{
    level.run(QString(R"({"stroke": "%1", %2})").arg(level.paint().layers[0].name, fields).toUtf8());
}

class StrokeStyleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void flowBuildsUpToTheOpacity()
    {
        Scripted level;
        // Dabs of 0.4 m fall every 0.2 m, from 0.5 m to 1.3 m: four reach 1 m, and one 1.6 m.
        strokeWith(
            level,
            R"("points": [[0.5, 0, 1], [1.31, 0, 1]], "radius": 0.4, "spacing": 0.25, "flow": 0.3, "opacity": 0.8)");
        COMPARE_NEAR(level.weightAt({1, 0, 1}), 204 * (1 - std::pow(0.7, 4)), 1.5);
        COMPARE_NEAR(level.weightAt({1.6, 0, 1}), 204 * 0.3, 1);
    }

    void aTipFollowsTheStroke()
    {
        Scripted level;
        level.scratch.write("bar.png",
                            textureOf(8, std::vector<Rgba8>{{}, {}, {}, {}, black, black, black, black})->bytes);
        // The tip is a bar from its middle to its right. The only dab is the first.
        strokeWith(level,
                   R"("points": [[1, 0, 1], [1, 0, 1.2]], "radius": 0.8, "tip": "bar.png", "followStroke": true)");
        QVERIFY(level.weightAt({1, 0, 1.5}) > 128);
        QCOMPARE(level.weightAt({1, 0, 0.5}), 0);
        QCOMPARE(level.weightAt({1.5, 0, 1}), 0);
    }

    void dabsScatterAndShrinkWithinTheirBounds()
    {
        const auto widthsOf = [](const QByteArray& more) {
            Scripted level;
            strokeWith(level, R"("points": [[0.4, 0, 2], [3.6, 0, 2]], "radius": 0.1, "spacing": 1, )" + more);
            std::vector<double> widths;
            for (int dab = 0; dab < 16; ++dab) {
                double furthest = 0;
                for (int step = -70; step <= 70; ++step)
                    furthest = level.weightAt({0.4 + dab * 0.2, 0, 2 + step * 0.01}) > 127
                                   ? std::max(furthest, std::abs(step * 0.01))
                                   : furthest;
                widths.push_back(furthest);
            }
            return widths;
        };
        const std::vector scattered = widthsOf(R"("scatter": 2)");
        QVERIFY(std::ranges::max(scattered) > 0.25 && std::ranges::max(scattered) <= 0.5);
        QCOMPARE(widthsOf(R"("scatter": 2)"), scattered);
        const auto [smallest, largest] = std::ranges::minmax(widthsOf(R"("sizeJitter": 0.6)"));
        QVERIFY(smallest >= 0.03 && smallest < 0.06 && largest > 0.07 && largest <= 0.1);
    }

    void aStabiliserIronsOutAShakyHand()
    {
        QByteArray zigzag = R"("radius": 0.05, "points": [[0.2, 0, 2])";
        for (int step = 1; step < 34; ++step)
            zigzag += QString(", [%1, 0, %2]").arg(0.2 + step * 0.1).arg(step % 2 == 0 ? 2.15 : 1.85).toUtf8();
        zigzag += ", [3.8, 0, 2]]";
        Scripted shaky;
        strokeWith(shaky, zigzag);
        QCOMPARE(shaky.weightAt({1.8, 0, 2.15}), 255);

        Scripted steady;
        strokeWith(steady, zigzag + R"(, "stabiliser": 0.6)");
        QCOMPARE(steady.weightAt({1.8, 0, 2.1}), 0);
        for (const double x : {0.2, 1.8, 2.5, 3.8})
            QCOMPARE(steady.weightAt({x, 0, 2}), 255);
    }

    void aStrokeCanKeepToItsObject()
    {
        Scripted level(projectOf({floorOf(2, 4), quad({2, 0, 0}, {0, 0, 4}, {2, 0, 0})}));
        strokeWith(level, R"("points": [[1, 0, 2], [3, 0, 2], [1, 0, 3.5]], "onlyThisObject": true)");
        QCOMPARE(level.weightAt({1.9, 0, 2}), 255);
        QCOMPARE(level.weightAt({1, 0, 3.5}), 255);
        QCOMPARE(level.weightAt({2.1, 0, 2}), 0);
    }

    void aDecalFlipsAndStretches()
    {
        Scripted level;
        level.run(R"({"decal": "sign.png", "at": [2, 0, 2], "width": 2, "height": 1, "flip": true})");
        QCOMPARE(level.decalAt({1.5, 0, 1.75}), green);
        QCOMPARE(level.decalAt({1.5, 0, 1.4}).a, 0);
        level.run(R"({"editDecal": [2, 0, 2], "flip": "y", "height": 3})");
        QCOMPARE(level.decalAt({1.5, 0, 0.7}), blue);

        saveProject(level.project(), level.scratch.path("saved.daub"));
        QVERIFY(samePixels(imported(level.scratch.path("saved.daub")).paint, level.paint()));
    }

    void aDecalFadesWithTheAngle()
    {
        Scripted level(projectOf({towerOf(1, 2, 1)}));
        // That is the middle of a facet, 7.5° round the tower.
        level.run(R"({"decal": "sign.png", "at": [0.1294, 1, 0.983], "width": 2, "depth": 3, "angleFade": 0.6})");
        // It is whole up to 0.4 × 65°, and half gone at 0.7 × 65°.
        const auto alphaAt = [&](double degrees) {
            return level.decalAt({std::sin(glm::radians(degrees + 7.5)), 1.3, std::cos(glm::radians(degrees + 7.5))}).a;
        };
        QCOMPARE(alphaAt(12), 255);
        COMPARE_NEAR(alphaAt(45.5), 128, 8);
        QVERIFY(alphaAt(62) < 30);

        const Mesh mesh = decalMeshes(level.level(), level.paint().decals[0]).at(0).mesh;
        const auto [faintest, strongest] =
            std::ranges::minmax(mesh.colors, {}, [](glm::vec4 color) { return color.a; });
        QVERIFY(faintest.a < 0.2 && strongest.a == 1);
    }
};

DAUB_TEST(StrokeStyleTest)

} // namespace

} // namespace daub

#include "stroke_style_test.moc"
