#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "editor/shell/preferences.h"
#include "tests/gui/editor_driver.h"
#include "tests/support/voxel_scenes.h"

#include <QApplication>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QStandardPaths>

namespace daub {

namespace {

QByteArray floorFile()
{
    return toGlb(projectOf({floorOf(4, 4)}).level->asset()).join();
}

/// Types into a field of a dialog and presses Enter, as a user does.
void typeAndEnter(QDialog& dialog, const char* field, const QString& text)
{
    dialog.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&dialog));
    QWidget& box = EditorDriver::find(dialog, field);
    box.setFocus();
    QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
}

class LostWorkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingOverAnotherEditorsWorkAsksAndKeepsItAsABackup()
    {
        EditorDriver editor;
        const QString path = editor.scratch.path("work.daub");
        saveProject(projectOf({floorOf(4, 4)}), path);
        editor.drop(path);
        addLayerTo(editor.document(), {.name = "mine"});
        editor.trigger("save");

        saveProject(twoFloors(), path);
        editor.answerMessage(QMessageBox::Cancel);
        editor.trigger("save");
        VERIFY_CONTAINS(editor.lastMessage, "\"work.daub\" was changed outside");
        QCOMPARE(imported(path).paint.layers.at(0).name, "white");
        editor.answerMessage(QMessageBox::Yes);
        editor.trigger("save");
        QCOMPARE(imported(path).paint.layers.at(0).name, "mine");

        auto& backups = editor.find<QMenu>("backups");
        Q_EMIT backups.aboutToShow();
        QCOMPARE(backups.actions().size(), 2);
        backups.actions()[0]->trigger();
        QCOMPARE(editor.paint().layers.at(0).name, "white");
        QVERIFY(editor.window.isWindowModified() && editor.find("banner").isVisible());
        editor.trigger("save");
        QCOMPARE(imported(path).paint.layers.at(0).name, "white");
        QCOMPARE(imported(path + '1').paint.layers.at(0).name, "mine");
    }

    void aFailedAutosaveIsTriedAgain()
    {
        const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
        Workspace workspace;
        Document& document = workspace.document;
        document.reset(projectOf({floorOf(1, 1)}));
        Autosaver autosaver(workspace.document, [&] { return workspace.document.project(); });
        QVERIFY(QDir(folder).removeRecursively());
        writeFile(folder, {"a file is in the way"});
        QSignalSpy failures(&autosaver, &Autosaver::failed);
        autosaver.setInterval(std::chrono::seconds(1));
        addLayerTo(document);
        QVERIFY(failures.wait(30'000));
        QFile::remove(folder);
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(folder).entryList({"*.daub"}).isEmpty(), 30'000);
    }

    void aTextureThatChangesLeavesRedoAlone()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        editor.drop(editor.scratch.write("moss.png", textureOf(1, {green})->bytes));
        editor.drag({{2, 0, 2}});
        editor.trigger("undo");
        editor.scratch.write("moss.png", textureOf(2, {blue, blue})->bytes);
        QTRY_COMPARE_WITH_TIMEOUT(editor.paint().layers.at(0).texture->pixels().at(0, 0), blue, 30'000);
        editor.trigger("redo");
        editor.trigger("albedo");
        QCOMPARE(editor.colorAt({2.1, 0, 2}), Qt::blue);
    }

    void deleteTakesTheSelectedDecalWhateverWasUndone()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        stampAt(editor.document(), quadrants(), {1, 0, 2});
        stampAt(editor.document(), quadrants(), {3, 0, 2});
        editor.press(Qt::Key_M);
        editor.drag({{1, 0, 2}});
        EditorDriver::click(editor.find("raiseDecal"));
        editor.trigger("undo");
        editor.press(Qt::Key_Delete);
        QTRY_COMPARE(editor.paint().decals.size(), 1U);
        QCOMPARE(editor.paint().decals[0].position.x, 3);
    }

    void theSelectionStaysWithItsProbe()
    {
        Project project;
        project.collision = {.file = floorWithBlock(), .probes = {{"first"}, {"second"}}};
        EditorDriver editor(project);
        editor.showPanel("Probes");
        EditorDriver::click(editor.find("removeProbe"));
        QCOMPARE(editor.find<QLineEdit>("probeName").text(), "second");
        editor.trigger("undo");
        EditorDriver::click(editor.find("removeProbe"));
        QCOMPARE(editor.project().collision.probes.at(0).name, "first");
        editor.trigger("undo");
        editor.press(Qt::Key_P);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.project().collision.probes.size(), 1U);

        // A probe whose pinning is undone leaves nothing selected.
        editor.press(Qt::Key_P);
        editor.drag({{3, 0, 3}});
        editor.trigger("undo");
        QVERIFY(!editor.find("removeProbe").isEnabled());
    }

    void aLevelJoinsVoxelsOnlyIfAskedAndAsOneStep()
    {
        Project project;
        project.collision.file = floorWithBlock();
        EditorDriver editor(project);
        editor.press(Qt::Key_P);
        editor.drag({{3, 0, 3}});
        const QString level = editor.scratch.write("floor.glb", floorFile());
        editor.answerMessage(QMessageBox::Cancel);
        editor.drop(level);
        QVERIFY(!editor.document().hasLevel());

        editor.answerMessage(QMessageBox::Yes);
        editor.acceptDialog();
        editor.drop(level);
        QVERIFY(editor.document().hasLevel() && editor.find<QAction>("export").isEnabled());
        QVERIFY(editor.find("addLayer").isEnabled() && editor.find("buildFromLevel").isEnabled());
        editor.trigger("undo");
        editor.hover({1, 0, 1});
        QVERIFY(!editor.document().hasLevel() && !editor.find<QAction>("export").isEnabled());
        QCOMPARE(editor.document().history().undoText(), "Pin Probe");

        editor.answerMessage(QMessageBox::No);
        editor.answerMessage(QMessageBox::Discard);
        editor.acceptDialog();
        editor.drop(level);
        QVERIFY(editor.document().hasLevel() && !editor.project().collision.hasVoxels());
    }

    void voxelsThatAreBuiltOverTheLoadedFileLieOnTheLevel()
    {
        Project project = projectOf({floorOf(4, 4)});
        const Scratch scratch;
        project.collision.setVoxels(floorWithBlock(), scratch.path("a.voxel.json"));
        project.collision.placement.offset = {0, 7, 0};
        EditorDriver editor(project);
        editor.acceptDialog();
        editor.chooseFile(scratch.path("a.voxel.json"));
        editor.trigger("buildVoxels");
        QVERIFY(editor.project().collision.placed().isSolid({2, 0.01, 2}));
    }

    void enterInADialogDoesItsDeed()
    {
        EditorDriver editor;
        editor.onDialog([](QDialog& dialog) { typeAndEnter(dialog, "scale", "2"); });
        editor.drop(editor.scratch.write("floor.glb", floorFile()));
        QVERIFY(editor.document().hasLevel());
        QCOMPARE(editor.document().level().bounds().max.x, 8);
        editor.onDialog([&](QDialog& dialog) { typeAndEnter(dialog, "path", editor.scratch.path("out")); });
        editor.trigger("export");
        QVERIFY(QFile::exists(editor.scratch.path("out.glb")));
    }

    /// The events come from the X server, all of them while the editor is busy.
    void aStrokeKeepsItsShapeWhenFramesAreSlow()
    {
        if (QGuiApplication::platformName() != "xcb" || QStandardPaths::findExecutable("xdotool").isEmpty())
            SKIP_TEST("It needs X11 and xdotool");
        EditorDriver editor(twoFloors());
        EditorDriver::type(editor.find("radius"), "0.1");
        EditorDriver::type(editor.find("hardness"), "100");
        const auto onCircle = [](int step) {
            return glm::dvec3(2 + 1.5 * std::cos(glm::radians(6.0 * step)), 0,
                              2 + 1.5 * std::sin(glm::radians(6.0 * step)));
        };
        QStringList words;
        for (int step = 0; step <= 60; ++step) {
            const QPoint pixel = editor.viewport().mapToGlobal(editor.pixelOf(onCircle(step)));
            words << "mousemove" << QString::number(pixel.x()) << QString::number(pixel.y());
            if (step == 0)
                words << "mousedown" << "1";
        }
        QCOMPARE(QProcess::execute("xdotool", words << "mouseup" << "1" << "mousemove" << "1599" << "999"), 0);
        QTRY_VERIFY_WITH_TIMEOUT(editor.document().history().canUndo(), 30'000);
        for (int step = 0; step < 60; ++step)
            QCOMPARE(editor.weightAt(onCircle(step)), 255);
    }

    void missingTexturesAreLocatedAndThePaintStays()
    {
        EditorDriver editor;
        editor.scratch.write("level/a.mtl", "newmtl m\nmap_Kd moss.png\n");
        editor.scratch.write("art/deep/moss.png", textureOf(1, {green})->bytes);
        editor.acceptDialog();
        editor.drop(editor.scratch.write("level/a.obj",
                                         "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 0 0 4\nv 4 0 0\nvt 0 0\nf 1/1 2/1 3/1\n"));
        fillAt(editor.document(), addLayerTo(editor.document()), {});
        editor.chooseFile(editor.scratch.path("art"));
        EditorDriver::click(*editor.find("banner").findChild<QPushButton*>());
        QCOMPARE(texelAt(editor.document().level(), {1, 0, 1}), green);
        QCOMPARE(editor.weightAt({1, 0, 1}), 255);
        QVERIFY(!editor.find("banner").isVisible() && !editor.find("warnings").isVisible());
    }

    void helpersStayHiddenAndTheDetailCanBeChosen()
    {
        TestLevel level;
        level.name(level.add(floorOf(4, 4)), "Floor_LOD0");
        level.name(level.add(floorOf(4, 4), moved({0, 0.2, 0})), "Floor_LOD1");
        level.name(level.add(floorOf(4, 4), moved({0, 0.4, 0})), "UCX_Floor");
        EditorDriver editor(level.project());
        const auto shownHeight = [&] {
            return editor.window.workspace().scope.pick({{2, 5, 2}, {0, -1, 0}}).value().position.y;
        };
        editor.trigger("showAll");
        QCOMPARE(shownHeight(), 0);
        editor.showPanel("Objects");
        EditorDriver::choose(editor.find("lod"), 1);
        COMPARE_NEAR(shownHeight(), 0.2, 1e-6);
        EditorDriver::clickSwitch(editor.find("objects"), 2, SwitchDelegate::HiddenRole);
        COMPARE_NEAR(shownHeight(), 0.4, 1e-6);
    }

    void aHelperCanBeMadeADrawnObjectAndBack()
    {
        TestLevel level;
        level.add(floorOf(4, 4));
        level.name(level.add(floorOf(4, 4), moved({0, 0.4, 0})), "UCX_Floor");
        EditorDriver editor(level.project());
        fillAt(editor.document(), addLayerTo(editor.document()), {1, 0, 1});
        const auto shownHeight = [&] {
            return editor.window.workspace().scope.pick({{2, 5, 2}, {0, -1, 0}}).value().position.y;
        };
        editor.showPanel("Objects");
        EditorDriver::clickRow(editor.find("objects"), 1);
        EditorDriver::choose(editor.find("role"), 1);
        COMPARE_NEAR(shownHeight(), 0.4, 1e-6);
        QCOMPARE(editor.find<QComboBox>("role").currentText(), "Drawn");
        QCOMPARE(editor.weightAt({1, 0, 1}), 255);
        editor.trigger("undo");
        QCOMPARE(shownHeight(), 0);
    }

    void theTextDialogNamesTheLettersThatNoFontHas()
    {
        // No font has a letter that Unicode has not assigned.
        const QString unassigned = QString::fromUcs4(U"\U00050000");
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_D);
        editor.acceptDialog([&](QDialog& dialog) {
            const auto& note = EditorDriver::find<QLabel>(dialog, "missingLetters");
            dialog.findChild<QPlainTextEdit*>()->setPlainText("Exit" + unassigned);
            QVERIFY(note.isVisible() && note.text().contains(unassigned));
            dialog.findChild<QPlainTextEdit*>()->setPlainText("Exit");
            QVERIFY(!note.isVisible());
        });
        EditorDriver::click(editor.find("textDecal"));
    }

    void theDecalPreviewStopsWhereTheDecalWill()
    {
        EditorDriver editor(projectOf({floorOf(4, 4), quad({2, 0, 0}, {0, 0, 4}, {0, 3, 0})}));
        editor.press(Qt::Key_2);
        editor.press(Qt::Key_D);
        editor.stampWith(textureOf(1, {red}));
        editor.hover({1.8, 0, 2});
        QCOMPARE(editor.colorAt({1.6, 0, 2.2}), Qt::red);
        QCOMPARE(editor.colorAt({2.2, 0, 2.2}), Qt::black);
        EditorDriver::click(editor.find("decalThroughWalls"));
        editor.hover({1.8, 0, 2});
        QCOMPARE(editor.colorAt({2.2, 0, 2.2}), Qt::red);

        editor.drag({{1.8, 0, 2}});
        QCOMPARE(decalColorAt(editor.project(), {2.2, 0, 2.2}), red);
        editor.press(Qt::Key_M);
        EditorDriver::click(editor.find("placedThroughWalls"));
        QCOMPARE(decalColorAt(editor.project(), {2.2, 0, 2.2}).a, 0);
    }

    void aGpuOutOfMemoryIsReportedAndTheViewGoesOn()
    {
        EditorDriver editor(twoFloors());
        editor.trigger("albedo");
        editor.drag({{1, 0, 1}});
        editor.viewport().makeCurrent();
        {
            // 128 GiB, at a size that the driver allows.
            const GlTexture volume;
            currentGl().glBindTexture(GL_TEXTURE_3D, volume);
            currentGl().glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA32F, 2048, 2048, 2048, 0, GL_RGBA, GL_FLOAT, nullptr);
        }
        editor.viewport().grabFramebuffer();
        VERIFY_CONTAINS(std::exchange(editor.drawingFailures, {}).join(' '), "out of memory");
        QTRY_VERIFY(editor.find("warnings").isVisible());
        editor.lookDownOn({1, 0, 1});
        QCOMPARE(editor.colorAt({1.1, 0, 1.1}), Qt::white);
    }
};

DAUB_TEST(LostWorkTest)

} // namespace

} // namespace daub

#include "lost_work_test.moc"
