#include "core/document/file/project_file.h"
#include "core/files/export_project.h"
#include "core/gltf/asset.h"
#include "core/gltf/builder.h"
#include "tests/support/dressing.h"

#include <numeric>

namespace daub {

namespace {

glm::dmat4 placeOfPillar(int number)
{
    return glm::rotate(moved({3.0 * number, 0, 0}), 0.7 * number, {0, 1, 0});
}

/// Copies of one pillar, each turned further than the last.
Project pillars(const std::vector<int>& numbers)
{
    TestLevel level;
    level.add(boxOf({{-0.5, 0, -0.5}, {0.5, 3, 0.5}}), placeOfPillar(numbers[0]));
    level.name(0, QString("pillar%1").arg(numbers[0]));
    for (const int number : std::span(numbers).subspan(1))
        addMeshNode(level.asset, QString("pillar%1").arg(number), 0, placeOfPillar(number));
    return level.project();
}

glm::dvec3 onPillar(int number, double height, double across = 0)
{
    return transformPoint(placeOfPillar(number), {across, height, 0.5});
}

QByteArray text(glm::dvec3 point)
{
    return dumpJson(components(point));
}

constexpr const char* onAllCopies =
    R"("layers": [{"name": "a", "texture": "sign.png"}], "actions": [{"scope": {"copies": true}}, )";

std::size_t meshesInExport(const Dressing& level, ExportMode mode)
{
    exportProject(level.project(), level.scratch.path("map.glb"), {.mode = mode});
    return imported(level.scratch.path("map.glb")).level->asset()["meshes"].size();
}

class CopiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paintAndDecalsLandOnEveryCopy()
    {
        Dressing level(pillars({0, 1, 2}));
        level.run(onAllCopies + (R"({"stroke": "a", "radius": 0.2, "points": [)" + text(onPillar(1, 1)) + R"(]},
            {"pixels": [0, 0, 1], "radius": 0.1, "points": [)" +
                                 text(onPillar(2, 0.3)) + R"(]},
            {"decal": "sign.png", "width": 0.4, "at": )" +
                                 text(onPillar(1, 2)) + R"(}, {"fill": "a", "at": [0, 3, 0]}])"));
        saveProject(level.project(), level.scratch.path("a.daub"));
        Dressing opened(imported(level.scratch.path("a.daub")));
        for (Dressing* each : {&level, &opened}) {
            for (const int pillar : {0, 1, 2}) {
                QCOMPARE(each->weightAt(onPillar(pillar, 1)), 255);
                QCOMPARE(each->weightAt(onPillar(pillar, 1.3)), 0);
                QCOMPARE(each->weightAt({3 * pillar, 3, 0}), 255);
                QCOMPARE(each->decalAt(onPillar(pillar, 0.3)), blue);
                QCOMPARE(each->decalAt(onPillar(pillar, 2.1, -0.1)), red);
            }
        }
        QCOMPARE(level.paint().decals.size(), 1U);
        QCOMPARE(meshesInExport(opened, ExportMode::Bake), 1U);
        QCOMPARE(meshesInExport(opened, ExportMode::Include), 1U);
        QCOMPARE(weightAt(imported(opened.scratch.path("map.glb")), {1}, onPillar(2, 1)), 255);

        level.act(R"({"delete": true, "editDecal": )" + text(onPillar(2, 2)) + '}');
        QCOMPARE(level.decalAt(onPillar(2, 2.1, -0.1)).a, 0);
    }

    void aStrokeAcrossTwoCopiesLeavesBothMarksOnEach()
    {
        TestLevel tiles;
        tiles.add(floorOf(2, 2));
        addMeshNode(tiles.asset, "second", 0, moved({2, 0, 0}));
        addMeshNode(tiles.asset, "mirrored and larger", 0, moved({14, 0, 0}, {-2, 2, 2}));
        Dressing level(tiles.project());
        level.run(R"("layers": [{"name": "a"}], "actions": [{"stroke": "a", "radius": 0.2, "points": [[3, 0, 0.3]]},
            {"scope": {"copies": true}}, {"stroke": "a", "radius": 0.2, "points": [[1.5, 0, 1], [2.5, 0, 1]]}])");
        for (const glm::dvec3 point :
             {glm::dvec3(0.4, 0, 1), {1.6, 0, 1}, {2.4, 0, 1}, {3.6, 0, 1}, {13.2, 0, 2}, {10.8, 0, 2}, {3, 0, 0.3}})
            QCOMPARE(level.weightAt(point), 255);
        for (const glm::dvec3 point : {glm::dvec3(1, 0, 1), {3, 0, 1}, {12, 0, 2}, {1, 0, 0.3}})
            QCOMPARE(level.weightAt(point), 0);
    }

    void aCopyCanBeMadeItsOwn()
    {
        Dressing level(pillars({0, 1, 2}));
        level.run(onAllCopies +
                  (R"({"decal": "sign.png", "width": 0.4, "at": )" + text(onPillar(0, 2)) +
                   R"(}, {"ownCopies": ["pillar0"]},
            {"stroke": "a", "radius": 0.2, "points": [)" +
                   text(onPillar(0, 1)) + R"(]},
            {"stroke": "a", "radius": 0.2, "points": [)" +
                   text(onPillar(1, 0.4)) + R"(]}, {"delete": true, "editDecal": )" + text(onPillar(1, 2)) + "}]"));
        QCOMPARE(level.weightAt(onPillar(1, 1)) + level.weightAt(onPillar(0, 0.4)), 0);
        QCOMPARE(level.weightAt(onPillar(2, 0.4)), 255);
        QCOMPARE(level.decalAt(onPillar(0, 2.1, -0.1)), red);
        QCOMPARE(level.decalAt(onPillar(2, 2.1, -0.1)).a, 0);
        QCOMPARE(meshesInExport(level, ExportMode::Bake), 2U);
    }

    void newCopiesArrivePainted()
    {
        Dressing level(pillars({0, 1, 2}));
        level.run(onAllCopies + (R"({"stroke": "a", "radius": 0.2, "points": [)" + text(onPillar(0, 1)) + R"(]},
            {"decal": "sign.png", "width": 0.4, "at": )" +
                                 text(onPillar(0, 2)) + R"(}, {"scope": {}},
            {"stroke": "a", "radius": 0.2, "points": [)" +
                                 text(onPillar(0, 0.4)) + "]}]"));
        Dressing more(reimported(level.project(), pillars({0, 1, 2, 3, 4})));
        QCOMPARE(more.weightAt(onPillar(4, 1)), 255);
        QCOMPARE(more.weightAt(onPillar(4, 0.4)), 0);
        QCOMPARE(more.decalAt(onPillar(4, 2.1, -0.1)), red);

        Dressing fewer(reimported(level.project(), pillars({1, 2})));
        QCOMPARE(fewer.decalAt(onPillar(2, 2.1, -0.1)), red);
    }

    void copiesThatBecomeMeshesOfTheirOwnKeepTheirDecal()
    {
        Dressing level(pillars({0, 1, 2}));
        level.run(onAllCopies + (R"({"decal": "sign.png", "width": 0.4, "at": )" + text(onPillar(0, 2)) + "}]"));
        TestLevel apart;
        for (int number = 0; number < 3; ++number)
            apart.name(apart.add(boxOf({{-0.5, 0, -0.5}, {0.5, 3, 0.5}}), placeOfPillar(number)),
                       QString("pillar%1").arg(number));
        Dressing after(reimported(level.project(), apart.project()));
        for (int number = 0; number < 3; ++number)
            QCOMPARE(after.decalAt(onPillar(number, 2.1, -0.1)), red);
    }

    void aLargeCopyKeepsTheDensity()
    {
        TestLevel sizes;
        sizes.add(floorOf(1, 1));
        addMeshNode(sizes.asset, "large", 0, moved({3, 0, 0}, glm::dvec3(8)));
        Dressing level(sizes.project());
        level.run(onAllCopies + QByteArray(R"({"stroke": "a", "radius": 0.1, "points": [[0.5, 0, 0.5]]}])"));
        QCOMPARE(level.weightAt({7.7, 0, 4}), 255);
        for (const auto& [face, canvas] : level.paint().canvases)
            COMPARE_NEAR(canvas.map->texelsPerMetre().x, level.paint().settings.texelsPerMetre, 1);
    }

    void aHundredFilledPillarsStayOneMesh()
    {
        std::vector<int> numbers(100);
        std::iota(numbers.begin(), numbers.end(), 0);
        Dressing level(pillars(numbers));
        level.run(R"("layers": [{"name": "a", "texture": "sign.png"}, {"name": "snow", "rules": [{"slope": [0, 30]}]}],
                     "actions": [{"fill": "a", "at": [0, 3, 0], "extent": "material"}])");
        QCOMPARE(meshesInExport(level, ExportMode::Bake), 1U);
        QCOMPARE(meshesInExport(level, ExportMode::Include), 1U);
    }

    void tilesWhoseTextureRunsOnKeepMeshesOfTheirOwn()
    {
        TestLevel tiles;
        tiles.add(floorOf(1.5, 1.5));
        addMeshNode(tiles.asset, "second", 0, moved({1.5, 0, 0}));
        Dressing level(tiles.project());
        level.run(R"("layers": [{"name": "a", "texture": "sign.png", "tiling": "planar"}],
                     "actions": [{"fill": "a", "at": [1, 0, 1], "extent": "material"}])");
        QCOMPARE(meshesInExport(level, ExportMode::Include), 2U);
    }
};

DAUB_TEST(CopiesTest)

} // namespace

} // namespace daub

#include "copies_test.moc"
