#include "core/base/io/zip.h"
#include "core/collision/voxels/voxel_file.h"
#include "core/document/file/project_file.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/image_files.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <QRegularExpression>
#include <QtEndian>

#ifdef Q_OS_UNIX
#include <QFileInfo>

#include <sys/resource.h>
#endif

namespace daub {

namespace {

/// Doing what any of these files asks for would take many times as much.
void capMemoryAndTime([[maybe_unused]] QProcess& process)
{
// The sanitizers map terabytes, and run several times slower.
#if defined(Q_OS_UNIX) && !defined(DAUB_SANITIZE)
    process.setChildProcessModifier([] {
        const rlimit bytes{rlim_t(3) << 29, rlim_t(3) << 29};
        const rlimit seconds{20, 20};
        setrlimit(RLIMIT_DATA, &bytes);
        setrlimit(RLIMIT_CPU, &seconds);
    });
#endif
}

class LimitsTest : public QObject {
    Q_OBJECT

    static void expectRefusal(const QStringList& words, const QString& file, const QString& cause)
    {
        const CliRun run(words, "daub-cli", capMemoryAndTime);
        QCOMPARE(run.status, 1);
        QCOMPARE(run.errors.count('\n'), 1);
        VERIFY_CONTAINS(run.errors, QFileInfo(file).fileName());
        const QString ungrouped = QString(run.errors).remove(QRegularExpression("(?<=\\d)[,.](?=\\d{3})"));
        VERIFY_CONTAINS(ungrouped, cause);
    }

    void expectRefusalOf(const QString& name, const QByteArray& bytes, const QString& cause)
    {
        expectRefusal({"info", m_scratch.write(name, bytes)}, name, cause);
    }

    void expectRefusalOfScript(const QString& script, const QString& cause)
    {
        const QString level =
            m_scratch.write("field.glb", toGlb(projectOf({floorOf(1000, 1000)}).level->asset()).join());
        expectRefusal({"paint", level, "--script", script, "-o", m_scratch.path("out.daub")}, script, cause);
    }

    /// A level of `copies` of one quad, whose accessor at `attribute` is `count` zeros.
    static QByteArray zeros(const char* attribute, int count, int copies)
    {
        TestLevel level;
        level.add(floorOf(1, 1));
        Json& accessor =
            level.asset
                .json["accessors"]
                     [level.asset.json["meshes"][0]["primitives"][0].at(Json::json_pointer(attribute)).get<int>()];
        accessor.erase("bufferView");
        accessor["count"] = count;
        for (int copy = 1; copy < copies; ++copy)
            level.asset.json["scenes"][0]["nodes"].push_back(level.asset.add("nodes", {{"mesh", 0}}));
        return toGlb(level.asset).join();
    }

    /// A project whose directory says that each of its `parts` unpacks to `bytes`.
    static QByteArray boastingZip(int parts, quint32 bytes)
    {
        std::vector<ZipEntry> entries{{"project.json", "{}"}};
        while (std::ssize(entries) < parts)
            entries.push_back({QString::number(entries.size()), "x"});
        QByteArray zip = packZip(entries);
        constexpr qsizetype sizeOffset = 24;
        for (qsizetype entry = zip.indexOf("PK\1\2"); entry >= 0; entry = zip.indexOf("PK\1\2", entry + 1))
            qToLittleEndian(bytes, zip.data() + entry + sizeOffset);
        return zip;
    }

    Scratch m_scratch;

private Q_SLOTS:
    void imagesThatAreTooLargeTogether()
    {
        const QByteArray vast = ddsFile("DXT1", glm::ivec2(16384), {});
        std::vector<ZipEntry> parts = releasedProjectParts();
        Json root = parseJson(parts[0].bytes);
        TestLevel level;
        level.add(floorOf(1, 1));
        const int view = level.asset.add(
            "bufferViews", {{"buffer", 0}, {"byteOffset", level.asset.binary.size()}, {"byteLength", vast.size()}});
        level.asset.binary += vast;
        for (int copy = 0; copy < 17; ++copy) {
            parts.push_back({QString("vast%1").arg(copy), vast});
            root["textures"].push_back({{"name", "vast"}, {"part", parts.back().name.toStdString()}});
            level.asset.add("images", {{"bufferView", view}, {"mimeType", "image/png"}});
        }
        parts[0].bytes = dumpJson(root);
        expectRefusalOf("images.daub", packZip(parts), "4294967296 pixels");
        parts = releasedProjectParts();
        std::ranges::find(parts, "level.glb", &ZipEntry::name)->bytes = toGlb(level.asset).join();
        expectRefusalOf("level.daub", packZip(parts), "4294967296 pixels");
    }

    void geometry()
    {
        expectRefusalOf("triangles.glb", zeros("/indices", 30'000'000, 1000), "limit of 30000000 triangles");
        expectRefusalOf("vertices.glb", zeros("/attributes/POSITION", 10'000'000, 1000), "limit of 300000000 vertices");
        expectRefusalOf("zeros.glb", zeros("/attributes/POSITION", 100'000'000, 1), "must be from 0 to 10000000");
    }

    void overlappingViews()
    {
        TestLevel level;
        level.add(floorOf(1, 1));
        const Json view = level.asset.json["bufferViews"][level.asset.addView(QByteArray(1 << 20, '\0'))];
        for (int copy = 0; copy < 5000; ++copy)
            level.asset.add("bufferViews", view);
        expectRefusalOf("views.glb", toGlb(level.asset).join(), "that a .glb can hold");
    }

    void imageSize()
    {
        m_scratch.write("vast.pgm", "P5 30000 30000 255\n");
        m_scratch.write("vast.tga", QByteArray::fromHex("00000a000000000000000000307530752000"));
        const QString script = R"({"layers": [{"name": "a", "texture": "%1"}]})";
        for (const char* name : {"vast.pgm", "vast.tga"})
            expectRefusalOfScript(m_scratch.write("image.json", script.arg(name).toUtf8()),
                                  "30000 × 30000 pixels, and the limit is 16384");
    }

    void jsonNesting()
    {
        QCOMPARE(parseJson(QByteArray(200, '[') + "\"[\\\"[\\\\\"" + QByteArray(200, ']')).size(), 1U);
        expectRefusalOf("deep.gltf", QByteArray(201, '[') + QByteArray(201, ']'), "limit of 200 levels");
    }

    // AddressSanitizer's realloc always copies, so QTextStream would take minutes over this much text.
#ifndef DAUB_SANITIZE
    void vastJson()
    {
        expectRefusalOf("deep.gltf", QByteArray(50'000'000, '['), "limit of 200 levels");
        expectRefusalOf("long.gltf", '[' + QByteArray("0,").repeated(100'000'000) + "0]", "limit of 100000000 values");
    }
#endif

    void aProjectOfEndlessChunksOfTiles()
    {
        std::vector<ZipEntry> parts = releasedProjectParts();
        Json json = parseJson(parts[0].bytes);
        json.update({{"version", 2}, {"tileParts", 0}});
        json["canvases"][0]["masks"][0] = {{"layer", 7}, {"background", {0}}, {"chunks", 3'000'000}};
        parts[0].bytes = dumpJson(json);
        expectRefusalOf("runs.daub", packZip(parts), "limit of 134217728 tiles");
    }

    void zipExpansion()
    {
        expectRefusalOf("bomb.daub", boastingZip(3, 0xF0000000), "unpacks to more than the limit of 8.0 GiB");
        expectRefusalOf("liar.daub", boastingZip(1, 0xF0000000), "\"project.json\" is damaged");
    }

    void voxelGrid()
    {
        const VoxelBytes bytes = encodeVoxels(floorWithBlock());
        Json header = parseJson(bytes.header);
        header["voxelResolution"] = 1e-6;
        m_scratch.write("fine.voxel.bin", bytes.data);
        expectRefusalOf("fine.voxel.json", dumpJson(header), "from 0 to 1048576 voxels");

        const QString level = m_scratch.write("yard.glb", toGlb(projectOf({floorOf(900, 900)}).level->asset()).join());
        expectRefusal({"voxel", "build", level, "--voxel-size", "0.001", "-o", m_scratch.path("v.voxel.json")}, level,
                      "try a voxel size of");
    }

    void scripts()
    {
        const QString large = m_scratch.write("large.json", "{}");
        QVERIFY(QFile::resize(large, (64 << 20) + 1));
        expectRefusalOfScript(large, "limit of 64.0 MiB");
        expectRefusalOfScript(m_scratch.write("long.json", R"({"layers": [{"name": "a"}], "actions":
            [{"stroke": "a", "radius": 0.002, "points": [[0, 0, 0], [999, 0, 999]]}]})"),
                              "points[1] is further than the limit of 100000 brush radii");
    }

    void pages()
    {
        Project project = projectOf({floorOf(16000, 16000)});
        project.paint.settings = {256, 4, 64};
        Document document(project);
        fillAt(document, addLayerTo(document), {1, 0, 1});
        saveProject(document.project(), m_scratch.path("plain.daub"));
        expectRefusal({"export", m_scratch.path("plain.daub"), "-o", m_scratch.path("plain.glb"), "--no-atlas"},
                      "plain.glb", "limit of 1000000 pages");
    }
};

DAUB_TEST(LimitsTest)

} // namespace

} // namespace daub

#include "limits_test.moc"
