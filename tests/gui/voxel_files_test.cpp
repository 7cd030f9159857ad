#include "core/base/io/files.h"
#include "core/base/io/write_lock.h"
#include "core/document/file/project_file.h"
#include "tests/gui/editor_driver.h"
#include "tests/support/voxel_scenes.h"

#include <QFileDialog>
#include <QPushButton>

namespace daub {

namespace {

const Box3 filledBox{{0, 1, 3}, {1, 2, 4}};

VoxelFile deepFloor()
{
    return voxelsWhere({4, 2, 4}, 0.25, [](glm::ivec3 voxel) { return voxel.y < 3; });
}

/// With a saved project open: a floor, floorWithBlock from its file, and one edit.
struct EditedVoxelsEditor : EditorDriver {
    EditedVoxelsEditor()
    {
        Project start = imported(level);
        start.collision.setVoxels(floorWithBlock(), source);
        saveVoxels(start.collision.file, source);
        start.collision.addEdits({{filledBox, true}});
        saveProject(start, path);
        drop(path);
    }

    bool isSolid(glm::dvec3 point) { return project().collision.placed().isSolid(point); }
    bool hasItsEdit() { return isSolid(filledBox.centre()); }

    QString level = scratch.write("floor.glb", toGlb(projectOf({floorOf(4, 4)}).level->asset()).join());
    QString source = scratch.path("own.voxel.json");
    QString path = scratch.path("work.daub");
};

class VoxelFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChangedFileIsTakenUnaskedAndAgainForAnExport()
    {
        EditedVoxelsEditor editor;
        saveVoxels(deepFloor(), editor.source);
        QTRY_VERIFY_WITH_TIMEOUT(editor.isSolid({1, 0.7, 1}), 30'000);
        QVERIFY(editor.hasItsEdit());

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.isSolid({1, 0.7, 1}));
        editor.chooseFile(editor.scratch.path("out"));
        editor.trigger("exportVoxels");
        const VoxelsPtr written = loadVoxels(editor.scratch.path("out.voxel.json")).voxels;
        QVERIFY(written->isSolid({1, 0.7, 1}) && written->isSolid(filledBox.centre()));
    }

    void aFileThatIsGoneIsLocatedAndKeepsItsEdits()
    {
        EditedVoxelsEditor editor;
        QVERIFY(QFile::remove(editor.source));
        saveVoxels(deepFloor(), editor.scratch.path("moved.voxel.json"));
        editor.drop(editor.path);
        QVERIFY(editor.find("banner").isVisible());
        editor.chooseFile(editor.scratch.path("moved.voxel.json"));
        EditorDriver::click(*editor.find("banner").findChild<QPushButton*>());
        QVERIFY(editor.isSolid({1, 0.7, 1}) && editor.hasItsEdit() && !editor.find("banner").isVisible());
    }

    void otherVoxelsAskWhatBecomesOfTheEdits()
    {
        EditedVoxelsEditor editor;
        const QString other = editor.scratch.path("other.voxel.json");
        saveVoxels(deepFloor(), other);
        editor.answerMessage(QMessageBox::Cancel);
        editor.drop(other);
        QCOMPARE(editor.project().collision.sourcePath, editor.source);
        for (const QMessageBox::StandardButton answer : {QMessageBox::Yes, QMessageBox::No}) {
            editor.answerMessage(answer);
            editor.drop(other);
            QVERIFY(editor.isSolid({1, 0.7, 1}));
            QCOMPARE(editor.hasItsEdit(), answer == QMessageBox::Yes);
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        }
    }

    void aBuildOffersTheOwnFileKeepsTheEditsAndFollowsTheLevel()
    {
        EditedVoxelsEditor editor;
        QStringList offered;
        editor.acceptDialog();
        editor.onDialog([&](QDialog& dialog) {
            offered = dynamic_cast<QFileDialog&>(dialog).selectedFiles();
            dialog.reject();
        });
        editor.trigger("buildVoxels");
        QCOMPARE(offered, {editor.source});
        editor.acceptDialog();
        editor.chooseFile(editor.scratch.path("built"));
        editor.trigger("buildVoxels");
        QVERIFY(editor.hasItsEdit() && editor.isSolid({2, 0.01, 2}) && !editor.isSolid({2, 0.3, 2}));

        editor.scratch.write("floor.glb", toGlb(projectOf({floorOf(8, 4)}).level->asset()).join());
        editor.trigger("reimport");
        QVERIFY(editor.hasItsEdit() && editor.isSolid({7, 0.01, 2}));
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.document().level().bounds().max.x == 4 && !editor.isSolid({7, 0.01, 2}));
    }

    void aSaveWaitsForACommandAndThenAsks()
    {
        EditedVoxelsEditor editor;
        addLayerTo(editor.document(), {.name = "mine"});
        std::optional<WriteLock> command(std::in_place, editor.path, Progress());
        QTimer::singleShot(0, &editor.window, [&] {
            saveProject(twoFloors(), editor.path);
            command.reset();
        });
        editor.answerMessage(QMessageBox::Cancel);
        editor.find<QAction>("save").trigger();
        VERIFY_CONTAINS(editor.lastMessage, "\"work.daub\" was changed outside");
        QCOMPARE(imported(editor.path).paint.layers.at(0).name, "white");
    }

    void choosingAPlayerChoosesWhetherTrapsAreFound()
    {
        EditedVoxelsEditor editor;
        editor.press(Qt::Key_U);
        EditorDriver::choose(editor.find("playerPreset"), 1);
        const AuditSetup& setup = editor.project().collision.audit;
        QVERIFY(setup.player.jump == 0 && !setup.findsTraps);
        EditorDriver::choose(editor.find("playerPreset"), 0);
        QVERIFY(setup.player.jump == 1.1 && setup.findsTraps);
    }
};

DAUB_TEST(VoxelFilesTest)

} // namespace

} // namespace daub

#include "voxel_files_test.moc"
