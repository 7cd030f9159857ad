#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

const QByteArray privateText = "my secret, and some more";

/// A floor, as level/l.gltf with its buffer beside it. `change` adds to its JSON.
QString writeFloorGltf(const Scratch& scratch, const std::function<void(Json&)>& change)
{
    TestLevel floor;
    floor.add(floorOf(1, 1));
    Json json = floor.asset.json;
    json["buffers"][0] = {{"uri", "l.bin"}, {"byteLength", floor.asset.binary.size()}};
    change(json);
    scratch.write("level/l.bin", floor.asset.binary);
    return scratch.write("level/l.gltf", dumpJson(json));
}

QString writeGltfWithBuffer(const Scratch& scratch, const QString& uri)
{
    return writeFloorGltf(scratch, [&](Json& json) {
        json["buffers"].push_back({{"uri", uri.toStdString()}, {"byteLength", privateText.size()}});
        json["bufferViews"].push_back({{"buffer", 1}, {"byteLength", privateText.size()}});
    });
}

QString writeGltfWithImage(const Scratch& scratch, const QString& uri)
{
    return writeFloorGltf(scratch, [&](Json& json) {
        json["images"][0] = {{"uri", uri.toStdString()}, {"name", uri.toStdString()}};
        json["textures"][0]["source"] = 0;
        json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
    });
}

class PrivateFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBufferIsReadOnlyFromTheLevelsFolderOrBelow()
    {
        const Scratch scratch;
        const QString note = scratch.write("private/note.txt", privateText);
        scratch.write("level/data/own.bin", privateText);
        QVERIFY(imported(writeGltfWithBuffer(scratch, "data/own.bin")).level->asset().binary.contains(privateText));

        QStringList uris{"../private/note.txt", "..\\private\\note.txt", "data/%2E%2E/%2E%2E/private/note.txt", note};
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(note, scratch.path("level/link.bin")));
        QVERIFY(QFile::link(scratch.path("private"), scratch.path("level/linked")));
        uris << "link.bin" << "linked/note.txt";
#endif
        for (const QString& uri : uris)
            VERIFY_CONTAINS(errorOf([&] { imported(writeGltfWithBuffer(scratch, uri)); }),
                            "outside the level's folder");
    }

    void aFileThatIsNoImageIsNeverEmbeddedAsOne()
    {
        const Scratch scratch;
        // Any file that starts with these bytes passes for a grey TGA of 24 × 1 pixels.
        const QByteArray likeTga = QByteArray::fromHex("000003 0000000000 00000000 1800 0100 08 00") + privateText;
        for (const auto& [name, bytes] :
             {std::pair("note.txt", privateText), {"note.png", privateText}, {"keys.db", likeTga}}) {
            scratch.write(QString("private/") + name, bytes);
            Warnings warnings;
            const LevelPtr level =
                importLevel(writeGltfWithImage(scratch, QString("../private/") + name), {}, warnings);
            QVERIFY(!level->asset().binary.contains(privateText) && !level->material({0}).map(MapRole::BaseColor));
            VERIFY_CONTAINS(warnings.join(' '), "not an image");
        }
        scratch.write("private/grey.tga", likeTga);
        QVERIFY(
            imported(writeGltfWithImage(scratch, "../private/grey.tga")).level->material({0}).map(MapRole::BaseColor));
    }

    void aProjectKeepsNoHomePathOfAMissingTexture_data()
    {
        QTest::addColumn<QString>("remembered");
        for (const char* path : {"/home/alice/art/gone.png", "C:\\Users\\alice\\gone.png", "../../alice/gone.png",
                                 "file:///Users/alice/gone.png", "\\\\server\\alice\\gone.png"})
            QTest::newRow(path) << "gone.png";
        QTest::newRow("walls/gone.png") << "walls/gone.png";
    }

    void aProjectKeepsNoHomePathOfAMissingTexture()
    {
        QFETCH(const QString, remembered);
        const Scratch scratch;
        scratch.write("a.mtl", QByteArray("newmtl m\nmap_Kd ") + QTest::currentDataTag());
        const QString obj =
            scratch.write("a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        for (const QString& level : {obj, writeGltfWithImage(scratch, QTest::currentDataTag())}) {
            saveProject(imported(level), scratch.path("a.daub"));
            ZipReader zip(readFile(scratch.path("a.daub")));
            for (const QString& part : zip.names())
                QVERIFY2(!zip.read(part).contains("alice"), qPrintable(part));
            QCOMPARE(imported(scratch.path("a.daub")).level->asset().missingTextures, {remembered});
        }
    }
};

DAUB_TEST(PrivateFilesTest)

} // namespace

} // namespace daub

#include "private_files_test.moc"
