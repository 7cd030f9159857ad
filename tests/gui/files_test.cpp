#include "core/base/io/files.h"
#include "tests/gui/editor_driver.h"
#include "tests/support/voxel_scenes.h"
#include "widgets/controls/jobs.h"

#include <QAbstractItemModel>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QListView>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTextDocumentFragment>
#include <QThread>

namespace daub {

namespace {

/// 4 m square, in centimetres and with Z up.
const QByteArray floorObj = "v 0 0 0\nv 0 -400 0\nv 400 -400 0\nv 400 0 0\nvt 0 0\nf 1/1 2/1 3/1 4/1\n";

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anArtistOpensPaintsSavesAndExports()
    {
        EditorDriver editor;
        editor.chooseFile(editor.scratch.write("floor.obj", floorObj));
        editor.acceptDialog([](QDialog& dialog) {
            EditorDriver::choose(EditorDriver::find(dialog, "unit"), 1);
            EditorDriver::choose(EditorDriver::find(dialog, "up"), 1);
            QCOMPARE(EditorDriver::find<QLabel>(dialog, "size").text(), "4.00 × 4.00 m, and 0.00 m high");
        });
        editor.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(editor.document().hasLevel());
        editor.lookDownOn({2, 0, 2});

        editor.chooseFile(editor.scratch.write("moss.png", textureOf(1, {green})->bytes));
        EditorDriver::chooseFromMenu(editor.find("addLayer"), "Image File…");
        QCOMPARE(editor.paint().layers.at(0).name, "moss");
        editor.drag({{0.5, 0, 1}, {3.5, 0, 1}});
        for (int step = 0; step <= 30; ++step)
            COMPARE_NEAR(editor.weightAt({0.5 + step * 0.1, 0, 1.2}), 255, 2); // What a coarse tile may be off by.
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.paint().canvases.empty());
        editor.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.weightAt({2, 0, 1}), 255);

        editor.press(Qt::Key_D);
        editor.chooseFile(editor.scratch.write("sign.png", quadrants()->bytes));
        EditorDriver::click(editor.find("openDecal"));
        editor.drag({{2, 0, 3}});
        QVERIFY(editor.window.isWindowModified());

        editor.chooseFile(editor.scratch.path("work"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.window.isWindowModified());
        const Paint saved = editor.paint();
        editor.document().reset({});
        auto& recent = editor.find<QMenu>("recent");
        recent.popup({});
        QTest::mouseClick(&recent, Qt::LeftButton, {}, recent.actionGeometry(recent.actions().at(0)).center());
        QVERIFY(editor.window.windowTitle().startsWith("work.daub"));
        QVERIFY(samePixels(editor.paint(), saved));

        editor.acceptDialog(
            [](QDialog& dialog) { QTRY_COMPARE(EditorDriver::find<QLabel>(dialog, "drawCalls").text(), "2"); });
        editor.press(Qt::Key_E, Qt::ControlModifier);
        const LevelPtr exported = imported(editor.scratch.path("work_painted.glb")).level;
        QCOMPARE(texelAt(*exported, {2, 0, 1}), green);
        QCOMPARE(texelAt(*exported, {1.75, 0, 3.25}), blue);
    }

    void theFileMenuSavesACopyAndStartsAfresh()
    {
        EditorDriver editor;
        editor.acceptDialog([](QDialog& dialog) { EditorDriver::type(EditorDriver::find(dialog, "scale"), "0.02"); });
        editor.drop(editor.scratch.write("floor.obj", floorObj));
        editor.chooseFile(editor.scratch.path("copy"));
        editor.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        COMPARE_NEAR(imported(editor.scratch.path("copy.daub")).level->bounds().max.x, 8, 1e-6);
        editor.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!editor.document().hasLevel());
        editor.trigger("openSample");
        QVERIFY(!editor.paint().canvases.empty());
    }

    void aBadFileGetsOneMessageAndLeavesTheDocument()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        const LevelPtr before = editor.project().level;
        editor.answerMessage(QMessageBox::Ok);
        editor.drop(editor.scratch.write("broken.glb", "nonsense"));
        VERIFY_CONTAINS(editor.lastMessage, "broken.glb: this is not a .glb");
        QCOMPARE(editor.project().level, before);
    }

    void aMissingTextureShowsInTheWarningsPanel()
    {
        EditorDriver editor;
        editor.scratch.write("a.mtl", "newmtl m\nmap_Kd gone.png\n");
        editor.acceptDialog();
        editor.drop(editor.scratch.write("a.obj", "mtllib a.mtl\nusemtl m\n" + floorObj));
        const auto& warnings = editor.find<QListWidget>("warnings");
        QVERIFY(warnings.isVisible());
        VERIFY_CONTAINS(warnings.item(0)->text(), "gone.png");
        EditorDriver::click(editor.find("clearWarnings"));
        QVERIFY(!warnings.isVisible());
    }

    void namesFromFilesShowAsPlainText()
    {
        const QString name = "<h1>big";
        Project project = projectOf({floorOf(4, 4)});
        GltfAsset asset = project.level->asset();
        asset.json["nodes"][0]["name"] = name.toStdString();
        project.level = std::make_shared<const Level>(asset);
        project.collision = {floorWithBlock(), name};
        Document document(project);
        stampAt(document, makeTexture(name, quadrants()->pixels()), {1, 0, 1});
        EditorDriver editor(document.project());
        editor.hover({1, 0, 3});

        // The status bar names the object. The voxels panel names the file, and so does the banner, since it is gone.
        QList<QLabel*> labels = editor.window.findChildren<QLabel*>();
        labels.removeIf([&](const QLabel* label) { return !label->text().contains(name); });
        QCOMPARE(labels.size(), 3);
        for (const QLabel* label : labels)
            QCOMPARE(label->textFormat(), Qt::PlainText);

        // Qt takes any tool tip that looks like HTML for HTML.
        for (const char* id : {"objects", "decals"}) {
            const QAbstractItemModel& model = *editor.find<QListView>(id).model();
            const QString toolTip =
                model.match(model.index(0, 0), Qt::DisplayRole, name).at(0).data(Qt::ToolTipRole).toString();
            QCOMPARE(QTextDocumentFragment::fromHtml(toolTip).toPlainText(), name);
        }
    }

    void unsavedWorkIsNotClosedWithoutAsking()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        editor.drop(editor.scratch.write("moss.png", quadrants()->bytes));
        editor.answerMessage(QMessageBox::Cancel);
        QVERIFY(!editor.window.close());
        editor.answerMessage(QMessageBox::Save);
        editor.chooseFile(editor.scratch.path("kept.daub"));
        QVERIFY(editor.window.close());
        QCOMPARE(imported(editor.scratch.path("kept.daub")).paint.layers.at(0).name, "moss");
    }

    void projectSettingsGovernNewPaint()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        editor.acceptDialog([](QDialog& dialog) {
            EditorDriver::type(EditorDriver::find(dialog, "density"), "64");
            EditorDriver::type(EditorDriver::find(dialog, "minSide"), "32");
            EditorDriver::type(EditorDriver::find(dialog, "maxSide"), "512");
        });
        editor.trigger("projectSettings");
        QVERIFY(editor.paint().settings == PaintSettings(64, 32, 512));
        addLayerTo(editor.document());
        editor.drag({{2, 0, 2}});
        QCOMPARE(editor.paint().canvases.begin()->second.map->frame().size.x, 256);
        QCOMPARE(editor.find<QLabel>("density").text(), "64 texels/m");
    }

    void theExportDialogRefusesTooMuchAndOffersWhatFits()
    {
        EditorDriver editor(projectOf({floorOf(2048, 2048)}));
        fillAt(editor.document(), addLayerTo(editor.document()), {});
        editor.acceptDialog([&](QDialog& dialog) {
            EditorDriver::type(EditorDriver::find(dialog, "path"), editor.scratch.path("vast"));
            EditorDriver::choose(EditorDriver::find(dialog, "layout"), 1);
            QTRY_VERIFY(!EditorDriver::find(dialog, "accept").isEnabled());
            QVERIFY(!EditorDriver::find<QLabel>(dialog, "refusal").text().contains("--"));
            VERIFY_CONTAINS(EditorDriver::find<QLabel>(dialog, "refusal").text(), "kept as layers and masks");
            EditorDriver::click(EditorDriver::find(dialog, "remedy"));
            QTRY_COMPARE(EditorDriver::find<QLabel>(dialog, "drawCalls").text(), "1");
        });
        editor.trigger("export");
        QCOMPARE(editor.scratch.files(), {"vast.glb"});
    }

    void makingItFitKeepsTheUsersMemoryLimit()
    {
        EditorDriver editor(projectOf({floorOf(40, 40)}));
        fillAt(editor.document(), addLayerTo(editor.document()), {});
        editor.document().edit("settings", {.settings = PaintSettings{.minImageSide = 1024}});
        editor.acceptDialog([&](QDialog& dialog) {
            EditorDriver::type(EditorDriver::find(dialog, "path"), editor.scratch.path("map"));
            EditorDriver::choose(EditorDriver::find(dialog, "layout"), 1);
            EditorDriver::choose(EditorDriver::find(dialog, "detail"), 2);
            EditorDriver::type(EditorDriver::find(dialog, "memoryLimit"), "2");
            QTRY_VERIFY(EditorDriver::find(dialog, "remedy").isVisible());
            EditorDriver::click(EditorDriver::find(dialog, "remedy"));
            QTRY_COMPARE(EditorDriver::find<QLabel>(dialog, "drawCalls").text(), "1");
            QCOMPARE(EditorDriver::find(dialog, "memoryLimit").property("value"), 2);
        });
        editor.trigger("export");
        QCOMPARE(editor.scratch.files(), {"map.glb"});
    }

    void anIncludeExportThatWasMovedFindsItsSidecarsAgain()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        paintLine(editor.document(), addLayerTo(editor.document()), {}, {{1, 0, 1}});
        editor.acceptDialog([&](QDialog& dialog) {
            EditorDriver::type(EditorDriver::find(dialog, "path"), editor.scratch.path("map"));
            EditorDriver::choose(EditorDriver::find(dialog, "target"), int(Engine::Godot));
        });
        editor.trigger("export");
        QCOMPARE(editor.scratch.files().mid(0, 4).join(' '),
                 "daub_splat.gd map.glb map.glb.import map.splat/a0_masks.png");
        VERIFY_CONTAINS(editor.find("banner").findChild<QLabel*>()->text(), "map.splat");

        QVERIFY(QDir().rename(editor.scratch.path("map.splat"), editor.scratch.path("elsewhere")));
        editor.answerMessage(QMessageBox::Discard);
        editor.acceptDialog();
        editor.drop(editor.scratch.path("map.glb"));
        QVERIFY(editor.paint().canvases.empty());
        editor.chooseFile(editor.scratch.path("elsewhere"));
        EditorDriver::click(*editor.find("banner").findChild<QPushButton*>());
        QCOMPARE(editor.paint().layers.size(), 1U);
        QCOMPARE(editor.weightAt({1, 0, 1}), 255);
    }

    void aPathInAGodotProjectChoosesGodot()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        paintLine(editor.document(), addLayerTo(editor.document()), {}, {{1, 0, 1}});
        editor.scratch.write("project.godot", "");
        editor.acceptDialog([&](QDialog& dialog) {
            EditorDriver::type(EditorDriver::find(dialog, "path"), editor.scratch.path("map"));
            QCOMPARE(EditorDriver::find(dialog, "target").property("currentIndex"), int(Engine::Godot));
        });
        editor.trigger("export");
        QVERIFY(editor.scratch.files().contains("daub_splat.gd"));
    }

    void theExportIsRememberedAndRepeatedOnSave()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        const LayerId layer = addLayerTo(editor.document(), {.texture = quadrants()});
        paintLine(editor.document(), layer, {}, {{1, 0, 1}});
        const QString map = editor.scratch.path("map.glb");
        QString shownSize;
        editor.acceptDialog([&](QDialog& dialog) {
            EditorDriver::type(EditorDriver::find(dialog, "path"), map);
            EditorDriver::choose(EditorDriver::find(dialog, "target"), int(Engine::ThreeJs));
            EditorDriver::type(EditorDriver::find(dialog, "mapsFolder"), "maps");
            QTRY_VERIFY(EditorDriver::find<QLabel>(dialog, "download").text().endsWith('B'));
            shownSize = EditorDriver::find<QLabel>(dialog, "fileSize").text();
        });
        editor.trigger("exportOnSave");
        qint64 bytes = 0;
        for (const QString& name : editor.scratch.files())
            bytes += QFileInfo(editor.scratch.path(name)).size();
        QCOMPARE(shownSize, formatBytes(bytes));
        QCOMPARE(editor.scratch.files().filter("maps/").size(), 3);

        const auto exportedWeightAt = [&](glm::dvec3 point) {
            const Project project = imported(map);
            return project.paint.layers.empty() ? 0 : weightAt(project, project.paint.layers[0].id, point);
        };
        paintLine(editor.document(), layer, {}, {{3, 0, 1}});
        editor.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(exportedWeightAt({3, 0, 1}), 255);

        // Opening another project waits for the export.
        paintLine(editor.document(), layer, {}, {{3, 0, 3}});
        editor.chooseFile(editor.scratch.path("level.daub"));
        editor.trigger("save");
        editor.trigger("new");
        QCOMPARE(exportedWeightAt({3, 0, 3}), 255);
        QVERIFY(!editor.find<QAction>("exportOnSave").isChecked());

        // A copy of the project asks before it replaces the original's export.
        QVERIFY(QFile::copy(editor.scratch.path("level.daub"), editor.scratch.path("copy.daub")));
        editor.drop(editor.scratch.path("copy.daub"));
        paintLine(editor.document(), layer, {}, {{1, 0, 3}});
        editor.answerMessage(QMessageBox::Cancel);
        editor.trigger("save");
        VERIFY_CONTAINS(editor.lastMessage, "map.glb");
        editor.drop(editor.scratch.path("level.daub"));
        QCOMPARE(exportedWeightAt({1, 0, 3}), 0);

        QVERIFY(QFile::remove(map));
        editor.trigger("save");
        QTRY_VERIFY(QFile::exists(map));

        // So does the project when it is saved under another name.
        editor.lastMessage.clear();
        editor.chooseFile(editor.scratch.path("second.daub"));
        editor.answerMessage(QMessageBox::Cancel);
        editor.trigger("saveAs");
        VERIFY_CONTAINS(editor.lastMessage, "map.glb");
    }

    void theExportDialogOffersAnAtlasAndJpeg()
    {
        EditorDriver editor(projectOf({floorOf(1, 1), quad({0, 0, 0}, {1, 0, 0}, {0, 1, 0})}));
        paintLine(editor.document(), addLayerTo(editor.document()), {}, {{0.5, 0, 0.1}});
        editor.acceptDialog([&](QDialog& dialog) {
            EditorDriver::type(EditorDriver::find(dialog, "path"), editor.scratch.path("map"));
            EditorDriver::click(EditorDriver::find(dialog, "jpeg"));
        });
        editor.trigger("export");
        const Json images = imported(editor.scratch.path("map.glb")).level->asset().json["images"];
        QVERIFY(images.size() == 1 && images[0]["mimeType"] == "image/jpeg");
    }

    void theCostShowsWhilePaintingAndAnExportCanBePreviewed()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        fillAt(editor.document(), addLayerTo(editor.document(), {.color = {1, 1, 1, 0.5}}), {});
        // 1024 × 1024 texels of four bytes, and a third more for mips.
        QTRY_COMPARE(editor.find<QLabel>("exportCost").text(), "Paint adds 5.3 MiB baked");
        const QColor live = editor.colorAt({2, 0, 2});

        editor.onDialog([&](QDialog& dialog) {
            EditorDriver::choose(EditorDriver::find(dialog, "detail"), 1);
            EditorDriver::type(EditorDriver::find(dialog, "density"), "128");
            QTRY_COMPARE(EditorDriver::find<QLabel>(dialog, "memory").text(), "1.3 MiB");
            EditorDriver::click(EditorDriver::find(dialog, "preview"));
        });
        editor.acceptDialog([&](QDialog& preview) {
            auto& view = *preview.findChild<Viewport*>();
            QCOMPARE(view.mapToGlobal(QPoint()), editor.viewport().mapToGlobal(QPoint()));
            const QImage picture = view.grabFramebuffer();
            COMPARE_NEAR(picture.pixelColor(picture.rect().center()).red(), live.red(), 2);
        });
        editor.onDialog([](QDialog& dialog) { dialog.reject(); });
        editor.trigger("export");
        QCOMPARE(editor.scratch.files(), QStringList());
    }

    void importSuggestsALowerDensityForAVeryLargeLevel()
    {
        EditorDriver editor;
        editor.acceptDialog([](QDialog& dialog) {
            QVERIFY(!EditorDriver::find(dialog, "density").isVisible());
            EditorDriver::type(EditorDriver::find(dialog, "scale"), "10");
        });
        editor.drop(editor.scratch.write("land.glb", toGlb(projectOf({floorOf(190, 190)}).level->asset()).join()));
        QCOMPARE(editor.paint().settings.texelsPerMetre, 64);
    }

    void aLongJobRunsOffTheInterfaceThreadAndCanBeCancelled()
    {
        QTimer cancel;
        connect(&cancel, &QTimer::timeout, this, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                QTest::keyClick(dialog, Qt::Key_Escape);
        });
        cancel.start(std::chrono::milliseconds(20));
        QVERIFY(!runJob(nullptr, "Working", "Failed", [](const Progress& progress) {
            for (;; QThread::msleep(1))
                progress.report(0.5);
        }));
    }
};

DAUB_TEST(FilesTest)

} // namespace

} // namespace daub

#include "files_test.moc"
