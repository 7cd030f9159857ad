#include "core/document/file/project_file.h"
#include "core/document/reimport/reimport.h"
#include "core/files/export_project.h"
#include "tests/support/dressing.h"

#include <numbers>

namespace daub {

namespace {

/// With a layer "a", and 64 texels a metre.
class Road : public Dressing {
public:
    explicit Road(std::initializer_list<Mesh> meshes = {floorOf(12, 12)}) : Dressing(projectOf(meshes))
    {
        run(R"("settings": {"texelsPerMetre": 64}, "layers": [{"name": "a"}])");
    }

    void layStraight(const QByteArray& more = {})
    {
        act(R"({"path": "a", "name": "road", "points": [[1, 0, 6], [11, 0, 6]], "width": 2)" + more + '}');
    }
};

class PathTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itHasItsWidthAndItsEdge()
    {
        Road road;
        road.layStraight();
        QVERIFY(road.paint().canvases.empty());
        for (const auto& [point, weight] :
             {std::pair(glm::dvec3(6, 0, 6.97), 255), {{6, 0, 7.03}, 0}, {{0.1, 0, 6}, 255}, {{0.2, 0, 6.8}, 0}})
            QCOMPARE(road.weightAt(point), weight);

        road.act(R"({"editPath": "road", "hardness": 0.2, "width": [2, 4]})");
        // Half way along it is 3 m wide, and half way out of its soft part is at 0.9 m.
        COMPARE_NEAR(road.weightAt({6, 0, 6.9}), 128, 8);
        QCOMPARE(road.weightAt({11, 0, 6.3}), 255);
        QCOMPARE(road.weightAt({1, 0, 7.05}), 0);

        road.act(R"({"editPath": "road", "hardness": 1, "width": 2, "broken": 1})");
        std::set<int> rim;
        for (int step = 0; step < 80; ++step) {
            rim.insert(road.weightAt({2 + step * 0.1, 0, 6.65}));
            QCOMPARE(road.weightAt({2 + step * 0.1, 0, 6.2}), 255);
            QCOMPARE(road.weightAt({2 + step * 0.1, 0, 7.05}), 0);
        }
        QVERIFY(rim.contains(0) && rim.contains(255));
    }

    void itIsSmoothAndCanBeClosed()
    {
        Road road;
        road.act(
            R"({"path": "a", "name": "ring", "points": [[10, 0, 6], [6, 0, 10], [2, 0, 6], [6, 0, 2]], "width": 0.3, "closed": true})");
        // Catmull-Rom's middle is 9/16 of its two points less 1/16 of the others: 2.5 m out, where a chord has 2.
        for (const glm::dvec3 middle : {glm::dvec3(2.5, 0, 2.5), {2.5, 0, -2.5}}) {
            QCOMPARE(road.weightAt(glm::dvec3(6, 0, 6) + middle), 255);
            QCOMPARE(road.weightAt(glm::dvec3(6, 0, 6) + middle * 0.8), 0);
        }
        road.act(R"({"editPath": "ring", "closed": false})");
        QCOMPARE(road.weightAt({8.5, 0, 3.5}), 0);
    }

    void itFollowsTheGroundAcrossObjects()
    {
        const auto hill = [](double x, double /*z*/) { return 2.5 * std::pow(std::sin(x / 12 * std::numbers::pi), 4); };
        Road road({terrainOf(24, 0.5, hill), boxOf({{1.4, -1, 4}, {1.8, 0.3, 8}})});
        road.layStraight();
        for (const double x : {3.0, 4.5, 6.0, 7.5, 10.0}) {
            QCOMPARE(road.weightAt({x, hill(x, 0), 6.9}), 255);
            QCOMPARE(road.weightAt({x, hill(x, 0), 7.1}), 0);
        }
        QCOMPARE(road.weightAt({1.6, 0.3, 6}), 255);
    }

    void aBridgeOverItStaysClean()
    {
        Road road({floorOf(12, 12), boxOf({{5, 1.2, 0}, {7, 1.4, 12}}), quad({8, 1, 0}, {0, 0, 12}, {1, 0, 0}),
                   boxOf({{2, 0, 6.5}, {3, 2, 9}})});
        road.act(
            R"({"path": "a", "points": [[1, 0, 6], [11, 0, 6]], "width": 5}, {"ribbon": "sign.png", "points": [[1, 0, 6], [11, 0, 6]], "width": 1})");
        QCOMPARE(road.weightAt({6, 0, 6}), 255);
        QCOMPARE(road.weightAt({8.5, 0, 8}), 255);
        QCOMPARE(road.shown().paint.canvases.size(), 1);

        Road over({floorOf(12, 12), boxOf({{0, 2, 5.5}, {12, 2.2, 6.5}})});
        over.act(R"({"path": "a", "points": [[1, 2.2, 6], [11, 2.2, 6]], "width": 3})");
        QCOMPARE(over.weightAt({6, 2.2, 6}), 255);
        QCOMPARE(over.weightAt({6, 0, 7}), 0);
    }

    void itLeavesATreeAlone()
    {
        Mesh tree;
        addLathe(tree, {{0.8, 0}, {0.7, 0.3}, {0.6, 0.6}, {0, 3}}, 12);
        TestLevel source;
        source.add(floorOf(12, 12));
        source.add(tree, moved({6, 0, 6}));
        Dressing level(source.project());
        level.run(
            R"("layers": [{"name": "a"}], "actions": [{"path": "a", "points": [[1, 0, 6], [11, 0, 6]], "width": 0.2}])");
        QCOMPARE(level.shown().paint.canvases.size(), 1);
    }

    void itLeavesATreeAloneAtTheFootOfACliff()
    {
        // The straight line between its two points goes through the crown.
        const auto cliff = [](double x, double /*z*/) { return std::clamp((x - 8) * 4, 0.0, 6.0); };
        for (const char* points : {"[[1, 0, 6], [11, 6, 6]]", "[[11, 6, 6], [1, 0, 6]]"}) {
            Road road({terrainOf(24, 0.5, cliff), boxOf({{6.5, 3.5, 5.5}, {7.5, 4.2, 6.5}})});
            road.act(R"({"path": "a", "width": 2, "points": )" + QByteArray(points) + '}');
            QCOMPARE(road.weightAt({7, 4.2, 6}), 0);
            QCOMPARE(road.weightAt({7, 0, 6}), 255);
        }
    }

    void itTakesARampThatEndsInADrop()
    {
        for (const char* points : {"[[1, 0, 6], [11, 0, 6]]", "[[11, 0, 6], [1, 0, 6]]"}) {
            Road road({floorOf(12, 12), quad({3, 0, 8}, {4, 1.5, 0}, {0, 0, -4})});
            road.act(R"({"path": "a", "width": 1, "points": )" + QByteArray(points) + '}');
            QCOMPARE(road.weightAt({6.2, 1.2, 6}), 255);
            QCOMPARE(road.weightAt({9, 0, 6}), 255);
        }
    }

    void itSpansGapsAndTakesLedges()
    {
        Road planks({floorOf(12, 12), boxOf({{0, 2, 4}, {3.7, 2.1, 8}}), boxOf({{4, 2, 4}, {7, 2.1, 8}}),
                     boxOf({{8, 2, 4}, {12, 2.1, 8}})});
        planks.act(R"({"path": "a", "points": [[1, 2.1, 6], [11, 2.1, 6]]})");
        for (const double x : {3.0, 5.5, 8.1})
            QCOMPARE(planks.weightAt({x, 2.1, 6}), 255);
        QVERIFY(!planks.shown().paint.canvases.contains(faceAt(planks.level(), {7.5, 0, 6})));

        Road ledge({floorOf(12, 12), boxOf({{5, 0, 0}, {12, 1.5, 12}})});
        ledge.act(R"({"path": "a", "points": [[1, 0, 6], [11, 1.5, 6]]})");
        QCOMPARE(ledge.weightAt({4.5, 0, 6}), 255);
        QCOMPARE(ledge.weightAt({5.5, 1.5, 6}), 255);
    }

    void aRibbonIsTinted()
    {
        Road road({floorOf(12, 12)});
        road.act(R"({"ribbon": "sign.png", "points": [[1, 0, 6], [11, 0, 6]], "width": 2, "color": [1, 0, 1]})");
        QCOMPARE(road.decalAt({1.5, 0, 5.5}), red);
        QCOMPARE(road.decalAt({2.5, 0, 5.5}).g, 0);
    }

    void aRibbonRepeatsAlongIt()
    {
        Road road({floorOf(12, 12), quad({0, 0, 0}, {12, 0, 0}, {0, 4, 0})});
        road.act(R"({"ribbon": "sign.png", "name": "line", "points": [[1, 0, 6], [11, 0, 6]], "width": 2},
                    {"ribbon": "sign.png", "points": [[1, 2, 0], [11, 2, 0]], "width": 1})");
        const auto verify = [&] {
            // Seen from above, with the path running to the right, the image stands upright.
            for (const double start : {1.0, 3.0, 9.0}) {
                QCOMPARE(road.decalAt({start + 0.5, 0, 5.5}), red);
                QCOMPARE(road.decalAt({start + 1.5, 0, 5.5}), green);
                QCOMPARE(road.decalAt({start + 0.5, 0, 6.5}), blue);
            }
            QCOMPARE(road.decalAt({0.9, 0, 6}).a, 0);
            QCOMPARE(road.decalAt({2, 0, 7.05}).a, 0);
        };
        verify();
        QCOMPARE(road.decalAt({4.25, 2.25, 0}), red);

        road.act(R"({"pixels": [0, 0, 0], "points": [[5.5, 0, 5.5]], "radius": 0.2})");
        QCOMPARE(road.decalAt({5.5, 0, 5.5}), black);
        road.act(R"({"editPath": "line", "merge": true})");
        QCOMPARE(road.paint().paths.size(), 1);
        verify();
        QCOMPARE(road.decalAt({5.5, 0, 5.5}), black);
    }

    void itIsEditedMergedAndUndone()
    {
        Road road;
        road.layStraight();
        road.act(
            R"({"stroke": "a", "points": [[6, 0, 6]], "radius": 0.3, "erase": true}, {"editPath": "road", "points": [[6, 0, 1], [6, 0, 5], [6, 0, 11]]})");
        const auto verify = [&] {
            QCOMPARE(road.weightAt({6.9, 0, 10}), 255);
            QCOMPARE(road.weightAt({2, 0, 6}), 0);
            QCOMPARE(road.weightAt({6, 0, 6}), 0);
        };
        verify();
        road.act(R"({"editPath": "road", "merge": true})");
        QVERIFY(road.paint().paths.empty());
        verify();
        road.history().undo();
        road.act(R"({"editLayer": "a", "duplicate": "b"}, {"editLayer": "a", "delete": true})");
        QCOMPARE(road.paint().paths.size(), 1);
        verify();
        road.act(R"({"editPath": "road 2", "delete": true})");
        QCOMPARE(road.weightAt({6.9, 0, 10}), 0);
        QCOMPARE(road.warnings, Warnings());
    }

    void itIsSavedAndExported()
    {
        Road road;
        road.layStraight(R"(, "hardness": 0.9, "broken": 0.1, "opacity": 0.8)");
        road.act(R"({"ribbon": "sign.png", "points": [[1, 0, 2], [5, 0, 2], [9, 0, 2]], "width": [1, 1, 0.5]})");
        saveProject(road.project(), road.scratch.path("saved.daub"));
        Dressing opened(imported(road.scratch.path("saved.daub")));
        QCOMPARE(opened.paint().paths.at(0).name, "road");
        QVERIFY(samePixels(opened.shown().paint, road.shown().paint));

        exportProject(opened.project(), road.scratch.path("out.glb"), {.atlas = true});
        const Project baked = imported(road.scratch.path("out.glb"));
        QCOMPARE(texelAt(*baked.level, {6, 0, 6.2}), white);
        QCOMPARE(texelAt(*baked.level, {1.25, 0, 1.75}), red);
    }

    void itFollowsAReimport()
    {
        Road road;
        road.layStraight();
        const auto carriedTo = [&](const Mesh& mesh, const glm::dmat4& place) {
            TestLevel after;
            after.add(mesh, place);
            Project project = after.project();
            project = reimported(road.project(), project);
            return std::make_unique<Dressing>(project);
        };
        QCOMPARE(carriedTo(floorOf(12, 12), moved({0, 0, 20}))->weightAt({6, 0, 26}), 255);
        const auto raised = carriedTo(terrainOf(12, 1, [](double x, double) { return 2 + x / 4; }), glm::dmat4(1));
        QCOMPARE(raised->weightAt({6, 3.5, 6}), 255);
        COMPARE_NEAR(raised->paint().paths[0].points[1].position.y, 4.75, 1e-4);
    }

    void itStaysOnAHillThatGrows()
    {
        const auto hillOf = [](double height) {
            return terrainOf(12, 1, [=](double x, double) { return height * std::sin(x / 12 * std::numbers::pi); });
        };
        Road road({floorOf(12, 12), hillOf(1)});
        road.act(R"({"path": "a", "points": [[3, 0.7, 6], [6, 1, 6], [9, 0.7, 6]]})");
        const Project after = projectOf({floorOf(12, 12), hillOf(2.5)});
        COMPARE_NEAR(carryPaint(road.project(), after.level).paint.paths.at(0).points[1].position.y, 2.5, 1e-4);
    }

    void badOnesAreRefused()
    {
        Road road({floorOf(6000, 12)});
        road.layStraight();
        const auto errorFor = [&](const QByteArray& action) { return errorOf([&] { road.act(action); }); };
        VERIFY_CONTAINS(errorFor(R"({"path": "a", "points": [[1, 0, 1]]})"), "actions[0].points must list from 2");
        VERIFY_CONTAINS(errorFor(R"({"path": "a", "points": [[1, 0, 1], [5900, 0, 1]]})"), "limit");
        VERIFY_CONTAINS(errorFor(R"({"editPath": "road", "width": [1, 2, 3]})"), "a list of 2 numbers");
        VERIFY_CONTAINS(errorFor(R"({"editPath": "lane"})"), "\"lane\", which does not exist");
        VERIFY_CONTAINS(errorOf([&] { road.layStraight(); }), "is used twice");

        road.act(R"({"editPath": "road", "points": [[1, 0, 1], [1, 0, 1]]})");
        QVERIFY(road.shown().paint.canvases.empty());
    }
};

DAUB_TEST(PathTest)

} // namespace

} // namespace daub

#include "path_test.moc"
