#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "core/files/export_project.h"
#include "core/gltf/accessor.h"
#include "tests/support/scripted.h"

namespace daub {

namespace {

constexpr const char* gpuInstancing = "EXT_mesh_gpu_instancing";

/// Five floors of 1 m in a row, which start at x = 0, 2, 4, 6 and 8, as a project that has been saved.
Project instancedFloors(const Scratch& scratch)
{
    TestLevel level;
    const int node = level.add(floorOf(1, 1));
    const std::vector<glm::vec3> places{{0, 0, 0}, {2, 0, 0}, {4, 0, 0}, {6, 0, 0}, {8, 0, 0}};
    const int accessor =
        level.asset.add("accessors", writeAttribute(level.asset, "TRANSLATION", Elements::from(places)));
    level.asset.json["nodes"][node]["extensions"][gpuInstancing]["attributes"]["TRANSLATION"] = accessor;
    level.asset.useExtension(gpuInstancing);
    saveProject(imported(scratch.write("level.glb", toGlb(level.asset).join())), scratch.path("level.daub"));
    return imported(scratch.path("level.daub"));
}

/// For each node of a .glb that has a mesh, how many copies of it one call draws.
QList<int> copiesPerDrawCall(const QString& path)
{
    const Json json = parseJson(splitGlb(readFile(path)).json);
    QList<int> copies;
    for (const JsonField& node : JsonField(json)["nodes"].items()) {
        const JsonField places = node["extensions"][gpuInstancing]["attributes"]["TRANSLATION"];
        if (node["mesh"])
            copies << (places ? int(JsonField(json)["accessors"].element(places)["count"].integer(1, 1000)) : 1);
    }
    return copies;
}

class InstancingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void unpaintedInstancesStayOneDrawCall()
    {
        const Scratch scratch;
        const QString path = scratch.path("out.glb");
        exportProject(instancedFloors(scratch), path);
        QCOMPARE(copiesPerDrawCall(path), {5});
        const Json json = parseJson(splitGlb(readFile(path)).json);
        QVERIFY(json["extensionsUsed"] == Json::array({gpuInstancing}) && json["nodes"].size() == 1);
        QVERIFY(!readFile(path).contains("DAUB_"));
    }

    void onlyThePaintedInstanceIsDrawnByItself()
    {
        const Scratch scratch;
        Scripted document(instancedFloors(scratch));
        document.run(R"({"fill": "white", "at": [2.5, 0, 0.5]})");
        const QString path = scratch.path("out.glb");
        exportProject(document.project(), path);
        QCOMPARE(copiesPerDrawCall(path), (QList{4, 1}));
        const LevelPtr result = imported(path).level;
        QCOMPARE(result->triangleCount(), 10U);
        for (const double x : {0.5, 2.5, 4.5, 6.5, 8.5}) {
            const SurfacePoint point = result->rays().pick({{x, 1, 0.4}, {0, -1, 0}}).value();
            const Material& material = result->material(point.triangle.surface);
            QCOMPARE(material.baseColor.r > 0, x == 2.5);
        }
    }

    void godotGetsPlainNodes()
    {
        const Scratch scratch;
        exportProject(instancedFloors(scratch), scratch.path("out.glb"),
                      {.mode = ExportMode::Include, .engines = {Engine::Godot}});
        QCOMPARE(copiesPerDrawCall(scratch.path("out.glb")), (QList{1, 1, 1, 1, 1}));
    }

    void theKhronosSampleStaysOneDrawCall()
    {
        REQUIRE_SHARED_DATA();
        const Scratch scratch;
        exportProject(openShared("gpu_instancing/simple-instancing.glb"), scratch.path("out.glb"));
        QCOMPARE(copiesPerDrawCall(scratch.path("out.glb")), {125});
    }
};

DAUB_TEST(InstancingTest)

} // namespace

} // namespace daub

#include "instancing_test.moc"
