#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "core/gltf/asset.h"
#include "editor/files/autosaver.h"
#include "editor/shell/preferences.h"
#include "tests/gui/editor_driver.h"
#include "tests/support/dressing.h"

#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QSettings>
#include <QStandardPaths>
#include <QTranslator>
#include <QTreeWidget>

namespace daub {

namespace {

QString program(const char* name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

QByteArray glbOf(std::initializer_list<Mesh> meshes)
{
    return toGlb(projectOf(meshes).level->asset()).join();
}

/// A project that takes a while to save, since its texture is noise.
QString heavyProject(const Scratch& scratch)
{
    std::vector<Rgba8> noise(std::size_t(2048) * 2048);
    QRandomGenerator(8).fillRange(reinterpret_cast<quint32*>(noise.data()), std::ssize(noise));
    Document document(projectOf({floorOf(4, 4)}));
    addLayerTo(document, {.name = "noise", .texture = textureOf(2048, noise)});
    saveProject(document.project(), scratch.path("heavy.daub"));
    return scratch.path("heavy.daub");
}

class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workIsOfferedAfterTheEditorIsKilled()
    {
        const Scratch scratch;
        saveProject(projectOf({floorOf(4, 4)}), scratch.path("work.daub"));
        writeFile(QDir(qEnvironmentVariable("XDG_CONFIG_HOME")).filePath("daub/daub.conf"),
                  {"[General]\nautosaveSeconds=1\n"});
        QProcess child;
        child.start(program("daub"), {scratch.path("work.daub"), scratch.write("moss.png", quadrants()->bytes)});
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(folder.path()).entryList({"*.daub"}).isEmpty(), 120'000);
        QVERIFY(Recovery::findAll().empty());
        child.kill();
        child.waitForFinished();

        EditorDriver editor;
        editor.answerMessage(QMessageBox::Yes);
        QVERIFY(editor.window.features().files.offerRecovery());
        VERIFY_CONTAINS(editor.lastMessage, "work.daub");
        QVERIFY(editor.window.isWindowModified());
        QVERIFY(imported(scratch.path("work.daub")).paint.layers.empty());
        editor.trigger("save");
        QCOMPARE(imported(scratch.path("work.daub")).paint.layers.at(0).name, "moss");
        QCOMPARE(QDir(folder.path()).entryList({"*.daub"}), QStringList());
    }

    void aSaveThatFailsHalfWayLeavesTheEarlierFile()
    {
        const Scratch scratch;
        const QString path = heavyProject(scratch);
        const QByteArray earlier = readFile(path);
        const QStringList save{program("daub-cli"),           "paint", path, "--script",
                               scratch.write("s.json", "{}"), "-o",    path};
        QProcess child;
        child.start("sh", QStringList{"-c", "ulimit -f 4096; exec \"$@\"", "sh"} + save);
        child.waitForFinished(-1);
        QVERIFY(child.exitStatus() == QProcess::NormalExit && child.exitCode() == 1);
        VERIFY_CONTAINS(child.readAllStandardError(), "heavy.daub: cannot write the file (File too large)");
        QVERIFY(readFile(path) == earlier);
        QCOMPARE(imported(path).paint.layers.size(), 1U);
    }

    void aChangedLevelIsOfferedAndReimportedAsOneStep()
    {
        EditorDriver editor;
        const Mesh shelf = quad({0, 1, 1}, {1, 0, 0}, {0, 0, -1});
        editor.acceptDialog();
        editor.drop(editor.scratch.write("level.glb", glbOf({floorOf(4, 4), shelf})));
        const LayerId layer = addLayerTo(editor.document());
        fillAt(editor.document(), layer, {0.5, 1, 0.5});
        paintLine(editor.document(), layer, {}, {{3, 0, 3}});
        editor.scratch.write("level.glb", glbOf({subdivided(floorOf(8, 4))}));
        QTRY_VERIFY_WITH_TIMEOUT(editor.find("banner").isVisible(), 30'000);
        EditorDriver::click(*editor.find("banner").findChild<QPushButton*>());
        QCOMPARE(editor.paint().orphans.size(), 1U);
        editor.press(Qt::Key_2);
        editor.lookDownOn({3, 0, 3});
        QCOMPARE(editor.colorAt({3, 0, 3}), Qt::white);
        QCOMPARE(editor.colorAt({5, 0, 3}), Qt::black);

        auto& report = editor.find<QTreeWidget>("reimportReport");
        QTest::mouseClick(report.viewport(), Qt::LeftButton, {},
                          report.visualItemRect(report.topLevelItem(0)->child(0)).center());
        QVERIFY((editor.pixelOf({0.5, 1, 0.5}) - editor.viewport().rect().center()).manhattanLength() < 6);
        QCOMPARE(report.topLevelItem(0)->child(0)->text(1), "1.00 m²");
        EditorDriver::click(editor.find("attachOrphans"));
        QCOMPARE(editor.weightAt({0.5, 0, 0.5}), 255);
        QCOMPARE(editor.weightAt({1.5, 0, 0.5}), 0);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        report.setCurrentItem(report.topLevelItem(0));
        EditorDriver::click(editor.find("dropOrphans"));
        QVERIFY(editor.paint().orphans.empty());
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.weightAt({0.5, 1, 0.5}), 255);
        editor.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(editor.document().level().bounds().max.x, 8);

        editor.chooseFile(editor.scratch.write("other.glb", glbOf({floorOf(4, 4), shelf})));
        editor.trigger("reimportFrom");
        QCOMPARE(editor.weightAt({0.5, 1, 0.5}), 255);
        EditorDriver::click(editor.find("closeReport"));
        QVERIFY(!report.isVisible());
    }

    void reimportFromAsksForUnitsWhenTheSizeIsFarOff()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        paintLine(editor.document(), addLayerTo(editor.document()), {}, {{3, 0, 3}});
        editor.chooseFile(editor.scratch.write("centimetres.glb", glbOf({subdivided(floorOf(420, 400))})));
        editor.acceptDialog();
        editor.trigger("reimportFrom");
        COMPARE_NEAR(editor.document().level().bounds().max.x, 4.2, 1e-4);
        QCOMPARE(editor.weightAt({3, 0, 3}), 255);
    }

    void aSavedLevelReachesTheGameWithNoClick()
    {
        EditorDriver editor;
        editor.acceptDialog();
        editor.drop(editor.scratch.write("level.glb", glbOf({floorOf(4, 4)})));
        const LayerId layer = addLayerTo(editor.document());
        paintLine(editor.document(), layer, {}, {{3, 0, 3}});
        const QString map = editor.scratch.path("map.glb");
        editor.acceptDialog([&](QDialog& dialog) {
            EditorDriver::type(EditorDriver::find(dialog, "path"), map);
            EditorDriver::choose(EditorDriver::find(dialog, "target"), int(Engine::Godot));
        });
        editor.trigger("exportOnSave");
        editor.trigger("reimportAutomatically");
        const auto switchOff = qScopeGuard([&] { editor.trigger("reimportAutomatically"); });

        editor.scratch.write("level.glb", glbOf({quad({0, 2, 4}, {4, 0, 0}, {0, 0, -4})}).left(100));
        QTRY_VERIFY_WITH_TIMEOUT(
            !editor.find<QListWidget>("warnings").findItems("level.glb", Qt::MatchContains).isEmpty(), 30'000);
        TestLevel raised;
        raised.add(floorOf(4, 4), moved({0, 2, 0}));
        editor.scratch.write("level.glb", toGlb(raised.asset).join());
        QTRY_COMPARE_WITH_TIMEOUT(imported(map).level->bounds().max.y, 2, 30'000);
        QCOMPARE(weightAt(imported(map), layer, {3, 2, 3}), 255);
    }

    void aSplatMapAndAnotherProjectGiveLayers()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        editor.acceptDialog();
        editor.drop(editor.scratch.write("terrain.png", textureOf(2, {red, blue})->bytes));
        QCOMPARE(editor.paint().layers.size(), 2U);
        QCOMPARE(editor.paint().layers[1].rules.at(0).channel, 2);
        editor.chooseFile(editor.scratch.path("first.daub"));
        editor.trigger("save");

        editor.document().reset(projectOf({floorOf(9, 9)}));
        EditorDriver::choose(editor.find("shelves"), 4);
        auto& library = editor.find<QListWidget>("library");
        library.setCurrentItem(library.findItems("first", Qt::MatchExactly).value(0));
        EditorDriver::click(editor.find("useAsLayer"));
        QCOMPARE(editor.paint().layers.size(), 2U);
    }

    void aTextureReloadsWhenItsFileChanges()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        editor.drop(editor.scratch.write("moss.png", textureOf(1, {green})->bytes));
        editor.drag({{2, 0, 2}});
        editor.press(Qt::Key_2);
        editor.scratch.write("moss.png", textureOf(2, {blue, blue})->bytes);
        QTRY_COMPARE_WITH_TIMEOUT(editor.colorAt({2.1, 0, 2}), Qt::blue, 30'000);
    }

    void theHistoryPanelGoesToAnyStep()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        addLayerTo(editor.document());
        editor.drag({{1, 0, 2}});
        editor.drag({{3, 0, 2}});
        editor.showPanel("History");
        EditorDriver::clickRow(editor.find("history"), 0);
        QVERIFY(editor.paint().layers.empty());
        EditorDriver::clickRow(editor.find("history"), 2);
        QVERIFY(editor.weightAt({1, 0, 2}) == 255 && editor.weightAt({3, 0, 2}) == 0);
    }

    void preferencesTheBrushAndTheLayoutAreRemembered()
    {
        EditorDriver editor;
        editor.acceptDialog([](QDialog& dialog) {
            EditorDriver::choose(EditorDriver::find(dialog, "language"), 2);
            EditorDriver::type(EditorDriver::find(dialog, "autosave"), "5");
            EditorDriver::type(EditorDriver::find(dialog, "undoMemory"), "64");
        });
        editor.trigger("preferences");
        const Preferences stored = Preferences::load();
        QVERIFY(stored.language == "de" && stored.autosaveInterval.count() == 5 && stored.undoMebibytes == 64);

        EditorDriver::type(editor.find("radius"), "2");
        editor.find("historyPanel").close();
        editor.window.close();
        MainWindow next;
        QCOMPARE(EditorDriver::find<NumberField>(next, "radius").value(), 2);
        QVERIFY(EditorDriver::find(next, "historyPanel").isHidden());
    }

    void theEditorSpeaksGerman()
    {
        installLanguage("de");
        const QScopeGuard english([] { qDeleteAll(qApp->findChildren<QTranslator*>()); });
        EditorDriver editor;
        QCOMPARE(editor.find<QAction>("brush").text(), "Pinsel");
        editor.answerMessage(QMessageBox::Ok);
        editor.drop(editor.scratch.write("leer.glb", {}));
        VERIFY_CONTAINS(editor.lastMessage, "leer.glb: die Datei ist leer");
    }

    void theShortcutsAreListed()
    {
        EditorDriver editor;
        editor.onDialog([](QDialog& dialog) {
            dialog.reject();
            const auto rows =
                EditorDriver::find<QTreeWidget>(dialog, "shortcutList").findItems("Ctrl+R", Qt::MatchExactly, 1);
            QVERIFY(rows.size() == 1 && rows[0]->text(0) == "Reimport Level");
        });
        editor.press(Qt::Key_F1);
    }
};

DAUB_TEST(SafetyTest)

} // namespace

} // namespace daub

#include "safety_test.moc"
