#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "editor/shell/log_file.h"
#include "tests/gui/editor_driver.h"

#include <QCoreApplication>
#include <QListWidget>
#include <QProcess>
#include <QStandardPaths>

#include <csignal>

namespace daub {

namespace {

QString shownWarnings(const EditorDriver& editor)
{
    const auto& list = editor.find<QListWidget>("warnings");
    return list.isVisible() && list.count() > 0 ? list.item(0)->text() : QString();
}

void discardRecoveries()
{
    for (const Recovery& recovery : Recovery::findAll())
        recovery.discard();
}

class FailureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { discardRecoveries(); }
    void cleanup() { discardRecoveries(); }

    void aSlotThatThrowsShowsAMessage()
    {
        const EditorDriver editor(twoFloors());
        QTimer::singleShot(0, this, [] { throw std::bad_alloc(); });
        QTRY_VERIFY(shownWarnings(editor).contains("not enough memory"));
    }

    void aMergeThatIsTooLargeLeavesTheDecal()
    {
        Project project = projectOf({floorOf(50, 50)});
        project.paint.settings.texelsPerMetre = 2048;
        EditorDriver editor(project);
        stampAt(editor.document(), quadrants(), {25, 0, 25}, {.widthMetres = 32, .asMesh = true});
        editor.press(Qt::Key_M);
        editor.drag({{25, 0, 25}});
        editor.answerMessage(QMessageBox::Ok);
        EditorDriver::click(editor.find("mergeDecal"));
        VERIFY_CONTAINS(editor.lastMessage, "keep it as a mesh");
        QVERIFY(editor.paint().decals.size() == 1 && editor.paint().canvases.empty());
    }

    void aStrokeThatFailsInTheBackgroundLeavesNothing()
    {
        EditorDriver editor(projectOf({floorOf(12, 12)}));
        addLayerTo(editor.document());
        EditorDriver::type(editor.find("radius"), "2.5");
        int changes = 0;
        editor.document().onChange(ProjectPart::Canvases, this, [&] {
            if (++changes == 2)
                throw std::bad_alloc();
        });
        QTest::mousePress(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf({5, 0, 6}));
        QTRY_COMPARE(changes, 1);
        editor.moveTo(editor.pixelOf({7, 0, 6}), Qt::LeftButton);
        QTRY_VERIFY(changes > 1);
        QTest::mouseRelease(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf({7, 0, 6}));
        QTRY_VERIFY(shownWarnings(editor).contains("not enough memory"));
        QVERIFY(editor.paint().canvases.empty());
        QCOMPARE(editor.document().history().size(), 1U);
    }

    void onlyACleanExitDiscardsTheRecoveryCopy()
    {
        for (const bool isClosed : {true, false}) {
            {
                EditorDriver editor(twoFloors());
                addLayerTo(editor.document());
                editor.window.features().files.autosaver().saveNow();
                if (isClosed) {
                    editor.answerMessage(QMessageBox::Discard);
                    QVERIFY(editor.window.close());
                }
            }
            QCOMPARE(Recovery::findAll().size(), isClosed ? 0U : 1U);
        }
    }

    void sigtermLeavesARecoveryCopyAndALog()
    {
        const Scratch scratch;
        saveProject(projectOf({floorOf(4, 4)}), scratch.path("work.daub"));
        writeFile(QDir(qEnvironmentVariable("XDG_CONFIG_HOME")).filePath("daub/daub.conf"),
                  {"[General]\nautosaveSeconds=1\n"});
        QProcess child;
        child.start(QCoreApplication::applicationDirPath() + "/daub",
                    {scratch.path("work.daub"), scratch.write("moss.png", quadrants()->bytes)});
        // The first autosave tells that the layer is there. No other follows, since nothing changes after it.
        const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(folder).entryList({"*.daub"}).isEmpty(), 120'000);
        QVERIFY(QDir(folder).remove(QDir(folder).entryList({"*.daub"}).at(0)));
        child.terminate();
        QVERIFY(child.waitForFinished(120'000));
        QCOMPARE(child.exitCode(), SIGTERM);
        QCOMPARE(imported(Recovery::findAll().at(0).file).paint.layers.at(0).name, "moss");
        const QString log = readFile(logFilePath());
        VERIFY_CONTAINS(log, QSysInfo::prettyProductName());
        VERIFY_CONTAINS(log, "OpenGL: ");
    }
};

DAUB_TEST(FailureTest)

} // namespace

} // namespace daub

#include "failure_test.moc"
