#include "core/base/io/files.h"
#include "core/files/export_project.h"
#include "core/files/open_project.h"
#include "core/gltf/builder.h"
#include "core/level/name_hints.h"
#include "tests/support/scripted.h"

namespace daub {

namespace {

class MeaningTest : public QObject {
    Q_OBJECT

    /// Fills the level's first object, exports it, and returns the JSON.
    Json exported(const TestLevel& level, const ExportOptions& options, double opacity = 1)
    {
        Scripted document(level.project());
        document.run(
            QString(R"({"fill": "white", "at": [0, 0, 0], "extent": "object", "opacity": %1})").arg(opacity).toUtf8());
        m_notes = exportProject(document.project(), m_scratch.path("map.glb"), options).notes.join(' ');
        return parseJson(splitGlb(readFile(m_scratch.path("map.glb"))).json);
    }

    static QStringList pointersIn(const Json& json)
    {
        QStringList pointers;
        for (const Json& channel : json.at("animations").at(0).at("channels"))
            pointers << QString::fromStdString(channel["target"]["extensions"]["KHR_animation_pointer"]["pointer"]);
        return pointers;
    }

    Scratch m_scratch;
    QString m_notes;

private Q_SLOTS:
    void aGodotHintStaysLast()
    {
        QCOMPARE(partName("Level_convcol.001", "_part2"), "Level_part2_convcol.001");
        QCOMPARE(partName("Crate-rigid", "_part2"), "Crate-rigid_part2");
        QCOMPARE(copyName("Leaf-ALPHA", "_f1"), "Leaf_f1-ALPHA");
        QCOMPARE(copyName("Alphabet", "_f1"), "Alphabet_f1");

        Mesh tiles;
        for (std::uint32_t tile = 0; tile < 300; ++tile) {
            const glm::vec3 corner(float(tile) / 10, 0, 0);
            tiles.positions.insert(tiles.positions.end(),
                                   {corner, corner + glm::vec3(0, 0, 0.05), corner + glm::vec3(0.05, 0, 0)});
            tiles.indices.insert(tiles.indices.end(), {3 * tile, 3 * tile + 1, 3 * tile + 2});
        }
        TestLevel level;
        level.asset.json["materials"][0]["name"] = "Stone-vcol";
        level.name(level.add(tiles), "Level-col");
        QVERIFY(exported(level, {.atlas = true}, 0.5)["materials"][1]["name"] == "Stone_atlas0-vcol");
        QVERIFY(exported(level, {.atlas = true})["materials"][1]["name"] == "Stone_layer1-vcol");
        const Json json = exported(level, {.mode = ExportMode::Include, .atlas = false});
        QVERIFY(json["nodes"][1]["name"] == "Level_part2-col");
        QVERIFY(json["materials"][300]["name"] == "Stone_f299-vcol");
        QCOMPARE(imported(m_scratch.path("map.glb")).level->materials().size(), 1U);
    }

    void helpersExportUntouched()
    {
        TestLevel level;
        level.add(floorOf(1, 1));
        level.name(level.add(floorOf(1, 1)), "UCX_Floor");
        const Json json = exported(level, {});
        QVERIFY(json["nodes"][1] == level.asset.json["nodes"][1]);
        QVERIFY(json["meshes"][1] == level.asset.json["meshes"][1]);
    }

    void animationPointersFollowOrAreReported()
    {
        TestLevel level;
        level.add(floorOf(1, 1));
        for (const char* pointer : {"/materials/0/emissiveFactor", "/materials/0/pbrMetallicRoughness/baseColorFactor"})
            level.asset.json["animations"][0]["channels"]
                .emplace_back()["target"]["extensions"]["KHR_animation_pointer"]["pointer"] = pointer;
        const QStringList own = pointersIn(level.asset.json);

        QCOMPARE(pointersIn(exported(level, {})), own + QStringList("/materials/1/emissiveFactor"));
        VERIFY_CONTAINS(m_notes, "animation of the material \"black\" stops");
        QCOMPARE(pointersIn(exported(level, {.mode = ExportMode::Include})),
                 own + QStringList(own).replaceInStrings("/0/", "/1/"));
        QCOMPARE(m_notes, "");
        QCOMPARE(pointersIn(imported(m_scratch.path("map.glb")).level->asset().json), own);
    }

    void variantsAndRareRequirementsAreReported()
    {
        TestLevel level;
        level.add(floorOf(1, 1));
        level.asset.json["extensionsRequired"] = {"KHR_texture_transform"};
        exported(level, {});
        QCOMPARE(m_notes, "");
        level.asset.json["extensionsRequired"].push_back("EXT_texture_webp");
        level.asset.json["meshes"][0]["primitives"][0]["extensions"]["KHR_materials_variants"]["mappings"][0] = {
            {"material", 0}, {"variants", {0}}};
        exported(level, {});
        VERIFY_CONTAINS(m_notes, "requires the glTF extension EXT_texture_webp");
        VERIFY_CONTAINS(m_notes, "variants do not change the painted faces of \"node0\"");
    }

    void aPoiBuilderRecordGoesOnlyOnTheMaterialThatIsNamedForIt()
    {
        const auto record = [](int face, const char* mask) {
            return Json{
                {"version", 1}, {"face", face}, {"layers", Json::array({{{"mask", mask}, {"roughness", 0.5}}})}};
        };
        m_scratch.write("a.png", textureOf(1, {{100, 0, 0, 255}})->bytes);
        m_scratch.write("b.png", textureOf(1, {{200, 0, 0, 255}})->bytes);
        Mesh floor = floorOf(1, 1);
        floor.uvSets.resize(3, floor.uvSets[0]);
        TestLevel level;
        // The last is what Godot makes of a second "Splat_4".
        for (double x = 0; const char* name : {"base", "Splat_4", "Splat_11", "Splat_42"}) {
            Json material = plainMaterial(name, {0, 0, 0, 1}, 1);
            material["extras"]["poi_splat"] = {record(11, "b.png"), record(4, "a.png")};
            level.add(floor, moved({std::exchange(x, x + 2), 0, 0}), level.asset.add("materials", material));
        }
        const QString path = m_scratch.write("pb.glb", toGlb(level.asset).join());
        Warnings warnings;
        const Project project = openProject(path, {}, warnings);
        QCOMPARE(warnings, Warnings());
        const Layer& layer = project.paint.layers.at(0);
        for (double x = 0.5; const int weight : {0, 100, 200, 100})
            QCOMPARE(weightAt(project, layer.id, {std::exchange(x, x + 2), 0, 0.5}), weight);
        QCOMPARE(layer.softness, 0);
        QCOMPARE(openProject(path, {.softensEdges = true}, warnings).paint.layers.at(0).softness, 0.48);
    }
};

DAUB_TEST(MeaningTest)

} // namespace

} // namespace daub

#include "meaning_test.moc"
