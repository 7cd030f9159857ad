#include "core/base/io/files.h"
#include "core/collision/build/colliders.h"
#include "core/collision/build/voxeliser.h"
#include "core/document/file/project_file.h"
#include "core/document/reimport/reimport.h"
#include "core/document/role_choices.h"
#include "core/files/export_project.h"
#include "core/gltf/builder.h"
#include "tests/support/dressing.h"
#include "tests/support/scripted.h"

namespace daub {

namespace {

/// "Rock_LOD0", as two faces side by side, and 20 cm above it "Rock_LOD1", with the same two.
TestLevel rockWithLods()
{
    Mesh halves = floorOf(1.9, 4);
    for (const glm::vec3& corner : floorOf(1.9, 4).positions)
        halves.positions.push_back(corner + glm::vec3(2.1, 0, 0));
    halves = {.positions = halves.positions, .indices = {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7}};
    TestLevel level;
    level.name(level.add(halves), "Rock_LOD0");
    level.name(level.add(halves, moved({0, 0.2, 0})), "Rock_LOD1");
    return level;
}

QStringList shownNames(const Level& level)
{
    QStringList names;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
        if (level.startingVisibility().shows(id))
            names << level.surface(id).name;
    return names;
}

/// A floor, and above it one more for each material, which is named after that material.
TestLevel floorUnder(const QStringList& materials)
{
    TestLevel level;
    level.name(level.add(floorOf(4, 4)), "floor");
    for (const QString& name : materials)
        level.name(level.add(floorOf(4, 4), moved({0, 0.1, 0}),
                             level.asset.add("materials", plainMaterial(name, glm::dvec4(1), 1))),
                   name);
    return level;
}

QStringList colliderNames(const Level& level)
{
    QStringList names;
    for (const SurfaceId id : collidersOf(level))
        names << level.surface(id).name;
    names.sort();
    return names;
}

class HelpersAndLodsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatEnginesDoNotDrawStartsHidden()
    {
        const QStringList drawn{"Wall",    "Wall-col",    "Wall-convcol", "Wall-occ",
                                "navmesh", "My UCX_Wall", "A-colonly-b"};
        const QStringList helpers{"UCX_Wall_00",       "UBX_a",     "USP_a",       "UCP_a",       "a-colonly",
                                  "a-convcolonly.001", "a_OccOnly", "a-navmesh 2", "a$colonly b", "a-noimp"};
        TestLevel level;
        for (const QString& name : drawn + helpers)
            level.name(level.add(floorOf(1, 1)), name);
        QCOMPARE(shownNames(*level.project().level), drawn);
    }

    void toolBrushesAreHelpersAndOnlySomeOfThemCollide()
    {
        const QStringList drawn{"skyscraper", "Sky", "paperclip", "trigger_pad", "clipboard"};
        const QStringList colliders{
            "sky1", "CLIP", "clip.001", "skip", "common/caulk", "TOOLS/TOOLSNODRAW", "tools\\toolsplayerclip"};
        const QStringList markers{"trigger", "AAATRIGGER", "hint", "common/skip", "tools/toolsskip", "common/weapclip"};
        const LevelPtr level = floorUnder(drawn + colliders + markers).project().level;
        QCOMPARE(shownNames(*level), QStringList("floor") + drawn);
        QStringList solid = QStringList("floor") + drawn + colliders;
        solid.sort();
        QCOMPARE(colliderNames(*level), solid);
    }

    void toolBrushesKeepNeitherSnowNorABrushFromTheFloor()
    {
        Scripted document(floorUnder({"sky1", "trigger"}).project());
        document.run(R"({"stroke": "white", "points": [[1, 0.3, 1]]})");
        QCOMPARE(document.weightAt({1, 0, 1}), 255);
        document.run(R"({"editLayer": "white", "rules": [{"sky": true}]}, {"editLayer": "white", "freeze": true})");
        QCOMPARE(document.weightAt({3, 0, 3}), 255);
    }

    void builtVoxelsFollowAChangeOfRole()
    {
        Project project = floorUnder({"trigger"}).project();
        project.collision.setBuiltVoxels(voxelise(*project.level, 0.04), {}, {});
        Warnings warnings;
        const ProjectEdit edit = chooseRole(project, {SurfaceId{1}}, Role::Collider, warnings);
        QCOMPARE_GT(edit.collision->voxels()->solidVoxels(), project.collision.voxels()->solidVoxels());
    }

    void theUsersRolesOverruleNamesAndOutlastSavingAndReimporting()
    {
        const TestLevel source = floorUnder({"clip", "ghost", "fence"});
        Scripted document(source.project());
        document.run(R"({"scope": {"hide": ["ghost", "fence"]}}, {"stroke": "white", "points": [[1, 0, 1]]})");
        const auto choose = [&](const QByteArray& roles) {
            Warnings warnings;
            applyPaintScript(document, document.scratch.write("roles.json", R"({"roles": [)" + roles + "]}"), warnings);
        };
        choose(R"({"materials": ["clip"], "role": "drawn"}, {"objects": ["gh*"], "role": "marker"},
                  {"objects": ["fence"], "role": "collider"})");
        QCOMPARE(document.weightAt({1, 0, 1}), 255);
        saveProject(document.project(), document.scratch.path("a.daub"));
        const LevelPtr saved = imported(document.scratch.path("a.daub")).level;
        for (const LevelPtr& level : {saved, withRoleChoicesOf(*saved, source.project())}) {
            QCOMPARE(shownNames(*level).join(' '), "floor clip");
            QCOMPARE(colliderNames(*level).join(' '), "clip fence floor");
        }
        exportProject(document.project(), document.scratch.path("a.glb"));
        QVERIFY(!readFile(document.scratch.path("a.glb")).contains("DAUB_"));

        choose(R"({"objects": ["*"], "role": "auto"})");
        QCOMPARE(shownNames(document.level()).join(' '), "floor ghost fence");
        VERIFY_CONTAINS(errorOf([&] { choose(R"({"objects": ["gone"], "role": "drawn"})"); }), "roles[0].objects[0]");
    }

    void anInvisibleOrLeftOutNodeTakesItsChildrenAlong()
    {
        TestLevel level;
        for (const char* parent : {"invisible", "a-noimp", "a-colonly"}) {
            const int child = level.name(level.add(floorOf(1, 1)), QString("under ") + parent + " node");
            level.asset.json["scenes"][0]["nodes"].back() =
                level.asset.add("nodes", {{"name", parent}, {"children", {child}}});
        }
        level.asset.json["nodes"][1]["extensions"]["KHR_node_visibility"]["visible"] = false;
        QCOMPARE(shownNames(*level.project().level), {"under a-colonly node"});
    }

    void aFileOfNothingButHelpersShows()
    {
        TestLevel level;
        level.name(level.add(floorOf(1, 1)), "Level-colonly");
        QCOMPARE(shownNames(*level.project().level), {"Level-colonly"});
    }

    void aHullNeitherTakesPaintNorShieldsUntilItIsShown()
    {
        TestLevel level;
        level.add(floorOf(4, 4));
        level.name(level.add(floorOf(4, 4), moved({0, 0.1, 0})), "UCX_Floor");
        Scripted document(level.project());
        document.run(R"({"stroke": "white", "points": [[1, 0.3, 1]]}, {"decal": "sign.png", "at": [3, 0.3, 3]},
                        {"scope": {"cut": 5}}, {"fill": "white", "at": [1, 0.3, 1], "extent": "material", "opacity": 0.2})");
        QCOMPARE(document.paint().canvases.size(), 1U);
        QCOMPARE(document.weightAt({1, 0, 1}), 255);
        QCOMPARE(document.decalAt({2.7, 0, 2.7}), red);
        saveProject(document.project(), document.scratch.path("a.daub"));
        QVERIFY(samePixels(imported(document.scratch.path("a.daub")).paint, document.paint()));

        document.run(R"({"scope": {"show": ["UCX_Floor"]}}, {"stroke": "white", "points": [[1, 0.3, 3]]})");
        QCOMPARE(document.weightAt({1, 0.1, 3}), 255);
    }

    void aHullThatComesWithAReimportGetsNoPaint()
    {
        Scripted document(projectOf({floorOf(4, 4)}));
        document.run(R"({"stroke": "white", "points": [[1, 0, 1]]}, {"decal": "sign.png", "at": [3, 0, 3]})");
        TestLevel level;
        level.add(subdivided(floorOf(5, 4)));
        level.name(level.add(floorOf(6, 4), moved({0, 0.01, 0})), "UCX_Floor");
        Project after = level.project();
        after = reimported(document.project(), after);
        QCOMPARE(after.paint.canvases.size(), 1U);
        QCOMPARE(decalColorAt(after, {2.7, 0, 2.7}), red);
    }

    void aHullThatMovesOntoADecalGetsNoPaint()
    {
        const auto withHullAt = [](glm::dvec3 place) {
            TestLevel level;
            level.add(floorOf(4, 4));
            level.name(level.add(floorOf(4, 4), moved(place)), "UCX_Floor");
            return level.project();
        };
        Scripted document(withHullAt({20, 0, 0}));
        document.run(R"({"decal": "sign.png", "at": [3, 0, 3]})");
        QCOMPARE(carryPaint(document.project(), withHullAt({0, 0.01, 0}).level).paint.canvases.size(), 1U);
    }

    void aNewLevelOfDetailGetsThePaintOfItsObject()
    {
        TestLevel rock = rockWithLods();
        rock.asset.json["nodes"][1].erase("mesh");
        Scripted document(rock.project());
        document.run(R"({"fill": "white", "at": [1, 0, 1], "extent": "object"},
                        {"stroke": "white", "points": [[3, 0, 3]], "radius": 0.3, "erase": true})");
        const Project after = reimported(document.project(), rockWithLods().project());
        const LayerId layer = after.paint.layers[0].id;
        QCOMPARE(weightAt(after, layer, {1, 0.2, 1}), 255);
        QCOMPARE(weightAt(after, layer, {3, 0.2, 2.6}), 255);
        QCOMPARE(weightAt(after, layer, {3, 0.2, 3}), 0);
    }

    void hintsAndMalformedOrInvisibleExtensionsDoNotConfuseLevelsOfDetail()
    {
        TestLevel level;
        for (const char* name : {"A_LOD0-col", "A_LOD1", "odd", "fine", "coarse"})
            level.name(level.add(floorOf(1, 1)), name);
        level.asset.json["scenes"][0]["nodes"].erase(4);
        level.asset.json["nodes"][2]["extensions"] = {{"MSFT_lod", {{"ids", {9, "x"}}}}, {"KHR_node_visibility", 3}};
        level.asset.json["nodes"][3]["extensions"] = {{"MSFT_lod", {{"ids", {4}}}},
                                                      {"KHR_node_visibility", {{"visible", false}}}};
        QCOMPARE(shownNames(*level.project().level).join(' '), "A_LOD0-col odd");
    }

    void levelsOfDetailShowOneAtATime()
    {
        TestLevel level;
        for (const char* name : {"A_LOD1", "A_LOD0", "A_LOD0.001", "A_LOD1.001", "B", "B_lod2", "Alone_LOD1", "C_LOD0"})
            level.name(level.add(floorOf(1, 1)), name);
        level.name(level.add(floorOf(1, 1), moved({3, 0, 0})), "C_LOD1"); // It stands beside the other.
        const int fine = level.name(level.add(floorOf(1, 1)), "fine");
        const int coarse = level.name(level.add(floorOf(1, 1)), "coarse");
        level.asset.json["scenes"][0]["nodes"].erase(std::size_t(coarse));
        level.asset.json["nodes"][fine]["extensions"]["MSFT_lod"]["ids"] = {coarse};
        const LevelPtr built = level.project().level;
        QCOMPARE(shownNames(*built).join(' '), "A_LOD0 A_LOD0.001 B Alone_LOD1 C_LOD0 C_LOD1 fine");
        QCOMPARE(built->lodCount(), 2);
        QVERIFY(Visibility{.lod = built->lod(1)}.shows(*built->findSurface(coarse, 0)));
    }

    void allLevelsOfDetailTakeThePaint_data()
    {
        QTest::addColumn<int>("shown");
        QTest::newRow("fine") << 0;
        QTest::newRow("coarse") << 1;
    }

    /// The brush and the decal are too small to reach from one level to the other.
    void allLevelsOfDetailTakeThePaint()
    {
        QFETCH(const int, shown);
        Scripted document(rockWithLods().project());
        document.run(R"({"scope": {"lod": )" + QByteArray::number(shown) + R"(}},
                        {"stroke": "white", "points": [[0.5, 0.1, 1], [1.5, 0.1, 1]], "radius": 0.05},
                        {"decal": "sign.png", "at": [1, 0.1, 3], "width": 0.2}, {"fill": "white", "at": [3, 0.1, 3]})");
        for (const double height : {0.0, 0.2}) {
            QCOMPARE(document.weightAt({1, height, 1.04}), 255);
            QCOMPARE(document.weightAt({1, height, 1.06}), 0);
            QCOMPARE(document.decalAt({0.95, height, 2.95}), red);
            QCOMPARE(document.weightAt({3.9, height, 0.1}), 255);
        }
        document.run(R"({"editDecal": [1, 0, 3], "delete": true})");
        QCOMPARE(document.decalAt({0.95, 0.2, 2.95}).a, 0);
    }

    void lockingOneLevelOfDetailLocksAll()
    {
        Scripted document(rockWithLods().project());
        document.run(R"({"scope": {"lock": ["Rock_LOD0"]}}, {"stroke": "white", "points": [[1, 0, 1]]})");
        QVERIFY(document.paint().canvases.empty());
    }
};

DAUB_TEST(HelpersAndLodsTest)

} // namespace

} // namespace daub

#include "helpers_and_lods_test.moc"
