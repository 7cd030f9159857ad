#include "core/base/io/files.h"
#include "core/collision/voxel_export.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/image_files.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

/// What differs between systems: paths, the console's text, and files that are held open.
class SystemsTest : public QObject {
    Q_OBJECT

    const QByteArray m_floor = "v 0 0 0\nv 0 0 4\nv 4 0 4\nv 4 0 0\nf 1 2 3 4\n";

private Q_SLOTS:
    void aLongNativePathInAnyLettersWorks()
    {
        const Scratch scratch;
        const QString folder = QString("Мой уровень 地图 é/") + QString("a long folder's name/").repeated(15);
        const auto native = [&](const char* name) { return QDir::toNativeSeparators(scratch.path(folder + name)); };
        scratch.write(folder + "floor.obj", m_floor);
        scratch.write(folder + "tex/moss.png", imageFile(ColorBitmap({2, 2}, green), "png"));
        scratch.write(folder + "s.json", R"({"layers": [{"name": "Moosgrün 苔", "texture": "tex/moss.png"}],
                                             "actions": [{"fill": "Moosgrün 苔", "at": [1, 0, 1]}]})");
        QCOMPARE(CliRun({"paint", native("floor.obj"), "--script", native("s.json"), "-o", native("p.daub")}).errors,
                 "");
        VERIFY_CONTAINS(QString::fromUtf8(CliRun({"info", native("p.daub")}).output), "Moosgrün 苔");
        QCOMPARE(CliRun({"export", native("p.daub"), "-o", native("p.glb"), "--mode", "include"}).status, 0);
        QCOMPARE(weightAt(imported(native("p.glb")), {1}, {1, 0, 1}), 255);
        QCOMPARE(CliRun({"info", native("gone.daub")}).errors.count("gone.daub"), 1);

        // Stored paths are relative and have forward slashes, so that the project opens on any system.
        const QByteArray stored = ZipReader(readFile(native("p.daub"))).read("project.json");
        QVERIFY(stored.contains("\"tex/moss.png\"") && !stored.contains("\\\\"));
    }

    void theVoxelsSourceIsSparedHoweverItIsSpelt()
    {
        const Scratch scratch;
        const QString source = scratch.path("floor.voxel.json");
        QCOMPARE(CliRun({"voxel", "build", scratch.write("floor.obj", m_floor), "-o", source}).status, 0);
        const QString inCapitals = scratch.path("FLOOR.voxel.json");
        const bool isOneFile = QFile::exists(inCapitals);
        QCOMPARE(isSourceOf({.sourcePath = source}, inCapitals), isOneFile);
    }

    void aFileThatIsHeldOpenIsReplacedWholeOrNotAtAll()
    {
        const Scratch scratch;
        const QString level = scratch.write("floor.obj", m_floor);
        QFile held(scratch.write("out.glb", "earlier"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const CliRun run({"convert", level, "-o", held.fileName()});
#ifdef Q_OS_WIN
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "out.glb");
        QCOMPARE(readFile(held.fileName()), "earlier");
#else
        QCOMPARE(run.status, 0);
        QVERIFY(readFile(held.fileName()).startsWith("glTF"));
#endif
        QCOMPARE(scratch.files(), QStringList({"floor.obj", "out.glb"}));
    }
};

DAUB_TEST(SystemsTest)

} // namespace

} // namespace daub

#include "systems_test.moc"
