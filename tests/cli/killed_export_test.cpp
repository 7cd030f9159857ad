#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "core/files/open_project.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

/// Both floors filled to `opacity` with each of some layers.
Project filled(double opacity, int layers)
{
    Document document(projectOf({floorOf(1, 1), quad({2, 0, 1}, {1, 0, 0}, {0, 0, -1})}));
    for (int index = 0; index < layers; ++index) {
        const LayerId layer = addLayerTo(document, {.name = QString::number(index), .roughness = opacity});
        fillAt(document, layer, {0, 0, 0}, {opacity});
        fillAt(document, layer, {3, 0, 0}, {opacity});
    }
    return document.project();
}

class KilledExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReaderGetsTheOldExportTheNewOneOrAWarning()
    {
        const QString shim = QCoreApplication::applicationDirPath() + "/libkill_at_rename.so";
        if (!QFile::exists(shim))
            SKIP_TEST("Only on Linux can a program be killed at a chosen rename");
        const Scratch scratch;
        saveProject(filled(0.4, 2), scratch.path("old.daub"));
        saveProject(filled(0.8, 1), scratch.path("new.daub"));
        const QString map = scratch.path("map.glb");
        const auto exportOf = [&](const char* project, int killedAt = 0) {
            return CliRun({"export", scratch.path(project), "--mode", "include", "--no-atlas", "-o", map}, "daub-cli",
                          [&](QProcess& process) {
                              QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
                              environment.insert("LD_PRELOAD", QFileInfo(shim).fileName());
                              environment.insert("LD_LIBRARY_PATH", QFileInfo(shim).path());
                              environment.insert("DAUB_KILL_AT_RENAME", QString::number(killedAt));
                              process.setProcessEnvironment(environment);
                          })
                .status;
        };
        QCOMPARE(exportOf("old.daub"), 0);
        const QStringList files = scratch.files();

        int kills = 0;
        while (exportOf("new.daub", kills + 1) != 0) {
            QVERIFY(++kills < 50);
            Warnings warnings;
            const Project read = openProject(map, {}, warnings);
            // The .glb gives a layer's roughness and the masks its weight, so the two agree only within one export.
            for (const auto& [face, canvas] : read.paint.canvases)
                for (const auto& [layer, mask] : canvas.masks)
                    QCOMPARE(mask.at({9, 9}), qRound(read.paint.findLayer(layer)->roughness * 255));
            QVERIFY(read.paint.canvases.size() == 2 || warnings.join(' ').contains("missing"));

            QCOMPARE(exportOf("old.daub"), 0);
            QCOMPARE(scratch.files(), files);
            QCOMPARE(QDir(scratch.path(".")).entryList({".daub*"}, QDir::AllEntries | QDir::Hidden), QStringList());
        }
        // Four old masks go, the .glb is replaced, and two new masks come.
        QVERIFY(kills >= 7);
    }
};

DAUB_TEST(KilledExportTest)

} // namespace

} // namespace daub

#include "killed_export_test.moc"
