#include "core/document/file/project_file.h"
#include "core/document/reimport/reimport.h"
#include "core/gltf/builder.h"
#include "core/paint/edits/layer_edits.h"
#include "core/sample/sample.h"
#include "core/sample/shapes.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/dressing.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <glm/gtc/matrix_transform.hpp>

namespace daub {

namespace {

constexpr LayerId layer{1};

/// Paints a dot of 0.25 m radius at `point`.
Project dotted(const Project& bare, glm::dvec3 point)
{
    Document document(bare);
    paintLine(document, addLayerTo(document), {0.25}, {point});
    return document.project();
}

/// Whether the dot is at `centre`, and still as large along `way`.
bool hasDot(const Project& project, glm::dvec3 centre, glm::dvec3 way = {1, 0, 0})
{
    return std::ranges::all_of(std::array{-1.0, 1.0}, [&](double side) {
        return weightAt(project, layer, centre + way * side * 0.24) == 255 &&
               weightAt(project, layer, centre + way * side * 0.26) == 0;
    });
}

Mesh crate(glm::dvec3 corner = {})
{
    Mesh mesh;
    addBox(mesh, {corner, corner + glm::dvec3(2, 1, 1)});
    return mesh;
}

class ReimportTest : public QObject {
    Q_OBJECT

    Project swapped(const Project& project, const Project& bare)
    {
        const Reimport result = carryPaint(project, bare.level);
        m_fates = QString("%1 %2 %3")
                      .arg(result.report.count(FaceFate::Kept))
                      .arg(result.report.count(FaceFate::Moved))
                      .arg(result.report.count(FaceFate::Orphaned));
        return {result.level, {}, result.paint};
    }

    QString m_fates; ///< Kept, moved and orphaned.

private Q_SLOTS:
    void anUnchangedLevelKeepsEveryPixel()
    {
        const Project sample = makeSample();
        const Project again = swapped(sample, sample);
        QCOMPARE(m_fates, QString("%1 0 0").arg(sample.paint.canvases.size()));
        QCOMPARE(again.paint.canvases.size(), sample.paint.canvases.size());
        for (const auto& [face, canvas] : sample.paint.canvases)
            for (const auto& [id, mask] : canvas.masks)
                QVERIFY(again.paint.canvases.at(face).mask(id).copyOf(canvas.map->texels()) ==
                        mask.copyOf(canvas.map->texels()));
    }

    void paintStaysWhenCopiesSwapNamesAndOrder()
    {
        const auto level = [](double first, double second) {
            TestLevel copies;
            copies.add(crate(), moved({first, 0, 0}));
            copies.add(crate(), moved({second, 0, 0}));
            return copies.project();
        };
        const Project after = swapped(dotted(level(0, 5), {1, 1, 0.5}), level(5, 0));
        QVERIFY(hasDot(after, {1, 1, 0.5}));
        QCOMPARE(m_fates, "1 0 0");
    }

    void paintStaysWhenFacesAreMergedOrSplit()
    {
        const Project halves = projectOf({floorOf(2, 4), quad({2, 0, 4}, {2, 0, 0}, {0, 0, -4})});
        const Project whole = projectOf({quad({0, 0, 0}, {0, 0, 4}, {4, 0, 0})});
        QVERIFY(hasDot(swapped(dotted(halves, {2, 0, 1}), whole), {2, 0, 1}));
        QVERIFY(hasDot(swapped(dotted(whole, {2, 0, 1}), halves), {2, 0, 1}));

        Document filled(halves);
        fillAt(filled, addLayerTo(filled), {1, 0, 1});
        const Project merged = swapped(filled.project(), whole);
        QCOMPARE(weightAt(merged, layer, {1.99, 0, 3}), 255);
        QCOMPARE(weightAt(merged, layer, {2.01, 0, 3}), 0);
    }

    void aRugAndItsFloorKeepTheirOwnPaint()
    {
        const Mesh rug = quad({1, 0.01, 3}, {2, 0, 0}, {0, 0, -2});
        Document document(projectOf({floorOf(4, 4), rug}));
        fillAt(document, addLayerTo(document), {});
        const Project after = swapped(document.project(), projectOf({floorOf(5, 5), rug}));
        QCOMPARE(weightAt(after, layer, {0.5, 0, 0.5}), 255);
        QCOMPARE(weightAt(after, layer, {2, 0.01, 2}), 0);
    }

    void aDoorCutInAWallLeavesThePaintAroundIt()
    {
        const auto wall = [](const std::vector<Arch>& arches) {
            Mesh mesh;
            addWall(mesh, {6, 4, 0.01}, arches);
            return projectOf({mesh});
        };
        const Project after = swapped(dotted(wall({}), {1, 1, 0}), wall({{3, 1, 2}}));
        QVERIFY(hasDot(after, {1, 1, 0}));
        QCOMPARE(after.paint.canvases.size(), 1U);
    }

    void paintAndDecalsFollowAnObject()
    {
        TestLevel before;
        before.add(crate());
        Document document(dotted(before.project(), {0.5, 1, 0.5}));
        stampAt(document, quadrants(), {1.5, 1, 0.5}, {0.4});

        TestLevel turned;
        turned.add(crate(), glm::rotate(moved({10, 0, 0}), glm::radians(90.0), {0, 1, 0}));
        turned.asset.json["nodes"][0]["name"] = "renamed";
        const Project after = swapped(document.project(), turned.project());
        QVERIFY(hasDot(after, {10.5, 1, -0.5}));
        QCOMPARE(decalColorAt(after, {10.4, 1, -1.4}), red);
        QCOMPARE(m_fates, "0 1 0");
        // In an OBJ file it is the vertices that move.
        QVERIFY(hasDot(swapped(document.project(), projectOf({crate({0.25, 0, 0})})), {0.75, 1, 0.5}));
    }

    void aResizedFaceTakesItsPaintAlong()
    {
        TestLevel stretched;
        stretched.add(floorOf(2, 2), moved({}, {3, 1, 1}));
        const Project after = swapped(dotted(projectOf({floorOf(2, 2)}), {1, 0, 1}), stretched.project());
        QVERIFY(hasDot(after, {3, 0, 1}, {3, 0, 0}) && hasDot(after, {3, 0, 1}, {0, 0, 1}));
        COMPARE_NEAR(after.paint.canvases.begin()->second.map->texelsPerMetre().x, 256, 1);

        Document filled(projectOf({floorOf(2000, 2000)}));
        fillAt(filled, addLayerTo(filled), {});
        QCOMPARE(weightAt(swapped(filled.project(), projectOf({floorOf(2048, 2048)})), layer, {2040, 0, 1}), 255);
    }

    void orphanedPaintIsSavedAndComesBack()
    {
        const Scratch scratch;
        const Project full = projectOf({floorOf(4, 4), crate({1, 0, 1})});
        saveProject(swapped(dotted(full, {2, 1, 1.5}), projectOf({floorOf(4, 4)})), scratch.path("a.daub"));
        QCOMPARE(m_fates, "0 0 1");
        Project waiting = imported(scratch.path("a.daub"));
        QVERIFY(waiting.paint.canvases.empty());
        const Project back = swapped(waiting, full);
        QVERIFY(hasDot(back, {2, 1, 1.5}) && back.paint.orphans.empty());

        // Deleting its layer takes it along, so that it cannot return under a later layer's id.
        applyEdit(waiting.paint, removeLayer(waiting.paint, layer));
        QVERIFY(swapped(waiting, full).paint.canvases.empty());
    }

    void paintGoesToNoOtherSurface_data()
    {
        QTest::addColumn<bool>("isOneMesh");
        QTest::newRow("objects") << false;
        QTest::newRow("one mesh") << true;
    }

    void paintGoesToNoOtherSurface()
    {
        QFETCH(bool, isOneMesh);
        const auto levelOf = [&](const std::vector<Mesh>& parts) {
            TestLevel level;
            for (const Mesh& part : isOneMesh ? std::vector{joined(parts)} : parts)
                level.add(part);
            return level.project();
        };
        const auto wallAt = [](double z) { return boxOf({{0, 0, z}, {4, 2, z + 0.04}}); };
        Document document(levelOf({floorOf(4, 4), wallAt(-1)}));
        paintLine(document, addLayerTo(document), {3}, {{2, 0, 2}});
        paintLine(document, layer, {0.9}, {{2, 1, -0.96}});

        // The floor is meshed anew and raised a little. The wall's back comes to lie where its front was.
        const Project after =
            swapped(document.project(),
                    levelOf({terrainOf(5, 0.8, [](double, double) { return 0.03; }), subdivided(wallAt(-0.96)),
                             boxOf({{1, 0.03, 1}, {1.5, 0.2, 1.5}}), quad({2, 0.3, 4}, {2, 0, 0}, {0, 0, -2}),
                             quad({2, 0.04, 1}, {1, 0, 0}, {0, 0, -1})}));
        for (const glm::dvec3 painted : {glm::dvec3(0.5, 0.03, 3), {3, 0.03, 3}, {2, 1, -0.92}})
            QCOMPARE(weightAt(after, layer, painted), 255);
        for (const glm::dvec3 bare :
             {glm::dvec3(1.2, 0.2, 1.2), {1, 0.1, 1.2}, {3, 0.3, 3}, {2.5, 0.04, 0.5}, {2, 1, -0.96}})
            QCOMPARE(weightAt(after, layer, bare), 0);
        QVERIFY(after.paint.orphans.empty());
    }

    void aNewPropTakesNoPaint()
    {
        Document document(projectOf({floorOf(10, 10)}));
        fillAt(document, addLayerTo(document), {1, 0, 1});
        const Mesh lowered = subdivided(quad({0, -0.2, 10}, {10, 0, 0}, {0, 0, -10}));
        for (const double top : {0.01, 0.1}) {
            const Mesh prop = crate({4, top - 1, 4});
            for (const Project& level : {projectOf({lowered, prop}), projectOf({joined({lowered, prop})})}) {
                const Project after = swapped(document.project(), level);
                QCOMPARE(weightAt(after, layer, {1, -0.2, 1}), 255);
                QCOMPARE(weightAt(after, layer, {5, top, 4.5}), 0);
            }
        }
        TestLevel table;
        table.name(table.add(boxOf({{1, 0, 1}, {3, 0.4, 3}})), "table");
        QVERIFY(swapped(document.project(), table.project()).paint.canvases.empty());
    }

    void paintOfARemovedPlatformIsOrphaned()
    {
        const Project before = projectOf({joined({floorOf(10, 10), boxOf({{4, 0, 4}, {6, 0.3, 6}})})});
        const Project without = swapped(dotted(before, {5, 0.3, 5}), projectOf({subdivided(floorOf(10, 10))}));
        QCOMPARE(m_fates, "0 0 1");
        QVERIFY(hasDot(swapped(without, before), {5, 0.3, 5}));
    }

    void thePartsOfAMeshKeepTheirPaintInANewOrder()
    {
        const Project before = dotted(projectOf({joined({crate(), crate({3, 0, 0}), crate({8, 0, 0})})}), {4, 1, 0.5});
        const Project after =
            swapped(before, projectOf({joined({crate({3, 0, 0}), crate({8, 0, 0}), crate({20, 0, 0})})}));
        QVERIFY(hasDot(after, {4, 1, 0.5}));
        QCOMPARE(m_fates, "1 0 0");
    }

    void anObjectThatTakesAnothersPlaceKeepsItsPaint()
    {
        const auto level = [](glm::dvec3 first, glm::dvec3 second) {
            TestLevel crates;
            crates.name(crates.add(crate(), moved(first)), "apples");
            crates.name(crates.add(crate(), moved(second)), "pears");
            return crates.project();
        };
        QVERIFY(hasDot(swapped(dotted(level({}, {3, 0, 0}), {1, 1, 0.5}), level({3, 0, 0}, {3, 0, 5})), {4, 1, 0.5}));
    }

    void paintAndDecalsFollowASplitOrAJoin()
    {
        const auto apart = [](double up) { return projectOf({crate(), crate({6, up, 0})}); };
        const auto together = [](double up) { return projectOf({joined({crate(), crate({6, up, 0})})}); };
        for (const auto& [from, to] : {std::pair(apart(0), together(0.3)), std::pair(together(0), apart(0.3))}) {
            Document document(dotted(from, {7, 1, 0.5}));
            stampAt(document, quadrants(), {6.3, 1, 0.5}, {0.2});
            const Project after = swapped(document.project(), to);
            QVERIFY(hasDot(after, {7, 1.3, 0.5}));
            COMPARE_NEAR(after.paint.decals[0].position.y, 1.3, 1e-3);
        }
    }

    void aKitThatMovesByOneTileTakesItsPaintAlong()
    {
        const auto rowFrom = [](double start) {
            TestLevel level;
            for (int tile = 0; tile < 4; ++tile)
                level.add(floorOf(2, 2), moved({start + 2 * tile, 0, 0}));
            return level.project();
        };
        QVERIFY(hasDot(swapped(dotted(rowFrom(0), {3, 0, 1}), rowFrom(2)), {5, 0, 1}));
    }

    void aFillCoversWhatItsObjectOrMaterialGains()
    {
        const auto levelOf = [](const Mesh& first, bool hasMore) {
            TestLevel level;
            const int stone = level.asset.add("materials", {{"name", "Stone"}});
            level.add(first);
            level.add(crate({10, 0, 0}), glm::dmat4(1), stone);
            if (hasMore) {
                level.add(boxOf({{20, 0, 0}, {23, 2, 3}}), glm::dmat4(1), stone);
                level.add(boxOf({{30, 0, 0}, {33, 2, 3}}));
            }
            return level.project();
        };
        Dressing before(levelOf(floorOf(4, 4), false));
        before.run(R"("layers": [{"name": "a"}, {"name": "b"}], "actions": [
            {"fill": "a", "at": [1, 0, 1], "extent": "object"}, {"fill": "b", "at": [11, 1, 0.5], "extent": "material"},
            {"stroke": "a", "points": [[3, 0, 3]], "radius": 0.25, "erase": true}, {"fill": "b", "at": [12, 0.5, 0.5], "erase": true}])");
        saveProject(before.project(), before.scratch.path("a.daub"));

        Dressing after(swapped(imported(before.scratch.path("a.daub")),
                               levelOf(joined({floorOf(4, 4), boxOf({{1, 0, 1}, {2, 3, 2}})}), true)));
        QCOMPARE(after.weightAt({1.5, 3, 1.5}), 255);
        QCOMPARE(after.weightAt({3, 0, 3}), 0);
        QCOMPARE(after.weightAt({21, 2, 1}, 1), 255);
        QCOMPARE(after.weightAt({12, 0.5, 0.5}, 1), 0);
        QCOMPARE(after.weightAt({31, 2, 1}, 0) + after.weightAt({31, 2, 1}, 1), 0);

        before.act(R"({"editLayer": "b", "clear": true})");
        QCOMPARE(Dressing(swapped(before.project(), after.project())).weightAt({21, 2, 1}, 1), 0);
    }

    void anOrphanCanBeAttachedOrDropped()
    {
        const Project raised = projectOf({terrainOf(4, 1, [](double, double) { return 1.5; })});
        const Project before = dotted(projectOf({floorOf(4, 4)}), {1, 0, 1});
        const Reimport farther = carryPaint(before, raised.level, 2);
        QVERIFY(hasDot({farther.level, {}, farther.paint}, {1, 1.5, 1}));

        Dressing after(swapped(before, raised));
        QCOMPARE(m_fates, "0 0 1");
        after.act(R"({"orphans": "node0", "reach": 1})");
        QVERIFY(after.paint().canvases.empty() && after.paint().orphans.size() == 1);
        after.act(R"({"orphans": "node0", "reach": 2})");
        QVERIFY(hasDot(after.project(), {1, 1.5, 1}) && after.paint().orphans.empty());
        after.history().undo();
        after.act(R"({"orphans": "node0", "drop": true})");
        QVERIFY(after.paint().canvases.empty() && after.paint().orphans.empty());
    }

    void thePartOfAFaceThatIsRemovedKeepsItsPaintForLater()
    {
        const Mesh whole = terrainOf(6, 1, [](double, double) { return 0; });
        Mesh half = whole;
        half.indices.resize(half.indices.size() / 2);
        const Project cutDown = swapped(dotted(projectOf({whole}), {3, 0, 5}), projectOf({half}));
        QVERIFY(hasDot(swapped(cutDown, projectOf({whole})), {3, 0, 5}));
    }

    void theCommandLineKeepsTheImportsScale()
    {
        const Scratch scratch;
        const QString script = scratch.write(
            "s.json",
            R"({"export": {"path": "game.glb"}, "layers": [{"name": "a"}], "actions": [{"stroke": "a", "points": [[1, 0, 1]], "radius": 0.25}]})");
        const QString project = scratch.path("a.daub");
        const CliRun painted({"paint", scratch.write("a.obj", "v 0 0 0\nv 0 0 400\nv 400 0 0\nf 1 2 3\n"), "--scale",
                              "0.01", "--script", script, "-o", project});
        QCOMPARE(painted.status, 0);
        const QString level = scratch.write("b.obj", "v 0 0 0\nv 0 0 400\nv 400 0 400\nv 400 0 0\nf 1 2 3 4\n");
        const Json report = CliRun({"reimport", project, level, "-o", project, "--json"}).json();
        QVERIFY(report["kept"] == 1 && report["moved"] == 0 && report["orphaned"] == 0);
        QVERIFY(hasDot(imported(project), {1, 0, 1}));
        QCOMPARE(imported(project).source.path, level);
        QCOMPARE(CliRun({"export", project}).status, 0);
        QVERIFY(QFile::exists(scratch.path("game.glb")));
    }
};

DAUB_TEST(ReimportTest)

} // namespace

} // namespace daub

#include "reimport_test.moc"
