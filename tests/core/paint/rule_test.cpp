#include "core/document/file/project_file.h"
#include "core/document/live_paint.h"
#include "core/document/reimport/reimport.h"
#include "core/files/export_project.h"
#include "core/material/layer_file.h"
#include "core/paint/edits/density.h"
#include "core/sample/presets.h"
#include "tests/support/dressing.h"

#include <QRandomGenerator>
#include <QSignalSpy>

#include <nlohmann/json.hpp>

namespace daub {

namespace {

/// A floor 8 m square, and as an object of its own a pillar 2 m square and 3 m high in its middle.
Project pillarOnFloor()
{
    TestLevel level;
    level.name(level.add(floorOf(8, 8)), "Floor");
    level.name(level.add(boxOf({{3, 0, 3}, {5, 3, 5}})), "Pillar [1]");
    return level.project();
}

/// From docs/rules.md: a smoothstep from 1 to 0.
double fading(double distance, double reach)
{
    return 255 * (1 - glm::smoothstep(0.0, reach, distance));
}

class RuleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rangesMultiplyInvertAndFade()
    {
        Dressing level(pillarOnFloor());
        level.setRules(R"({"slope": [60, 120]})");
        QCOMPARE(level.weightAt({4, 1, 5}), 255);
        QCOMPARE(level.weightAt({1, 0, 1}), 0);
        QCOMPARE(maskBytes(level.shown().paint), 0);
        level.setRules(R"({"slope": [60, 120]}, {"height": [0, 1], "fade": 1, "invert": true})");
        for (const double height : {0.5, 1.25, 1.5, 1.75, 2.5})
            COMPARE_NEAR(level.weightAt({4, height, 5}), 255 - fading(height - 1, 1), 4);
        QCOMPARE(level.weightAt({4, 3, 4}), 0);
        level.setRules(R"({"slope": [60, 120], "strength": 0.6})");
        QCOMPARE(level.weightAt({1, 0, 1}), 102);
    }

    void cornersAreFoundBetweenObjects_data()
    {
        QTest::addColumn<double>("foot");
        QTest::newRow("standing") << 0.0;
        QTest::newRow("sunk in") << -0.7;
        QTest::newRow("a hair above") << 0.004;
    }

    void cornersAreFoundBetweenObjects()
    {
        QFETCH(double, foot);
        // The floor is in two parts, which meet beside the pillar.
        Dressing level(
            projectOf({floorOf(5.2, 8), quad({5.2, 0, 0}, {0, 0, 8}, {2.8, 0, 0}), boxOf({{3, foot, 3}, {5, 3, 5}})}));
        level.setRules(R"({"corners": 0.5})");
        for (const double away : {0.02, 0.1, 0.19, 0.21, 0.35, 0.6}) {
            COMPARE_NEAR(level.weightAt({5 + away, 0, 4}), fading(away, 0.5), 5);
            COMPARE_NEAR(level.weightAt({5, away, 4}), fading(away, 0.5), 5);
            COMPARE_NEAR(level.weightAt({3 - away * 0.6, 0, 3 - away * 0.8}), fading(away, 0.5), 5);
        }
        QCOMPARE(level.weightAt({5, 2.95, 4.95}), 0);
    }

    void aCornerDoesNotShowThroughAFloor()
    {
        Dressing level(projectOf({boxOf({{0, -0.1, 0}, {8, 0, 8}}), boxOf({{3, 0, 3}, {5, 3, 5}})}));
        level.setRules(R"({"corners": 0.5})");
        QVERIFY(level.weightAt({5.05, 0, 4}) > 230);
        QCOMPARE(level.weightAt({5.05, -0.1, 4}), 0);
    }

    void cornersCanBeLimitedToTheFootOfWalls()
    {
        Dressing level(
            projectOf({floorOf(4, 4), quad({0, 0, 0}, {4, 0, 0}, {0, 3, 0}), quad({0, 0, 0}, {0, 3, 0}, {0, 0, 4})}));
        level.setRules(R"({"corners": 0.5})");
        COMPARE_NEAR(level.weightAt({0.1, 2, 0}), fading(0.1, 0.5), 5);
        level.setRules(R"({"corners": 0.5, "onFloors": true})");
        QCOMPARE(level.weightAt({0.1, 2, 0}), 0);
        COMPARE_NEAR(level.weightAt({2, 0.1, 0}), fading(0.1, 0.5), 5);

        Dressing ledge(projectOf({quad({0, 0, 0}, {4, 0, 0}, {0, 3, 0}), boxOf({{1, 1, 0}, {3, 1.1, 0.1}})}));
        ledge.setRules(R"({"corners": 0.5, "onFloors": true})");
        QVERIFY(ledge.shown().paint.canvases.empty());
    }

    void onlyEdgesInTheOpenAreWorn()
    {
        Dressing level(projectOf({floorOf(8, 8), boxOf({{1, 0, 1}, {3, 1, 3}}), boxOf({{3, 0, 1}, {5, 1, 3}})}));
        level.setRules(R"({"edges": 0.2})");
        for (const double away : {0.01, 0.05, 0.1, 0.15, 0.3}) {
            COMPARE_NEAR(level.weightAt({2, 1, 3 - away}), fading(away, 0.2), 8);
            COMPARE_NEAR(level.weightAt({2, 1 - away, 3}), fading(away, 0.2), 8);
        }
        QCOMPARE(level.weightAt({2.98, 1, 2}), 0);
        QCOMPARE(level.weightAt({2, 0.02, 3}), 0);
        QCOMPARE(level.weightAt({0.97, 0, 0.97}), 0);
    }

    void creasesThatAreBuriedDoNotShow()
    {
        Dressing level(projectOf({floorOf(8, 8), boxOf({{1, 0, 1}, {3, 0.1, 4}}), boxOf({{3, 0, 1}, {5, 0.1, 4}}),
                                  boxOf({{6, -0.03, 1}, {7, 1, 4}})}));
        level.setRules(R"({"corners": 0.5})");
        QCOMPARE(level.weightAt({2.97, 0.1, 2.5}), 0);
        QVERIFY(level.weightAt({3, 0, 4.03}) > 240);
        level.setRules(R"({"edges": 0.2})");
        QCOMPARE(level.weightAt({7, 0.02, 2.5}), 0);
        QVERIFY(level.weightAt({7, 0.99, 2.5}) > 240);
    }

    void aMirroredObjectThatIsInsideOutCountsByItsOutside()
    {
        Mesh box = boxOf({{-3, -1, -3}, {-1, 0, -1}});
        std::ranges::reverse(box.indices);
        for (glm::vec3& normal : box.normals)
            normal = -normal;
        TestLevel source;
        source.asset.json["materials"][0]["doubleSided"] = true;
        source.add(box, moved({}, glm::dvec3(-1)));
        Dressing level(source.project());
        level.setRules(R"({"slope": [0, 10]}, {"sky": true}, {"edges": 0.2})");
        COMPARE_NEAR(level.weightAt({2, 1, 2.9}), 128, 8);
    }

    void theSkyIsOpenWhereNothingIsOverhead()
    {
        Dressing level(projectOf({floorOf(8, 8), quad({2, 3, 2}, {0, 0, 3}, {3, 0, 0})}));
        level.setRules(R"({"sky": true, "fade": 0.4})");
        for (const glm::dvec3 open : {glm::dvec3(1, 0, 1), {5.3, 0, 3}, {3, 3, 3}})
            QCOMPARE(level.weightAt(open), 255);
        for (const glm::dvec3 covered : {glm::dvec3(3.5, 0, 3.5), {4.7, 0, 3}})
            QCOMPARE(level.weightAt(covered), 0);
        COMPARE_NEAR(level.weightAt({5, 0, 3}), 128, 40);
    }

    void namesChooseObjectsAndMaterials()
    {
        Dressing level(pillarOnFloor());
        level.setRules(R"({"near": ["Pillar [1]"], "distance": 2})");
        QCOMPARE(level.weightAt({5.5, 0, 4}), 255);
        COMPARE_NEAR(level.weightAt({6.5, 0, 4}), 128, 5);
        QCOMPARE(level.weightAt({7.1, 0, 4}), 0);
        QCOMPARE(level.weightAt({5, 0.5, 4}), 0);

        level.setRules(R"({"objects": ["P*"]}, {"materials": ["*"]})");
        QCOMPARE(level.weightAt({5, 0.5, 4}), 255);
        QCOMPARE(level.weightAt({1, 0, 1}), 0);
        QCOMPARE(level.warnings, Warnings());

        level.setRules(R"({"objects": ["Floor", "Pilar"]})");
        VERIFY_CONTAINS(level.warnings.join(' '), "\"Pilar\", which matches no object");
        VERIFY_CONTAINS(
            exportProject(level.project(), level.scratch.path("out.glb"), {.atlas = true}).warnings.join(' '),
            "\"Pilar\"");
    }

    void noiseCoversItsShare()
    {
        Project project = projectOf({floorOf(40, 40)});
        project.paint.settings.texelsPerMetre = 16;
        Dressing level(project);
        const auto covered = [&](double amount, int seed) {
            level.setRules(QString(R"({"noise": 1, "amount": %1, "seed": %2})").arg(amount).arg(seed).toUtf8());
            std::vector<bool> places;
            for (int row = 0; row < 60; ++row)
                for (int column = 0; column < 60; ++column)
                    places.push_back(level.weightAt({0.3 + column * 0.66, 0, 0.3 + row * 0.66}) > 127);
            return places;
        };
        for (const double amount : {0.0, 0.1, 0.3, 0.5, 0.85, 1.0})
            COMPARE_NEAR(double(std::ranges::count(covered(amount, 1), true)) / 3600, amount, 0.04);
        QVERIFY(covered(0.5, 1) != covered(0.5, 2));
    }

    void slopeShowsNoShards_data()
    {
        QTest::addColumn<bool>("isFaceted");
        QTest::newRow("no normals") << false;
        QTest::newRow("flat normals") << true;
    }

    void slopeShowsNoShards()
    {
        QFETCH(bool, isFaceted);
        // In a bowl of y = r²/8, the slope is 30° at r = 4 tan 30°, and 38° at r = 4 tan 38°.
        const auto heightAt = [](double x, double z) { return ((x - 4) * (x - 4) + (z - 4) * (z - 4)) / 8; };
        const Mesh bare = terrainOf(16, 0.5, heightAt);
        Mesh faceted;
        for (std::uint32_t triangle = 0; triangle < bare.triangleCount(); ++triangle) {
            const auto at = [&](int corner) { return bare.positions[bare.vertexOf(triangle, corner)]; };
            addPolygon(faceted, {at(0), at(1), at(2)});
        }
        Project bowl = projectOf({isFaceted ? faceted : bare});
        bowl.paint.settings.texelsPerMetre = 64;
        QVERIFY(bowl.level->faces().size() > 1);
        Dressing ruled(bowl);
        ruled.setRules(R"({"slope": [38, 90], "fade": 8})");
        Dressing brushed(bowl);
        brushed.run(
            R"("layers": [{"name": "a"}], "actions": [{"stroke": "a", "points": [[4, 0, 4]], "radius": 6, "wrap": true, "slope": [36, 90]}])");
        for (int degrees = 0; degrees < 360; degrees += 3) {
            const glm::dvec2 place =
                4.0 + 4 * std::tan(glm::radians(34.0)) *
                          glm::dvec2(std::cos(glm::radians(1.0 * degrees)), std::sin(glm::radians(1.0 * degrees)));
            // Half a degree is 24 here, and the triangles' own slopes are up to 3° off.
            COMPARE_NEAR(ruled.weightAt({place.x, heightAt(place.x, place.y), place.y}), 128, 24);
            COMPARE_NEAR(brushed.weightAt({place.x, heightAt(place.x, place.y), place.y}), 128, 32);
        }
    }

    void handPaintAddsErasesAndSurvives()
    {
        Dressing level(pillarOnFloor());
        level.setRules(R"({"corners": 1, "fade": 0.1})");
        level.act(
            R"({"stroke": "a", "points": [[1, 0, 1]], "radius": 0.3}, {"stroke": "a", "points": [[5.5, 0, 4]], "radius": 0.2, "erase": true},
                     {"stroke": "a", "points": [[2.5, 0, 4]], "radius": 0.2, "erase": true, "opacity": 0.4})");
        const auto verify = [](Dressing& dressed, int further) {
            QCOMPARE(dressed.weightAt({1, 0, 1}), 255);
            QCOMPARE(dressed.weightAt({5.5, 0, 4}), 0);
            QCOMPARE(dressed.weightAt({2.5, 0, 4}), 153);
            QCOMPARE(dressed.weightAt({5.5, 0, 4.5}), 255);
            QCOMPARE(dressed.weightAt({6.5, 0, 4}), further);
        };
        verify(level, 0);
        level.setRules(R"({"corners": 2, "fade": 0.1})");
        verify(level, 255);

        saveProject(level.project(), level.scratch.path("saved.daub"));
        Dressing opened(imported(level.scratch.path("saved.daub")));
        QVERIFY(opened.paint().layers == level.paint().layers);
        verify(opened, 255);
        opened.run(R"("settings": {"texelsPerMetre": 64})");
        verify(opened, 255);

        level.act(R"({"editLayer": "a", "freeze": true})");
        QVERIFY(level.paint().layers[0].rules.empty());
        verify(level, 255);
        level.history().undo();
        QCOMPARE(level.paint().layers[0].rules.size(), 1);
        level.act(R"({"stroke": "a", "points": [[5.5, 0, 4]], "radius": 0.1})");
        QCOMPARE(level.weightAt({5.5, 0, 4}), 255);
        level.act(R"({"fill": "a", "at": [1, 0, 1], "erase": true})");
        QCOMPARE(level.weightAt({5.5, 0, 4.5}), 0);
        QCOMPARE(level.weightAt({5, 0.5, 4}), 255);
        level.act(R"({"editLayer": "a", "clear": true})");
        QVERIFY(level.paint().canvases.empty());
    }

    void rulesFollowAReimport()
    {
        Dressing level(pillarOnFloor());
        level.setRules(R"({"corners": 0.5, "fade": 0.1})");
        level.act(R"({"stroke": "a", "points": [[4, 0, 5.2]], "radius": 0.1, "erase": true})");
        TestLevel after;
        after.name(after.add(floorOf(8, 8)), "Floor");
        after.name(after.add(boxOf({{3, 0, 3}, {7, 3, 5}})), "Wall");
        Project project = after.project();
        project = reimported(level.project(), project);
        Dressing carried(project);
        QCOMPARE(carried.weightAt({7.2, 0, 4}), 255);
        QCOMPARE(carried.weightAt({4, 0, 5.2}), 0);
    }

    void everyExportHasThem()
    {
        Project project = pillarOnFloor();
        project.paint.settings = {32, 16};
        Dressing level(project);
        level.setRules(R"({"corners": 1})");
        const QString path = level.scratch.path("out.glb");
        for (const bool atlas : {false, true}) {
            exportProject(level.project(), path, {.atlas = atlas});
            QCOMPARE(texelAt(*imported(path).level, {5.2, 0, 4}), white);
            exportProject(level.project(), path, {.mode = ExportMode::Include, .atlas = atlas});
            const Project included = imported(path);
            COMPARE_NEAR(weightAt(included, included.paint.layers.at(0).id, {5.5, 0, 4}), 128, 8);
        }
    }

    void aNinthLayerIsLeftOutAndReported()
    {
        Dressing level(pillarOnFloor());
        for (int layer = 0; layer < 8; ++layer)
            level.run(QString(R"("layers": [{"name": "%1", "rules": [{"objects": ["Floor"]}]}])").arg(layer).toUtf8());
        level.run(R"("layers": [{"name": "hand"}], "actions": [{"fill": "hand", "at": [1, 0, 1]}])");
        QCOMPARE(level.weightAt({1, 0, 1}, 8), 255);
        QCOMPARE(level.weightAt({1, 0, 1}, 7), 0);
        QCOMPARE(level.weightAt({1, 0, 1}, 6), 255);
        VERIFY_CONTAINS(level.warnings.join(' '), "\"Floor\"");
    }

    void whatCannotBeHeldIsRefused()
    {
        Dressing level(projectOf({floorOf(4000, 4000)}));
        VERIFY_CONTAINS(errorOf([&] { level.setRules(R"({"noise": 2})"); }), "the rules of \"a\" would cover more");
        QVERIFY(level.paint().layers.empty());
        VERIFY_CONTAINS(errorOf([&] { level.setRules(R"({"slope": [40, 30]})"); }), "layers[0].rules[0].slope[1]");
        VERIFY_CONTAINS(errorOf([&] { level.setRules(R"({"slope": [0, 30], "sky": true})"); }), "exactly one");
    }

    void aVastGroundCostsOnlyWhereItVaries()
    {
        Dressing level(projectOf({quad({-2000, 0, -2000}, {0, 0, 4000}, {4000, 0, 0}),
                                  terrainOf(20, 0.5, [](double, double) { return 2; })}));
        QCOMPARE(suggestedDensity(paintableArea(level.level())), 256);
        level.run(R"("layers": [{"name": "snow", "preset": "snow"}, {"name": "puddles", "preset": "puddles"}])");
        QCOMPARE(level.weightAt({1500, 0, 900}), 255);
        QCOMPARE(level.weightAt({5, 0, 5}), 0);
        QVERIFY(maskBytes(level.shown().paint) < 1 << 20);
    }

    void theLiveViewIsCoarseThenSharpAndFollowsStrokes()
    {
        Dressing level(pillarOnFloor());
        const LivePaint live(level);
        QSignalSpy pictures(&live, &LivePaint::facesChanged);
        const auto matches = [&] { return samePixels({.canvases = live.canvases()}, level.shown().paint); };
        level.setRules(R"({"corners": 0.3})");
        QVERIFY(live.canvases().empty());
        QTRY_VERIFY(live.isSettled());
        QCOMPARE(pictures.size(), 2);
        QVERIFY(matches());

        QRandomGenerator random(15);
        for (int stroke = 0; stroke < 12; ++stroke) {
            level.act(
                QString(
                    R"({"stroke": "a", "points": [[5.2, 0, %1]], "radius": %2, "hardness": %3, "opacity": 0.7, "erase": %4})")
                    .arg(3 + random.bounded(2.0))
                    .arg(0.1 + random.bounded(0.6))
                    .arg(random.bounded(2))
                    .arg(stroke % 2 == 0 ? "true" : "false")
                    .toUtf8());
            QVERIFY(matches());
        }
        QCOMPARE(pictures.size(), 2);
        level.history().goTo(0);
        QTRY_VERIFY(live.isSettled());
        QVERIFY(live.canvases().empty());
    }

    void presetsLeaveNoDashesInTheFoldsOfATerrain()
    {
        // A rolling terrain, shaded flat, with a sharp valley along x = 10 and a hut on its side.
        Mesh land = terrainOf(20, 1, [](double x, double z) { return std::abs(x - 10) * 0.5 + std::sin(z / 2) * 0.5; });
        Mesh facets;
        for (const std::uint32_t index : land.indices) {
            const std::size_t first = facets.indices.size() / 3 * 3;
            facets.indices.push_back(std::uint32_t(facets.positions.size()));
            facets.positions.push_back(land.positions[index]);
            const auto corner = [&](int which) { return land.positions[land.indices[first + which]]; };
            facets.normals.push_back(glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0))));
        }
        Dressing level(projectOf({facets, boxOf({{14, 0, 4}, {16, 6, 8}})}));
        const glm::dvec3 inValley(10.02, 0, 6.28);
        level.setRules(R"({"corners": 0.5})");
        QVERIFY(level.weightAt(inValley) > 200);
        level.run(R"("layers": [{"name": "a", "preset": "grime"}])");
        QCOMPARE(level.weightAt(inValley), 0);
        QVERIFY(level.weightAt({13.98, 2, 6.28}) > 80);
    }

    void hollowsAreTheDipsOfCurvedGroundAndAllOfAFlatFloor()
    {
        // The waves have a crest at x = 4, and a trough at x = 12.
        Dressing level(
            projectOf({terrainOf(40, 0.5, [](double x, double) { return std::sin(x * std::numbers::pi / 8); }),
                       quad({0, 0, 30}, {0, 0, 4}, {4, 0, 0})}));
        level.setRules(R"({"hollows": 4})");
        QCOMPARE(level.weightAt({4, 1, 10}), 0);
        QCOMPARE(level.weightAt({12, -1, 10}), 255);
        QCOMPARE(level.weightAt({0.2, 0, 32}), 255);
    }

    void presetsSuitTheLevelsSize()
    {
        const Project small = pillarOnFloor();
        const Project large =
            projectOf({terrainOf(20, 10, [](double x, double z) { return 20 * std::sin(x / 20) * std::cos(z / 30); }),
                       boxOf({{0, 0, 0}, {5, 5, 5}})});
        QVERIFY(presetLayer(Preset::Grime, *large.level).rules[0].metres >
                2 * presetLayer(Preset::Grime, *small.level).rules[0].metres);
        QCOMPARE(presetLayer(Preset::Cliffs, *large.level).rules.back().names, QStringList("node0"));

        Dressing level(small);
        level.run(R"("layers": [{"name": "snow", "preset": "snow", "opacity": 0.5}])");
        QCOMPARE(level.paint().layers[0].name, "snow");
        QCOMPARE(level.paint().layers[0].opacity, 0.5);
        QCOMPARE(level.weightAt({4, 3, 4}), 255);
        QCOMPARE(level.weightAt({5, 2, 4}), 0);
    }

    void aSavedLayerServesInAnotherProject()
    {
        Dressing level(pillarOnFloor());
        Layer moss = presetLayer(Preset::Moss, level.level());
        moss.rules.push_back({.kind = RuleKind::Near, .metres = 3, .names = {"Pil*"}, .isInverted = true});
        saveLayer(moss, level.scratch.path("moss.daublayer"));
        level.run(R"("layers": [{"name": "a", "material": "moss.daublayer"}])");
        const Layer& read = level.paint().layers.at(0);
        QVERIFY(read.rules == moss.rules);
        QCOMPARE(read.softness, moss.softness);
        QCOMPARE(read.normalMap->bytes, moss.normalMap->bytes);
        QCOMPARE(read.roughnessMap.channel, 1);

        const QString cut =
            level.scratch.write("cut.daublayer", readFile(level.scratch.path("moss.daublayer")).first(5000));
        VERIFY_CONTAINS(errorOf([&] { loadLayer(cut); }), "cut.daublayer");
    }
};

DAUB_TEST(RuleTest)

} // namespace

} // namespace daub

#include "rule_test.moc"
