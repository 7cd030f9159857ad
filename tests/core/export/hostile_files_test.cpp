// What the fuzzers have found, each cut down to the one value that mattered, and other faults of the same kinds.

#include "core/files/export_project.h"
#include "core/files/open_project.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

class HostileFilesTest : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("cause"); // Empty if the file can be used all the same.
    }

    static void addRow(const char* pointer, const char* value, const char* cause)
    {
        QTest::newRow(pointer) << QByteArray(value) << cause;
    }

    static void damage(Json& json)
    {
        QFETCH(const QByteArray, value);
        json[Json::json_pointer(QTest::currentDataTag())] = parseJson(value);
    }

    static void expectOutcome(const std::function<void()>& work)
    {
        QFETCH(const QString, cause);
        const QString error = errorOf(work);
        QCOMPARE(error.isEmpty() ? QString() : error.contains(cause) && !cause.isEmpty() ? cause : error, cause);
    }

    Scratch m_scratch;

private Q_SLOTS:
    void aLevelIsPaintedAndBakedOrRefusedByPlace_data()
    {
        addColumns();
        addRow("/materials/0/pbrMetallicRoughness/baseColorTexture", "7", "");
        addRow("/nodes/1", R"({"mesh": 1e12})", "nodes[1].mesh is");
        addRow("/nodes/1/mesh", R"("a")", "nodes[1].mesh must be a number");
        addRow("/samplers", "true", "samplers must be a list");
        addRow("/scenes/1", R"({"nodes": ["a", 0]})", "");
    }

    void aLevelIsPaintedAndBakedOrRefusedByPlace()
    {
        TestLevel level;
        level.add(floorOf(1, 1));
        damage(level.asset.json);
        const QString path = m_scratch.write("level.glb", toGlb(level.asset).join());
        expectOutcome([&] {
            Warnings warnings;
            Document document(openProject(path, {{2}}, warnings));
            fillAt(document, addLayerTo(document), {1, 0, 1});
            exportProject(document.project(), m_scratch.path("baked.glb"), perFace);
            QCOMPARE(texelAt(*imported(m_scratch.path("baked.glb")).level, {1, 0, 1}), white);
        });
    }

    void aProjectIsExportedOrRefusedByPlace_data()
    {
        addColumns();
        addRow("/textures/1/part", R"("textures/0")", "textures[1].part is used twice");
        addRow("/canvases/0", R"({"node": 0, "primitive": 0, "triangles": [0, 1], "size": [4194304, 4194304],
                                  "texelX": [2e6, 0, 0, 0], "texelY": [0, 0, 2e6, 0]})",
               "a decal would cover more than the limit");
        addRow("/canvases/0/texelX/0", "97", "");
        addRow("/canvases/1/texelY", "[0, 0, 1e25, -1e25]", "");
    }

    void aProjectIsExportedOrRefusedByPlace()
    {
        std::vector<ZipEntry> parts = releasedProjectParts();
        Json json = parseJson(parts[0].bytes);
        damage(json);
        parts[0].bytes = dumpJson(json);
        expectOutcome([&] {
            Project project = imported(m_scratch.write("project.daub", packZip(parts)));
            project.paint.settings.maxImageSide = 64;
            for (const ExportMode mode : {ExportMode::Bake, ExportMode::Include})
                exportProject(project, m_scratch.path("map.glb"), {.mode = mode, .atlas = false});
        });
    }
};

DAUB_TEST(HostileFilesTest)

} // namespace

} // namespace daub

#include "hostile_files_test.moc"
