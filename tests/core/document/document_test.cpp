#include "core/base/io/files.h"
#include "core/base/io/zip.h"
#include "core/document/file/project_file.h"
#include "core/paint/brush/stroke.h"
#include "core/paint/edits/layer_edits.h"
#include "core/sample/sample.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <QRandomGenerator>
#include <QSignalSpy>

namespace daub {

namespace {

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStepUndoesAndRedoesExactly()
    {
        QRandomGenerator random(3);
        Document document(projectOf({floorOf(3, 3), quad({0, 0, 0}, {3, 0, 0}, {0, 2, 0})}));
        std::vector<Paint> states{document.paint()};
        while (states.size() < 40) {
            const glm::dvec3 point(random.bounded(3.0), 0, random.bounded(1.0));
            const int kind = document.paint().layers.size() < 2 ? 0 : 1 + random.bounded(6);
            const LayerId layer = kind == 0 ? addLayerTo(document) : document.paint().layers[random.bounded(2)].id;
            if (kind == 1)
                fillAt(document, layer, point, {0.5});
            else if (kind == 2)
                stampAt(document, quadrants(), point);
            else if (kind == 3)
                document.edit("remove", removeLayer(document.paint(), layer));
            else if (kind > 3)
                paintLine(document, layer, {0.4, 0.5, {0.8, kind == 4}}, {point, {1, 0, 1}});
            if (document.history().size() == states.size())
                states.push_back(document.paint());
        }
        const auto isAt = [&](const Paint& state) {
            return samePixels(document.paint(), state) && document.paint().layers == state.layers &&
                   document.paint().decals == state.decals;
        };
        for (std::size_t step = states.size() - 1; step-- > 0;) {
            document.history().undo();
            QVERIFY(isAt(states[step]));
        }
        QVERIFY(document.history().isClean());
        for (const Paint& state : std::span(states).subspan(1)) {
            document.history().redo();
            QVERIFY(isAt(state));
        }
    }

    void undoMemoryLevelsOffAndWhatRemainsUndoesExactly()
    {
        Document document(projectOf({floorOf(2, 2)}));
        constexpr std::size_t budget = 256 << 10;
        document.history().setBudget(budget);
        const LayerId layer = addLayerTo(document);
        std::deque<Paint> states;
        for (int stroke = 0; stroke < 500; ++stroke) {
            states.push_back(document.paint());
            paintLine(document, layer, {Brush::maxRadiusMetres, 0, {0.6, stroke % 2 == 1}}, {{stroke % 7 / 4.0, 0, 0}});
            QVERIFY(document.history().bytes() <= budget);
            while (states.size() > document.history().size())
                states.pop_front();
        }
        QVERIFY(states.size() > 5 && states.size() < 400);
        for (; !states.empty(); states.pop_back()) {
            document.history().undo();
            QVERIFY(samePixels(document.paint(), states.back()));
        }
    }

    void aReloadedTextureKeepsWhatCanBeRedoneAndShowsInIt()
    {
        const Scratch scratch;
        // The new image marks the second floor too, where the old one was clear.
        const TexturePtr old = loadTexture(scratch.write("sign.png", textureOf(2, {red, {}})->bytes));
        const TexturePtr fresh = loadTexture(scratch.write("sign.png", textureOf(2, {blue, blue})->bytes));
        Document document(twoFloors());
        const LayerId layer = addLayerTo(document, {.name = "signs", .texture = old});
        stampAt(document, old, {1, 0, 1});
        paintLine(document, layer, {}, {{1, 0, 1}});
        stampAt(document, old, {1.7, 0, 3});
        addLayerTo(document);
        for (int step = 0; step < 3; ++step)
            document.history().undo();

        document.reloadTexture("reload", fresh);
        const Paint reloaded = document.paint();
        QCOMPARE(decalColorAt(document.project(), {0.7, 0, 1}), blue);
        for (int step = 0; step < 3; ++step)
            document.history().redo();
        QCOMPARE(document.paint().layers.size(), 3U);
        QCOMPARE(document.paint().layers[1].texture, fresh);
        QCOMPARE(weightAt(document.project(), layer, {1, 0, 1}), 255);
        for (const glm::dvec3 point : {glm::dvec3(0.7, 0, 1), {1.4, 0, 3}, {2.1, 0, 3}})
            QCOMPARE(decalColorAt(document.project(), point), blue);

        for (int step = 0; step < 3; ++step)
            document.history().undo();
        QVERIFY(samePixels(document.paint(), reloaded));
        document.history().undo();
        QCOMPARE(decalColorAt(document.project(), {0.7, 0, 1}), red);
    }

    void nothingElseEditsTheDocumentDuringATransaction()
    {
        Document document(projectOf({floorOf(4, 4)}));
        addLayerTo(document);
        const QSignalSpy refusals(&document, &Document::editRefused);
        {
            const Transaction transaction(document, "stroke");
            addLayerTo(document);
            document.reset({});
            document.history().undo();
            document.history().goTo(0);
            VERIFY_CONTAINS(errorOf([&] { const Transaction second(document, "other"); }), "another edit");
            QVERIFY(document.paint().layers.size() == 1 && refusals.size() == 2);
        }
        document.history().undo();
        QVERIFY(document.paint().layers.empty());
    }

    void eventsSayWhatChanged()
    {
        Document document(twoFloors());
        QList<ProjectParts> heard;
        document.onChange(~ProjectParts(), this, [&](const Change& change) { heard << change.parts; });

        Layer layer = document.paint().layers[0];
        layer.name = "other";
        document.edit("", changeLayer(document.paint(), layer));
        layer.isHidden = true;
        document.edit("", changeLayer(document.paint(), layer));
        Collision collision{.probes = {{"a"}}};
        document.editCollision("", collision);
        collision.probes[0].name = "b";
        document.editCollision("", collision);
        collision.audit.tolerance = 1;
        document.editCollision("", collision);
        QCOMPARE(heard, QList<ProjectParts>({ProjectPart::LayerLabels, ProjectPart::Layers | ProjectPart::LayerLabels,
                                             ProjectPart::Probes | ProjectPart::AuditLabels, ProjectPart::AuditLabels,
                                             ProjectPart::AuditSetup}));
    }

    void whoeverFollowsAPartHearsOfWhatReplacesIt()
    {
        Document document(twoFloors());
        int heard = 0;
        document.onChange(ProjectPart::Decals, this, [&] { ++heard; });
        document.editCollision("", {.probes = {{"a"}}});
        QCOMPARE(heard, 0);
        document.editProject("", {.level = LevelSwap{twoFloors().level}});
        document.reset({});
        QCOMPARE(heard, 2);
    }

    void aTransactionIsOneStepOrNone()
    {
        Document document(projectOf({floorOf(4, 4)}));
        const LayerId layer = addLayerTo(document);
        for (const bool commits : {false, true}) {
            {
                Transaction transaction(document, "stroke");
                Stroke stroke(document.level(), document.paint(), layer, {});
                for (const double x : {1.0, 2.0, 3.0}) {
                    stroke.lineTo(surfaceAt(document.level(), {x, 0, 2}));
                    transaction.apply(stroke.takeEdit());
                    QCOMPARE(weightAt(document.project(), layer, {x, 0, 2}), 255);
                }
                if (commits)
                    transaction.commit();
            }
            QCOMPARE(document.history().size(), commits ? 2U : 1U);
            QCOMPARE(document.paint().canvases.empty(), !commits);
        }
    }

    void theSampleIsSavedAndOpenedWhole()
    {
        const Scratch scratch;
        Project sample = makeSample();
        sample.paint.settings = {128, 64, 1024};
        saveProject(sample, scratch.path("Hof für zwei.DAUB"));
        const Project opened = imported(scratch.path("Hof für zwei.DAUB"));
        QVERIFY(samePixels(opened.paint, sample.paint));
        QVERIFY(opened.paint.settings == sample.paint.settings);
        QCOMPARE(opened.paint.decals.size(), sample.paint.decals.size());
        QCOMPARE(opened.level->triangleCount(), sample.level->triangleCount());
        QVERIFY(std::ranges::equal(opened.paint.layers, sample.paint.layers, [](Layer layer, const Layer& saved) {
            const auto bytesOf = [](const TexturePtr* image) { return *image ? (*image)->bytes : QByteArray(); };
            if (!std::ranges::equal(Layer::imagesOf(layer), Layer::imagesOf(saved), {}, bytesOf, bytesOf))
                return false;
            for (std::size_t index = 0; TexturePtr * image : Layer::imagesOf(layer))
                *image = *Layer::imagesOf(saved)[index++];
            return layer == saved;
        }));
    }

    void aProjectFindsItsSourceAfterBothHaveMoved()
    {
        const Scratch scratch;
        Project project = projectOf({floorOf(1, 1)});
        project.source = {scratch.write("old/levels/a.glb", "x"), {0.01, UpAxis::Z}};
        saveProject(project, scratch.path("old/a.daub"));
        QVERIFY(QDir().rename(scratch.path("old"), scratch.path("new")));
        const LevelSource source = imported(scratch.path("new/a.daub")).source;
        QCOMPARE(source.path, scratch.path("new/levels/a.glb"));
        QVERIFY(source.placement == project.source.placement);
    }

    void aCancelledSaveLeavesTheEarlierFile()
    {
        const Scratch scratch;
        const QString path = scratch.write("a.daub", "earlier");
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveProject(projectOf({floorOf(1, 1)}), path, progress));
        QCOMPARE(readFile(path), "earlier");
        QCOMPARE(scratch.files(), {"a.daub"});
    }

    void aDamagedOrNewerProjectIsRefusedByName()
    {
        const Scratch scratch;
        saveProject(projectOf({floorOf(1, 1)}), scratch.path("a.daub"));
        const QString cut = scratch.write("cut.daub", readFile(scratch.path("a.daub")).chopped(100));
        VERIFY_CONTAINS(errorOf([&] { imported(cut); }), QDir::toNativeSeparators(cut));
        const QString newer =
            scratch.write("a.daub", packZip({{"project.json", R"({"format": "daub", "version": 99})"}}));
        VERIFY_CONTAINS(errorOf([&] { imported(newer); }), "newer");
    }
};

DAUB_TEST(DocumentTest)

} // namespace

} // namespace daub

#include "document_test.moc"
