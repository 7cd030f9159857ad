#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "core/files/export_project.h"
#include "core/image/metadata.h"
#include "tests/support/dressing.h"
#include "tests/support/harness.h"
#include "tests/support/image_files.h"
#include "tests/support/scenes.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageWriter>
#include <QtEndian>

namespace daub {

namespace {

const QByteArray secret = "Seen at 51.5 N";

/// A picture with a colour profile, and with the secret wherever its format has room for one.
QByteArray tellingFile(const QByteArray& format)
{
    QImage image = asQImage(quadrants()->pixels()).convertToFormat(QImage::Format_RGB32);
    image.setColorSpace(QColorSpace::AdobeRgb);
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setText("Description", secret);
    writer.write(image);
    QByteArray file = buffer.data();
    if (format == "jpeg")
        file.insert(2, QByteArray::fromHex("ffe1 0016") + QByteArray("Exif\0\0", 6) + secret);
    if (format == "webp") {
        file += "EXIF" + QByteArray::fromHex("0e000000") + secret;
        qToLittleEndian(quint32(file.size() - 8), file.data() + 4);
    }
    return file + secret;
}

class MetadataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pixelsAndColourStay_data()
    {
        QTest::addColumn<QByteArray>("format");
        for (const char* format : {"jpeg", "png", "webp", "tiff"})
            QTest::newRow(format) << QByteArray(format);
    }

    void pixelsAndColourStay()
    {
        QFETCH(QByteArray, format);
        const QByteArray file = tellingFile(format);
        const QByteArray stripped = withoutMetadata(file);
        QVERIFY(!stripped.contains(secret));
        QVERIFY(decodeImage(stripped) == decodeImage(file));
        if (format != "tiff") {
            QCOMPARE(QImage::fromData(stripped), QImage::fromData(file));
            QCOMPARE(QImage::fromData(stripped).colorSpace(), QImage::fromData(file).colorSpace());
        }
    }

    void aPhotoStaysUpright()
    {
        const QByteArray stripped = withoutMetadata(sidewaysPhoto(), Orientation::Upright);
        QVERIFY(decodeImage(stripped, Orientation::Upright) == decodeImage(sidewaysPhoto(), Orientation::Upright));
    }

    void noFileThatIsWrittenHasAny()
    {
        TestLevel source;
        const int texture = source.asset.addTexture("own", tellingFile("jpeg"), {});
        source.asset.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = {{"index", texture}};
        source.add(floorOf(4, 4));
        Dressing level(source.project());
        level.scratch.write("layer.jpg", tellingFile("jpeg"));
        level.scratch.write("decal.png", tellingFile("png"));
        level.run(R"("layers": [{"name": "a", "texture": "layer.jpg"}],
                     "actions": [{"fill": "a", "at": [1, 0, 1]}, {"decal": "decal.png", "at": [2, 0, 2], "asMesh": true}])");

        const Scratch out;
        saveProject(level.project(), out.path("project.daub"));
        exportProject(level.project(), out.path("baked.glb"));
        exportProject(level.project(), out.path("data.glb"), {.mode = ExportMode::Include});
        QVERIFY(out.files().size() > 3);
        for (const QString& name : out.files())
            QVERIFY2(!readFile(out.path(name)).contains(secret), qPrintable(name));
    }
};

DAUB_TEST(MetadataTest)

} // namespace

} // namespace daub

#include "metadata_test.moc"
