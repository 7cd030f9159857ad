#include "core/base/io/files.h"
#include "core/sample/shapes.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The figures are those published with the files.
    void realLevelsHaveTheirTrianglesAndSize_data()
    {
        QTest::addColumn<int>("triangles");
        QTest::addColumn<QList<double>>("size");
        const auto row = [](const char* file, int triangles, const QList<double>& size) {
            QTest::newRow(file) << triangles << size;
        };
        row("zdm2/zdm2.glb", 58772, {77.2, 36, 59.6});
        row("truck_town/town_model.gltf", 30477, {2050, 22.4, 2050});
        row("living_room/living_room.glb", 5088, {10, 5.5, 14.5});
        row("nav_level/level_mesh.obj", 138, {9.75, 4.01, 8.4});
        row("bridges/bridges.glb", 7158, {28, 4.69, 14});
        row("tower/tower-big.glb", 11316, {6, 16.4, 6});
        row("house/house.glb", 10497, {0.503, 0.187, 0.504});
        row("vr_gallery/vr-gallery.glb", 1930, {10.1, 5.05, 10.1});
        row("terrain/terrain.glb", 3868, {16.7, 10.1, 16.7});
        row("portal/portal.glb", 2890, {322, 383, 94.1});
        row("draco_chess/chess-board.glb", 178848, {337, 43.6, 273});
        row("gas_station/meshes/gas_station.dae", 4940, {20.6, 8.98, 30});
        row("kaykit/wall_doorway.glb", 1068, {4, 4, 1});
        row("kaykit/stairs_walled.fbx", 790, {5, 4, 4});
        row("kaykit/wall_arched.obj", 724, {4, 4, 1});
        row("tree/scene.gltf", 778, {1750, 2470, 1800});
        row("fox/Fox.glb", 576, {25.2, 79, 155});
        row("camera_light/geometry-camera-light.glb", 14, {14.2, 14.2, 2.04});
        row("gpu_instancing/simple-instancing.glb", 1500, {14.4, 14.4, 14.4});
        row("texture_transform/TextureTransformTest.gltf", 24, {3.2, 2.19, 0.01});
        row("primitive_modes/Mesh_PrimitiveMode_04.gltf", 2, {1, 1, 0});
        row("primitive_modes/Mesh_PrimitiveMode_12.gltf", 2, {1, 1, 0});
        row("ktx2_balloon/CesiumBalloonKTX2.glb", 13224, {14.5, 18.5, 14.5});
        row("sparse/SimpleSparseAccessor.gltf", 12, {6, 4, 0});
    }

    void realLevelsHaveTheirTrianglesAndSize()
    {
        REQUIRE_SHARED_DATA();
        QFETCH(const QList<double>, size);
        const LevelPtr level = openShared(QTest::currentDataTag()).level;
        QTEST(int(level->triangleCount()), "triangles");
        for (int axis = 0; axis < 3; ++axis)
            COMPARE_NEAR(level->bounds().size()[axis], size[axis], size[axis] * 0.005 + 1e-4);
    }

    void texturesAreFoundAndDecoded()
    {
        REQUIRE_SHARED_DATA();
        for (const char* file : {"truck_town/town_model.gltf", "kaykit/stairs_walled.fbx", "kaykit/wall_arched.obj"}) {
            Warnings warnings;
            const LevelPtr level = importLevel(sharedPath("levels/") + file, {}, warnings);
            QCOMPARE(warnings, Warnings());
            QVERIFY(std::ranges::any_of(level->materials(),
                                        [](const Material& material) { return material.map(MapRole::BaseColor); }));
        }
    }

    void aColladaObjectGoesByItsNameAndNotItsId()
    {
        REQUIRE_SHARED_DATA();
        QCOMPARE(openShared("gas_station/meshes/gas_station.dae").level->surfaces().front().name, "Box014");
    }

    void anUndecodableTextureIsAWarning()
    {
        REQUIRE_SHARED_DATA();
        Warnings warnings;
        importLevel(sharedPath("levels/ktx2_balloon/CesiumBalloonKTX2.glb"), {}, warnings);
        VERIFY_CONTAINS(warnings.join(' '), "KTX2");
    }

    void aMissingTextureIsAWarningThatNamesIt()
    {
        const Scratch scratch;
        scratch.write("a.mtl", "newmtl m\nmap_Kd gone.png\n");
        Warnings warnings;
        const QString path =
            scratch.write("a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        QCOMPARE(importLevel(path, {}, warnings)->triangleCount(), 1U);
        VERIFY_CONTAINS(warnings.join(' '), "gone.png");
    }

    void aSkinnedMeshHasNoFaces()
    {
        REQUIRE_SHARED_DATA();
        const LevelPtr level = openShared("fox/Fox.glb").level;
        QCOMPARE(level->surfaces().at(0).deformation, Deformation::Skin);
        QVERIFY(level->faces().empty());
    }

    void sparseIndicesNeedNoBufferView()
    {
        TestLevel level;
        level.add(floorOf(1, 1));
        Json accessor = Json::parse(R"({"type": "SCALAR", "count": 3, "componentType": 5121,
            "sparse": {"count": 2, "indices": {"componentType": 5121}}})");
        accessor["sparse"]["indices"]["bufferView"] = level.asset.addView("\1\2");
        accessor["sparse"]["values"]["bufferView"] = level.asset.addView("\2\3");
        const int indices = level.asset.add("accessors", accessor);
        level.asset.json["meshes"][0]["primitives"][0]["indices"] = indices;
        QCOMPARE(level.project().level->surfaces()[0].mesh->indices, (std::vector<std::uint32_t>{0, 2, 3}));
    }

    void scaleAndUpAxisAreCorrected()
    {
        const Scratch scratch;
        const QString path =
            scratch.write("Stück 1.STL", "solid s\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 100 0 "
                                         "0\nvertex 0 200 300\nendloop\nendfacet\nendsolid s\n");
        Warnings warnings;
        const Box3 bounds = importLevel(path, {{0.01, UpAxis::Z}}, warnings)->bounds();
        QVERIFY(glm::distance(bounds.min, {0, 0, -2}) < 1e-6);
        QVERIFY(glm::distance(bounds.max, {1, 3, 0}) < 1e-6);
    }

    void aBadFileIsNamedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto damaged = [](const char* pointer, const Json& value) {
            TestLevel level;
            level.add(floorOf(1, 1));
            level.asset.json[Json::json_pointer(pointer)] = value;
            return toGlb(level.asset).join();
        };
        QTest::newRow("empty.glb") << QByteArray() << "empty";
        QTest::newRow("text.glb") << QByteArray("hello there") << "not a .glb";
        QTest::newRow("cut.glb") << damaged("/scene", 0).chopped(40) << "truncated";
        QTest::newRow("syntax.gltf") << QByteArray("{\"asset\": ") << "line 1";
        QTest::newRow("count.glb") << damaged("/accessors/0/count", 1000000) << "accessors[0]";
        QTest::newRow("cycle.glb") << damaged("/nodes/0/children", Json::array({0})) << "nodes[0]";
        QTest::newRow("mesh.glb") << damaged("/nodes/0/mesh", 7) << "nodes[0].mesh";
        QTest::newRow("level.max") << QByteArray("3ds Max") << "not supported";
    }

    void aBadFileIsNamedWithItsCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const Scratch scratch;
        const QString path = scratch.write(QTest::currentDataTag(), bytes);
        const QString message = errorOf([&] { imported(path); });
        QCOMPARE(message.count(QDir::toNativeSeparators(path)), 1);
        VERIFY_CONTAINS(message.mid(path.size()), cause);
    }

    void aCubeHasSixFacesThoughItsVerticesAreSplit()
    {
        Mesh cube;
        addBox(cube, {{0, 0, 0}, {1, 2, 3}});
        QCOMPARE(projectOf({cube}).level->faces().size(), 6U);
    }

    void aWallWithDoorwaysIsOneFace()
    {
        Mesh wall;
        addWall(wall, {8, 4, 1}, {{2, 1, 2}, {6, 1, 2}});
        const LevelPtr level = projectOf({wall}).level;
        QVERIFY(faceAt(*level, {0.2, 0.2, 0}) == faceAt(*level, {7.8, 0.2, 0}));
    }

    void aRoundPillarIsCutWhereItTurnsAway()
    {
        Mesh pillar;
        addLathe(pillar, {{1, 0}, {1, 3}}, 72);
        const std::size_t faces = projectOf({pillar}).level->faces().size();
        QVERIFY(faces >= 360 / 65 && faces <= 360 / 30);
    }
};

DAUB_TEST(ImportTest)

} // namespace

} // namespace daub

#include "import_test.moc"
