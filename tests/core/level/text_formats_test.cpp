#include "core/base/io/files.h"
#include "core/level/import/level_file.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/scripted.h"

#include <QDataStream>
#include <QStringEncoder>

namespace daub {

namespace {

const QByteArray twoTrianglesObj = "mtllib a.mtl\nv 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\n"
                                   "o FIRST\nusemtl FIRST\nf 1 2 3\no SECOND\nusemtl SECOND\nf 1 3 4\n";
const QByteArray redAndGreenMtl = "newmtl FIRST\nKd 1 0 0\nnewmtl SECOND\nKd 0 1 0\n";

QByteArray withNames(QByteArray text, const QByteArray& first, const QByteArray& second)
{
    return text.replace("FIRST", first).replace("SECOND", second);
}

struct TextLevel : Scratch {
    const Level& open(const QString& name, const QByteArray& bytes)
    {
        warnings.clear();
        level = importLevel(write(name, bytes), {}, warnings);
        return *level;
    }

    LevelPtr level;
    Warnings warnings;
};

/// Each surface's name, and the strongest channel of its material.
QString namesAndColors(const Level& level)
{
    QStringList parts;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value) {
        const glm::vec3 color = level.material(id).baseColor;
        parts << level.surface(id).name + (color == glm::vec3(1, 0, 0)   ? ":red"
                                           : color == glm::vec3(0, 1, 0) ? ":green"
                                                                         : ":other");
    }
    return parts.join('|');
}

const Triangle3 surveyedCorners{{{431251.1, 88, 5412341.1}, {431251.1, 88.2, 5412341.22}, {431251.3, 88, 5412341.1}}};

QByteArray surveyedLines(const QByteArray& start, const QByteArray& end)
{
    QByteArray text;
    for (const glm::dvec3& corner : surveyedCorners)
        text += start + QString("%1 %2 %3").arg(corner.x, 0, 'f').arg(corner.y, 0, 'f').arg(corner.z, 0, 'f').toUtf8() +
                end;
    return text;
}

QByteArray surveyedPlyHeader(const QByteArray& format)
{
    return "ply\nformat " + format +
           " 1.0\nelement vertex 3\nproperty uchar quality\nproperty double x\nproperty double y\nproperty double z\n"
           "element face 1\nproperty list uchar int vertex_indices\nend_header\n";
}

QByteArray surveyedBinaryPly(const QByteArray& format, QDataStream::ByteOrder order)
{
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream.setByteOrder(order);
    for (const glm::dvec3& corner : surveyedCorners)
        stream << quint8(7) << corner.x << corner.y << corner.z;
    stream << quint8(3) << 0 << 1 << 2;
    return surveyedPlyHeader(format) + body;
}

QByteArray daeOf(const QByteArray& positions, const QByteArrayList& nodeNames)
{
    QByteArray nodes;
    for (const QByteArray& name : nodeNames)
        nodes += "<node name='" + name + "'><instance_geometry url='#g'/></node>";
    return "<?xml version='1.0'?><COLLADA version='1.4.1'><library_geometries><geometry id='g'><mesh><source id='p'>"
           "<float_array id='a' count='9'>" +
           positions +
           "</float_array><technique_common><accessor source='#a' count='3' stride='3'><param name='X' type='float'/>"
           "<param name='Y' type='float'/><param name='Z' type='float'/></accessor></technique_common></source>"
           "<vertices id='v'><input semantic='POSITION' source='#p'/></vertices><triangles count='1'>"
           "<input semantic='VERTEX' source='#v' offset='0'/><p>0 1 2</p></triangles></mesh></geometry>"
           "</library_geometries><library_visual_scenes><visual_scene id='s'>" +
           nodes + "</visual_scene></library_visual_scenes><scene><instance_visual_scene url='#s'/></scene></COLLADA>";
}

class TextFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anObjReadsTheSameInAnyLayout_data()
    {
        QTest::addColumn<QByteArray>("obj");
        QTest::addColumn<QByteArray>("mtl");
        const auto row = [](const char* name, const std::function<QByteArray(QByteArray)>& respell) {
            const auto named = [](const QByteArray& text) { return withNames(text, "Wall Nörth", "Wall #2"); };
            QTest::newRow(name) << respell(named(twoTrianglesObj)) << respell(named(redAndGreenMtl));
        };
        row("plain", [](QByteArray text) { return text; });
        row("indented", [](QByteArray text) { return "  " + text.replace("\n", "\n \t"); });
        row("CRLF", [](QByteArray text) { return text.replace("\n", " \r\n"); });
        row("CR", [](QByteArray text) { return text.replace('\n', '\r').trimmed(); });
        row("continued", [](QByteArray text) { return text.replace("f 1 ", "f 1 \\\r\n  "); });
        row("comments", [](QByteArray text) { return "# \xA9 C:\\\n" + text.replace(" 2\n", " 2 # 5 5\n"); });
        row("UTF-16", [](const QByteArray& text) {
            return QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(text)));
        });
    }

    void anObjReadsTheSameInAnyLayout()
    {
        QFETCH(const QByteArray, obj);
        QFETCH(const QByteArray, mtl);
        TextLevel file;
        file.write("a.mtl", mtl);
        QCOMPARE(namesAndColors(file.open("a.obj", obj)), "Wall Nörth:red|Wall #2:green");
        QVERIFY(file.level->triangleCount() == 2 && file.level->bounds().size() == glm::dvec3(2, 0, 2));
        QCOMPARE(file.warnings, Warnings());
    }

    void namesInACodePageStayApartAndTheWarningGivesTheCause()
    {
        TextLevel file;
        file.write("a.mtl", withNames(redAndGreenMtl, "\xEA\xE0", "\xE4\xE5"));
        QCOMPARE(namesAndColors(file.open("a.obj", withNames(twoTrianglesObj, "\xEA\xE0", "\xE4\xE5"))),
                 "%EA%E0:red|%E4%E5:green");
        VERIFY_CONTAINS(file.warnings.join(' '), "not UTF-8");

        QCOMPARE(namesAndColors(file.open("a.dae", daeOf("0 0 0 1 0 0 0 1 0", {"\xEA\xE0", "\xE4\xE5"}))),
                 "%EA%E0:other|%E4%E5:other");
        VERIFY_CONTAINS(file.warnings.join(' '), "not UTF-8");

        TestLevel level;
        level.name(level.add(floorOf(1, 1)), "@1");
        level.name(level.add(floorOf(1, 1)), "@2");
        const QByteArray glb = toGlb(level.asset).join().replace("@1", "\xEA\xE0").replace("@2", "\xE4\xE5");
        QCOMPARE(namesAndColors(file.open("a.glb", glb)), "%EA%E0:other|%E4%E5:other");
        VERIFY_CONTAINS(file.warnings.join(' '), "not UTF-8");
    }

    void aFileNameInACodePageIsNotFoundForThatCause()
    {
        TextLevel file;
        file.write("grün.png", quadrants()->bytes);
        file.write("a.mtl", "newmtl m\nmap_Kd gr\xFCn.png\n");
        const QByteArray rest = "\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
        file.open("a.obj", "mtllib a.mtl" + rest);
        VERIFY_CONTAINS(file.warnings.join(' '),
                        "gr%FCn.png: the file cannot be found, because its name is not written as UTF-8");
        file.open("b.obj", "mtllib gr\xFCn.mtl" + rest);
        VERIFY_CONTAINS(file.warnings.join(' '),
                        "gr%FCn.mtl: the file cannot be found, because its name is not written as UTF-8");
    }

    void aScriptInACodePageIsRefusedForThatCause()
    {
        Scripted document;
        Warnings warnings;
        const QString path = document.scratch.write("s.json", "{\n\"layers\": [{\"name\": \"gr\xFCn\"}]}");
        VERIFY_CONTAINS(errorOf([&] { applyPaintScript(document, path, warnings); }), "s.json: line 2 is not UTF-8");
    }

    void lettersThatNoFontHasAreAWarning()
    {
        const Scratch scratch;
        const auto warningsFor = [&](const QString& text) {
            const QString script = QString(R"({"actions": [{"text": "%1", "at": [0.2, 0, 0.2]}]})").arg(text);
            const CliRun run({"paint", scratch.write("a.obj", "v 0 0 0\nv 0 0 2\nv 2 0 0\nf 1 2 3\n"), "--script",
                              scratch.write("s.json", script.toUtf8()), "-o", scratch.path("a.daub"), "--json"});
            return QString(dumpJson(run.json()["warnings"]));
        };
        QCOMPARE(warningsFor("Way\\nout"), "[]");
        // No font has a letter that Unicode has not assigned.
        const QString unassigned = QString::fromUcs4(U"\U00050000");
        const QString warnings = warningsFor("Exit" + unassigned);
        QVERIFY2(warnings.contains("No installed font") && warnings.contains(unassigned), qPrintable(warnings));
    }

    void aMaterialThatTheMtlLacksIsAWarning()
    {
        TextLevel file;
        for (const char* mtl : {"newmtl FIRST\nKd 1 0 0\n", "# Nothing\n", ""}) {
            file.write("a.mtl", mtl);
            file.open("a.obj", twoTrianglesObj);
            QCOMPARE(file.warnings.size(), 1);
            VERIFY_CONTAINS(file.warnings[0], "SECOND");
        }
    }

    void vertexColorsAreNotDarkenedByAMadeUpMaterial()
    {
        TextLevel file;
        for (const QByteArray color : {"1 0.502 0", "255 128 0"}) {
            const Level& level =
                file.open("a.obj", QByteArray("v 0 0 0 C\nv 1 0 0 C\nv 0 1 0 C\nf 1 2 3\n").replace('C', color));
            const glm::vec4 shown = level.material({0}).baseColor * level.surface({0}).mesh->colors.at(0);
            QVERIFY(glm::distance(shown, glm::vec4(1, 0.2159, 0, 1)) < 1e-3);
        }
        file.write("a.mtl", "newmtl m\nKd 0.5 0.5 0.5\n");
        const QByteArray tinted = "mtllib a.mtl\nusemtl m\nv 0 0 0 1 1 1\nv 1 0 0 1 1 1\nv 0 1 0 1 1 1\nf 1 2 3\n";
        QCOMPARE(file.open("a.obj", tinted).material({0}).baseColor.r, 0.5F);
    }

    void surveyCoordinatesKeepTheirShapeAndPlace_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("a.obj") << surveyedLines("v ", "\n") + "f 1 2 3\n";
        QTest::newRow("stray.obj") << surveyedLines("v ", " 1 1 1\n") + "v 0 0 0 1 1 1\nf 1 2 3\n";
        QTest::newRow("a.stl") << "solid s\nfacet normal 0 0 1\nouter loop\n" + surveyedLines("  vertex ", "\n") +
                                      "endloop\nendfacet\nendsolid s\n";
        QTest::newRow("text.ply") << surveyedPlyHeader("ascii") + surveyedLines("7 ", "\n") + "3 0 1 2\n";
        QTest::newRow("little.ply") << surveyedBinaryPly("binary_little_endian", QDataStream::LittleEndian);
        QTest::newRow("big.ply") << surveyedBinaryPly("binary_big_endian", QDataStream::BigEndian);
    }

    void surveyCoordinatesKeepTheirShapeAndPlace()
    {
        QFETCH(const QByteArray, bytes);
        TextLevel file;
        const Triangle3 corners = file.open(QTest::currentDataTag(), bytes).corners({{0}, 0});
        for (int corner = 0; corner < 3; ++corner)
            COMPARE_NEAR(glm::distance(corners[corner], surveyedCorners[corner]), 0, 1e-4);
        QCOMPARE(file.warnings, Warnings());
    }

    void surveyCoordinatesThatCannotBeKeptAreAWarning()
    {
        TextLevel file;
        file.open("a.dae", daeOf(surveyedLines("", " "), {"a"}));
        VERIFY_CONTAINS(file.warnings.join(' '), "corners are rounded");
    }
};

DAUB_TEST(TextFormatsTest)

} // namespace

} // namespace daub

#include "text_formats_test.moc"
