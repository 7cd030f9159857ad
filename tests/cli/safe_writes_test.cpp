#include "core/base/io/files.h"
#include "core/base/io/write_lock.h"
#include "core/document/file/project_file.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <QFileInfo>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace daub {

namespace {

QByteArray glbOfFloor()
{
    return toGlb(projectOf({floorOf(4, 4)}).level->asset()).join();
}

QFileInfo killShim()
{
    return QFileInfo(QCoreApplication::applicationDirPath() + "/libkill_at_rename.so");
}

CliRun killedAtRename(int number, const QStringList& words)
{
    return CliRun(words, "daub-cli", [&](QProcess& process) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", killShim().fileName());
        environment.insert("LD_LIBRARY_PATH", killShim().path());
        environment.insert("DAUB_KILL_AT_RENAME", QString::number(number));
        process.setProcessEnvironment(environment);
    });
}

class SafeWritesTest : public QObject {
    Q_OBJECT

    static void expectSpared(const QStringList& words, const QString& output, const QString& input)
    {
        const QByteArray before = readFile(input);
        const CliRun run(words + QStringList{"-o", output});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "under another name");
        QVERIFY(readFile(input) == before);
    }

private Q_SLOTS:
    void noCommandWritesOverItsInput()
    {
        const Scratch scratch;
        const QString level = scratch.write("level.glb", glbOfFloor());
        expectSpared({"convert", level, "--scale", "2"}, level, level);
        expectSpared({"convert", level}, scratch.path("./level.glb"), level);
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(level, scratch.path("link.glb")));
        expectSpared({"convert", level}, scratch.path("link.glb"), level);
#endif

        Project project = imported(level);
        project.collision = TestRoom().collision();
        project.collision.scanPath = scratch.write("scan.glb", "splats");
        const QString path = scratch.path("p.daub");
        saveProject(project, path);
        const QString edits = scratch.write("e.voxel.json", R"({"edits": []})");
        for (const QString& input : {level, project.collision.scanPath})
            for (const QStringList& words : {QStringList{"voxel", "export", path},
                                             {"voxel", "repair", path},
                                             {"voxel", "edit", path, edits},
                                             {"export", path}})
                expectSpared(words, input, input);
        expectSpared({"voxel", "edit", path, edits}, edits, edits);
    }

    void noCommandWritesOverAFileThatTheLevelIsMadeOf()
    {
        const Scratch scratch;
        GltfAsset asset = projectOf({floorOf(4, 4)}).level->asset();
        const auto levelWithBuffer = [&](const char* name) {
            scratch.write(name, asset.binary);
            asset.json["buffers"] = Json::array({{{"uri", name}, {"byteLength", asset.binary.size()}}});
            return scratch.write("level.gltf", dumpJson(asset.json));
        };
        for (const char* command : {"convert", "export"})
            expectSpared({command, levelWithBuffer("data.glb")}, scratch.path("data.glb"), scratch.path("data.glb"));
        expectSpared({"voxel", "build", levelWithBuffer("a.voxel.bin")}, scratch.path("a.voxel.json"),
                     scratch.path("a.voxel.bin"));

        // Another process reads an OBJ.
        const QString materials = scratch.write("m.glb", "newmtl a\nKd 1 0 0\n");
        const QString obj = scratch.write("l.obj", "mtllib m.glb\nv 0 0 0\nv 0 0 1\nv 1 0 0\nusemtl a\nf 1 2 3\n");
        expectSpared({"export", obj}, materials, materials);
    }

    void runsThatRewriteOneFileTakeTurns()
    {
        const Scratch scratch;
        const QString project = scratch.path("p.daub");
        const QString voxels = scratch.path("v.voxel.json");
        saveProject(projectOf({floorOf(4, 4)}), project);
        saveVoxels(floorWithBlock(), voxels);
        std::array<QProcess, 4> runs;
        {
            // All are under way before any may write.
            const WriteLock projectLock(project, {});
            const WriteLock voxelLock(voxels, {});
            const QString program = QCoreApplication::applicationDirPath() + "/daub-cli";
            for (const int index : {0, 1}) {
                const QString text = QString(R"({"layers": [{"name": "%1"}]})").arg(index);
                const QString script = scratch.write(QString("s%1.json").arg(index), text.toUtf8());
                runs[index].start(program, {"paint", project, "--script", script, "-o", project});
                const QString carve = R"({"edits": [{"carve": {"centre": [%1.1, 0.1, 0.1], "radius": 0.2}}]})";
                const QString edits = scratch.write(QString("e%1.json").arg(index), carve.arg(index).toUtf8());
                runs[index + 2].start(program, {"voxel", "edit", voxels, edits, "-o", voxels});
            }
            for (QProcess& run : runs) {
                run.setReadChannel(QProcess::StandardError);
                QVERIFY(run.waitForReadyRead(-1));
                VERIFY_CONTAINS(run.readAll(), "waiting for another program");
            }
        }
        for (QProcess& run : runs) {
            run.waitForFinished(-1);
            QCOMPARE(run.exitCode(), 0);
        }
        QCOMPARE(imported(project).paint.layers.size(), 2U);
        const VoxelsPtr carved = loadVoxels(voxels).voxels;
        QVERIFY(!carved->isSolid({0.1, 0.1, 0.1}) && !carved->isSolid({1.1, 0.1, 0.1}));
    }

    void aKilledSaveLeavesTheProjectAndHoldsNobodyUp()
    {
        if (!killShim().exists())
            SKIP_TEST("Only on Linux can a program be killed at a chosen rename");
        const Scratch scratch;
        const QString path = scratch.path("p.daub");
        saveProject(projectOf({floorOf(4, 4)}), path);
        const QStringList words{"paint", path, "--script", scratch.write("s.json", R"({"layers": [{"name": "a"}]})"),
                                "-o",    path};
        QCOMPARE(killedAtRename(1, words).status, -1);
        QVERIFY(imported(path).paint.layers.empty());
        const CliRun next(words);
        QVERIFY(next.status == 0 && next.errors.isEmpty());
    }

    void aKilledEditLeavesTheOldVoxelsOrTheNew()
    {
        if (!killShim().exists())
            SKIP_TEST("Only on Linux can a program be killed at a chosen rename");
        const Scratch scratch;
        const QString voxels = scratch.path("v.voxel.json");
        const QString edits =
            scratch.write("e.json", R"({"edits": [{"fill": {"min": [-1, 0, 0], "max": [0, 1, 1]}}]})");
        const std::uint64_t before = floorWithBlock().voxels->solidVoxels();
        std::set<std::uint64_t> foundAfterKills;
        for (int killedAt = 1;; ++killedAt) {
            QCOMPARE_LT(killedAt, 20);
            saveVoxels(floorWithBlock(), voxels);
            if (killedAtRename(killedAt, {"voxel", "edit", voxels, edits, "-o", voxels}).status == 0)
                break;
            QVERIFY(QFile::exists(voxels) && QFile::exists(voxelDataPath(voxels)));
            const VoxelsPtr found = loadVoxels(voxels).voxels;
            QCOMPARE(found->bounds().min.x, found->solidVoxels() == before ? 0 : -1);
            foundAfterKills.insert(found->solidVoxels());
        }
        QVERIFY(foundAfterKills == std::set({before, before + 64}));
    }

#ifdef Q_OS_LINUX
    void aFailedWriteNamesItsCause()
    {
        const Scratch scratch;
        const QString level = scratch.write("level.glb", glbOfFloor());
        const QString script = scratch.write("s.json", "{}");
        const auto limitSize = [] {
            const rlimit bytes{300, 300};
            setrlimit(RLIMIT_FSIZE, &bytes);
        };
        const auto giveUpRoot = [] {
            constexpr uid_t nobody = 65534;
            if (getuid() == 0 && setuid(nobody) != 0)
                _exit(9);
        };
        const auto expectCause = [&](const std::function<void()>& hinder, const QString& cause) {
            for (const QStringList& words : {QStringList{"convert", level, "-o", scratch.path("out.glb")},
                                             {"export", level, "-o", scratch.path("out.glb")},
                                             {"paint", level, "--script", script, "-o", scratch.path("out.daub")},
                                             {"voxel", "build", level, "-o", scratch.path("out.voxel.json")}}) {
                const CliRun run(words, "daub-cli", [&](QProcess& process) {
                    process.setEnvironment(QProcess::systemEnvironment() << "LC_ALL=C.UTF-8");
                    process.setChildProcessModifier(hinder);
                });
                if (run.status < 0 && getuid() == 0 && cause.contains("Permission"))
                    SKIP_TEST("Only root can run the program where it was built");
                QCOMPARE(run.status, 1);
                VERIFY_CONTAINS(run.errors, words.back() + ": cannot write the file (" + cause);
            }
            QCOMPARE(scratch.files(), QStringList({"level.glb", "s.json"}));
        };
        expectCause(limitSize, "File too large");
        const auto makeFolder = [&](int mode) {
            return QFile::setPermissions(scratch.path({}), QFile::Permissions(mode));
        };
        QVERIFY(makeFolder(0x5555));
        expectCause(giveUpRoot, "Permission denied");
        QVERIFY(makeFolder(0x7700));

        const CliRun full({"info", level}, "daub-cli",
                          [](QProcess& process) { process.setStandardOutputFile("/dev/full"); });
        QCOMPARE(full.status, 1);
        VERIFY_CONTAINS(full.errors, "No space left on device");
    }
#endif
};

DAUB_TEST(SafeWritesTest)

} // namespace

} // namespace daub

#include "safe_writes_test.moc"
