#include "core/base/io/files.h"
#include "core/collision/voxels/voxel_file.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <QStringEncoder>

namespace daub {

namespace {

/// Text files as people save them, under the names that people give them, on a German system.
class SavedFilesTest : public QObject {
    Q_OBJECT

    /// In the way of the current row.
    QString save(const QString& name, const QByteArray& text) const
    {
        QFETCH(const int, encoding);
        QFETCH(const QString, newline);
        const QString lines = QString(text).replace('\n', newline);
        if (encoding < 0)
            return m_scratch.write(placed(name), lines.toUtf8());
        QStringEncoder encoder{QStringConverter::Encoding(encoding), QStringConverter::Flag::WriteBom};
        return m_scratch.write(placed(name), encoder(lines));
    }

    static QString placed(const QString& name) { return QString("%1 Café (2)/%2").arg(QTest::currentDataTag(), name); }

    Json run(const QStringList& words) const
    {
        const CliRun result(words + QStringList("--json"), "daub-cli", [this](QProcess& process) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("LOCPATH", m_scratch.path({}));
            environment.insert("LC_ALL", "de_DE.UTF-8");
            process.setProcessEnvironment(environment);
        });
        if (!result.errors.isEmpty())
            QTest::qFail(qPrintable(result.errors), __FILE__, __LINE__);
        return result.json();
    }

    static void addWays()
    {
        QTest::addColumn<int>("encoding"); // With a byte order mark; -1 is UTF-8 without.
        QTest::addColumn<QString>("newline");
        QTest::newRow("clean") << -1 << "\n";
        QTest::newRow("crlf") << -1 << "\r\n";
        QTest::newRow("notepad") << int(QStringConverter::Utf8) << "\r\n";
        QTest::newRow("powershell") << int(QStringConverter::Utf16LE) << "\r\n";
    }

    void expectPaintedFloor(const QString& level)
    {
        m_scratch.write(placed("Blüte.PNG"), textureOf(1, {green})->bytes);
        const QString script = save("Übung.JSON", R"({
            "layers": [{"name": "Möhre", "texture": "Blüte.PNG", "roughness": 0.25}],
            "actions": [{"stroke": "Möhre", "points": [[0.5, 0, 0.5]], "radius": 0.25}]
        })");
        const QString project = m_scratch.path(placed("Werk.DAUB"));
        const Json info = run({"paint", level, "--script", script, "--scale", "0.5", "-o", project});
        QVERIFY(info["bounds"] == Json::parse(R"({"min": [0, 0, 0], "max": [1.25, 0, 0.75]})"));
        QVERIFY(info["layers"] == Json::array({"Möhre"}));
        QCOMPARE(imported(project).paint.layers.at(0).roughness, 0.25);

        const QString glb = m_scratch.path(placed("Stück.GLB"));
        run({"export", project, "-o", glb, "--no-atlas"});
        const LevelPtr baked = imported(glb).level;
        QCOMPARE(baked->surfaces().at(0).name, "Fußboden");
        QCOMPARE(texelAt(*baked, {0.7, 0, 0.5}), green);
        QCOMPARE(texelAt(*baked, {0.8, 0, 0.5}), black);
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        // Where this tool is missing, Qt still follows the variable, and only the C library does not.
        QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", m_scratch.path("de_DE.UTF-8")});
    }

    void obj_data() { addWays(); }
    void obj()
    {
        save("Stoff.mtl", "newmtl Ruß\nKd 0.0 0.0 0.0\n");
        expectPaintedFloor(save("Étage.OBJ",
                                "mtllib Stoff.mtl\no Fußboden\nv 0 0 0\nv 0 0 1.5\nv 2.5 0 1.5\nv 2.5 0 0\n"
                                "usemtl Ruß\nf 1 2 3 4\n"));
    }

    void gltf_data() { addWays(); }
    void gltf()
    {
        TestLevel level;
        level.asset.json["nodes"][level.add(floorOf(2.5, 1.5))]["name"] = "Fußboden";
        m_scratch.write(placed("Maße 1.bin"), level.asset.binary);
        level.asset.json["buffers"] =
            Json::array({{{"uri", "Ma%C3%9Fe%201.bin"}, {"byteLength", level.asset.binary.size()}}});
        expectPaintedFloor(save("Étage.GLTF", dumpJson(level.asset.json, 2)));
    }

    void voxels_data() { addWays(); }
    void voxels()
    {
        const VoxelBytes bytes = encodeVoxels(floorWithBlock());
        m_scratch.write(placed("Höhle.VOXEL.BIN"), bytes.data);
        const Json answers =
            run({"voxel", "query", save("Höhle.VOXEL.JSON", bytes.header),
                 save("Fragen.json", "{\"rays\":\n[{\"origin\": [0.6, 1.75, 0.6], \"direction\": [0, -1, 0]}]}\n")});
        QVERIFY(answers["rays"][0]["distance"] == 1.25);
    }
};

DAUB_TEST(SavedFilesTest)

} // namespace

} // namespace daub

#include "saved_files_test.moc"
