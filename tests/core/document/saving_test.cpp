#include "core/base/io/files.h"
#include "core/document/file/backups.h"
#include "core/document/file/project_file.h"
#include "tests/support/harness.h"
#include "tests/support/image_files.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

class SavingTest : public QObject {
    Q_OBJECT

    void expectRefusal(const Project& project, const QString& cause)
    {
        const QString path = m_scratch.write("refused/a.daub", "earlier");
        Warnings warnings;
        const QString message = errorOf([&] { saveProjectWithBackup(project, path, warnings); });
        VERIFY_CONTAINS(message, QDir::toNativeSeparators(path));
        VERIFY_CONTAINS(message, cause);
        QCOMPARE(readFile(path), "earlier");
        QCOMPARE(backupsOf(path), QStringList());
    }

    Scratch m_scratch;

private Q_SLOTS:
    /// Eight such layers over 512 m square would be 100 million values if each tile were listed.
    void theDescriptionDoesNotGrowWithTheTiles()
    {
        Document document(projectOf({floorOf(64, 64)}));
        const LayerId layer = addLayerTo(document);
        Canvas canvas = *document.paint().canvasFor(document.level(), faceAt(document.level(), {}));
        Mask& mask = canvas.masks[layer];
        const Mask::Stored solid = mask.share(Mask(255).copyOfTile({}));
        forEachTileIn(canvas.map->texels(),
                      [&](TileIndex index) { mask.setTile(index, index.x == index.y ? Mask::Stored() : solid); });
        document.edit("paint", {.canvases = {{canvas.map->face(), canvas}}});

        const QString path = m_scratch.path("solid.daub");
        saveProject(document.project(), path);
        QVERIFY(ZipReader(readFile(path)).read("project.json").count(',') < 100);
        QVERIFY(samePixels(imported(path).paint, document.paint()));
    }

    void damagedTilesAreRefused()
    {
        Document document(projectOf({floorOf(2, 2)}));
        paintLine(document, addLayerTo(document), {0.9, 0}, {{1, 0, 1}});
        saveProject(document.project(), m_scratch.path("soft.daub"));
        ZipReader saved(readFile(m_scratch.path("soft.daub")));
        const QByteArray tiles = saved.read("tiles/0");
        // Cut short; in another column; with a level that does not exist.
        for (const QByteArray& damaged :
             {tiles.chopped(1), '\1' + tiles.sliced(1), QByteArray(tiles).replace(30, 1, "\x08")}) {
            const QByteArray file = packZip({{"project.json", saved.read("project.json")},
                                             {"level.glb", saved.read("level.glb")},
                                             {"tiles/0", damaged}});
            VERIFY_CONTAINS(errorOf([&] { imported(m_scratch.write("damaged.daub", file)); }),
                            "damaged.daub: the tiles of its paint are damaged");
        }
    }

    void aValueThatWouldNotBeReadIsRefused()
    {
        Project probed = twoFloors();
        probed.collision.probes = {{"lost", {qQNaN(), 0, 0}}};
        expectRefusal(probed, "collision.probes[0].origin[0]");
        Project layered = twoFloors();
        layered.paint.layers[0].roughness = 2;
        expectRefusal(layered, "layers[0].roughness");
        Project scaled = twoFloors();
        scaled.source.placement.scale = 0;
        expectRefusal(scaled, "level.scale");
    }

    void theLastThreeSavesAreKeptAndOpen()
    {
        const QString path = m_scratch.path("kept/level.daub");
        m_scratch.write("kept/other", "");
        Document document(projectOf({floorOf(1, 1)}));
        Warnings warnings;
        for (int save = 0; save < 5; ++save) {
            addLayerTo(document);
            saveProjectWithBackup(document.project(), path, warnings);
        }
        QCOMPARE(warnings, Warnings());
        QCOMPARE(QDir(m_scratch.path("kept")).entryList(QDir::Files).join(' '),
                 "level.daub level.daub1 level.daub2 level.daub3 other");
        std::size_t layers = 5;
        for (const QString& file : QStringList(path) + backupsOf(path))
            QCOMPARE(imported(file).paint.layers.size(), layers--);
    }

    void aPhotographKeepsTheWayUpThatItWasSavedWith()
    {
        const QString photo = m_scratch.write("photo.jpg", sidewaysPhoto());
        Document document(projectOf({floorOf(4, 4)}));
        stampAt(document, loadTexture(photo), {1, 0, 1});
        stampAt(document, loadTexture(photo, Orientation::AsStored), {3, 0, 2});
        QVERIFY(document.paint().decals[0].sizeMetres == glm::dvec2(1, 0.5));
        saveProject(document.project(), m_scratch.path("photo.daub"));
        QVERIFY(samePixels(imported(m_scratch.path("photo.daub")).paint, document.paint()));
    }

    void aProjectThatHoldsHalfAJpegStillOpens()
    {
        const QByteArray whole = imageFile(quadrants()->pixels(), "jpg");
        Document document(projectOf({floorOf(1, 1)}));
        addLayerTo(document, {.name = "half", .texture = decodeTexture("half", whole.chopped(30))});
        saveProject(document.project(), m_scratch.path("half.daub"));
        QCOMPARE(imported(m_scratch.path("half.daub")).paint.layers.at(0).texture->bytes, whole.chopped(30));
    }
};

DAUB_TEST(SavingTest)

} // namespace

} // namespace daub

#include "saving_test.moc"
