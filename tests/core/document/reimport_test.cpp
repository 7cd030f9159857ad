#include "core/document/file/project_file.h"
#include "core/document/reimport/reimport.h"
#include "core/gltf/builder.h"
#include "core/paint/edits/layer_edits.h"
#include "core/sample/sample.h"
#include "core/sample/shapes.h"
#include "tests/cli/cli_runner.h"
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
        const Reimport result = carryPaint(project, *bare.level);
        m_fates = QString("%1 %2 %3")
                      .arg(result.count(FaceFate::Kept))
                      .arg(result.count(FaceFate::Moved))
                      .arg(result.count(FaceFate::Orphaned));
        return {bare.level, {}, result.paint};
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

    void aResizedFaceClipsOrExtendsItsPaint()
    {
        TestLevel stretched;
        stretched.add(floorOf(2, 2), moved({}, {3, 1, 1}));
        QVERIFY(hasDot(swapped(dotted(projectOf({floorOf(2, 2)}), {1, 0, 1}), stretched.project()), {1, 0, 1}));
        QVERIFY(hasDot(swapped(dotted(projectOf({floorOf(9, 9)}), {1, 0, 1}), projectOf({floorOf(2, 2)})), {1, 0, 1}));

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

    void theCommandLineKeepsTheImportsScale()
    {
        const Scratch scratch;
        const QString script = scratch.write(
            "s.json",
            R"({"layers": [{"name": "a"}], "actions": [{"stroke": "a", "points": [[1, 0, 1]], "radius": 0.25}]})");
        const QString project = scratch.path("a.daub");
        const CliRun painted({"paint", scratch.write("a.obj", "v 0 0 0\nv 0 0 400\nv 400 0 0\nf 1 2 3\n"), "--scale",
                              "0.01", "--script", script, "-o", project});
        QCOMPARE(painted.status, 0);
        const QString level = scratch.write("b.obj", "v 0 0 0\nv 0 0 400\nv 400 0 400\nv 400 0 0\nf 1 2 3 4\n");
        const Json report = CliRun({"reimport", project, level, "-o", project, "--json"}).json();
        QVERIFY(report["kept"] == 1 && report["moved"] == 0 && report["orphaned"] == 0);
        QVERIFY(hasDot(imported(project), {1, 0, 1}));
        QCOMPARE(imported(project).source.path, level);
    }
};

DAUB_TEST(ReimportTest)

} // namespace

} // namespace daub

#include "reimport_test.moc"
