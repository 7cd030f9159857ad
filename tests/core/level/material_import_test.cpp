#include "core/base/io/files.h"
#include "core/files/open_project.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/image_files.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

/// A wall of 1 m whose UVs are its x and y.
const QByteArray wallObj =
    "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl m\nf 1/1 2/2 3/3 4/4\n";

/// A folder for a level and its images, and what came of opening it.
struct Folder : Scratch {
    Folder()
    {
        write("q.png", quadrants()->bytes);
        write("ramp.png", textureOf(2, {{40, 40, 40, 255}, {250, 250, 250, 255}})->bytes);
    }

    const Level& open(const QString& name, const QString& textureFolder = {})
    {
        warnings.clear();
        level = importLevel(path(name), {.textureFolder = textureFolder}, warnings);
        return *level;
    }

    const Material& withMtl(const QByteArray& statements)
    {
        write("wall.mtl", "newmtl m\n" + statements + '\n');
        write("wall.obj", "mtllib wall.mtl\n" + wallObj);
        return open("wall.obj").material({0});
    }

    /// A .gltf whose one material has the image that `image` describes.
    QString gltfWith(const Json& image) const
    {
        TestLevel floor;
        floor.add(floorOf(1, 1));
        Json json = floor.asset.json;
        json["buffers"][0] = {{"uri", "Data/Floor.BIN"}, {"byteLength", floor.asset.binary.size()}};
        json["images"][0] = image;
        json["textures"][0]["source"] = 0;
        json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
        write("data/floor.bin", floor.asset.binary);
        write("floor.gltf", dumpJson(json));
        return "floor.gltf";
    }

    Rgba8 at(double x, double y, MapRole role = MapRole::BaseColor) const { return texelAt(*level, {x, y, 0}, role); }

    LevelPtr level;
    Warnings warnings;
};

class MaterialImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mtlTilingTakesOneTwoOrThreeNumbers_data()
    {
        // Where the wall's point (0.25, 0.5) lies in the image, with v upwards.
        QTest::addColumn<QPointF>("uv");
        QTest::newRow("-s 4") << QPointF(1, 0.5);
        QTest::newRow("-s 4 3") << QPointF(1, 1.5);
        QTest::newRow("-s 4 3 1") << QPointF(1, 1.5);
        QTest::newRow("-o 0.5") << QPointF(0.75, 0.5);
        QTest::newRow("-o -0.5 0.25 0 -blendu on\t-s 2 2 -mm 0 1") << QPointF(0, 1.25);
    }

    void mtlTilingTakesOneTwoOrThreeNumbers()
    {
        Folder folder;
        folder.write("2 a.png", quadrants()->bytes);
        for (const char* name : {" q.png", " \"2 a.png\""}) {
            const MaterialMap* map =
                folder.withMtl("map_Kd " + QByteArray(QTest::currentDataTag()) + name).map(MapRole::BaseColor);
            QVERIFY(map);
            const glm::dvec2 uv = map->transformed({0.25, 0.5});
            QTEST(QPointF(uv.x, 1 - uv.y), "uv");
        }
    }

    void roughnessAndMetalMapsShareAnImage()
    {
        Folder folder;
        folder.write("flat.png", textureOf(1, {{90, 90, 90, 255}})->bytes);
        const Material& material = folder.withMtl("Pr 0.2\nmap_Pr ramp.png\nmap_Pm flat.png\nmap_Ke q.png");
        QVERIFY(material.roughness == 1 && material.metallic == 1 && material.emissive == glm::vec3(1));
        QCOMPARE(folder.at(0.2, 0.5, MapRole::MetallicRoughness), Rgba8({255, 40, 90, 255}));
        QCOMPARE(folder.at(0.2, 0.8, MapRole::Emissive), red);
        QCOMPARE(folder.warnings, Warnings());

        // Only in Blender's files is the highlight's map one of roughness.
        QCOMPARE(folder.withMtl("map_Ns ramp.png").metallic, 0);
        QCOMPARE(folder.at(0.2, 0.5, MapRole::MetallicRoughness).g, 255 - 40);
    }

    void anAlphaMapCutsOutOrBlends()
    {
        Folder folder;
        folder.write("mask.png", textureOf(2, {black, white})->bytes);
        QCOMPARE(folder.withMtl("map_Kd q.png\nmap_d mask.png").alphaMode, AlphaMode::Mask);
        QCOMPARE(folder.at(0.1, 0.8), Rgba8({255, 0, 0, 0}));
        QCOMPARE(folder.at(0.9, 0.8), green);
        QCOMPARE(folder.withMtl("Kd 0 0 1\nmap_d ramp.png").baseColor, glm::vec4(0, 0, 1, 1));
        QCOMPARE(folder.level->material({0}).alphaMode, AlphaMode::Blend);
        QCOMPARE(folder.withMtl("map_Kd q.png\nmap_d q.png").alphaMode, AlphaMode::Opaque);
    }

    void aBumpMapIsKeptIfItHoldsNormals()
    {
        Folder folder;
        folder.write("n.png", textureOf(1, {{128, 128, 255, 255}})->bytes);
        const Material& bumpy = folder.withMtl("map_Bump -bm 0.5 n.png");
        QVERIFY(bumpy.map(MapRole::Normal) && bumpy.normalScale == 0.5F && folder.warnings.isEmpty());
        QVERIFY(!folder.withMtl("bump ramp.png").map(MapRole::Normal));
        VERIFY_CONTAINS(folder.warnings.join(' '), "height map of the material \"m\"");
    }

    void numbersThatCannotBeCarriedAreWarnings()
    {
        Folder folder;
        folder.withMtl("Pc 0.5\nPs 0\nd 0\nmap_Kd -mm 0.2 0.5 q.png");
        QCOMPARE(folder.warnings.size(), 3);
        for (const char* part : {"Pc", "-mm", "opacity of 0"})
            VERIFY_CONTAINS(folder.warnings.join(' '), part);
    }

    void aLooseEdgeOrABareFaceLeavesTheOtherNormals()
    {
        Folder folder;
        folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nvn 0.6 0 0.8\nf 1//1 2//1 3//1\nf 2 4 3\nl 1 4\n");
        const Mesh& mesh = *folder.open("a.obj").surface({0}).mesh;
        QVERIFY(mesh.normals.at(mesh.vertexOf(0, 0)) == glm::vec3(0.6, 0, 0.8));
        QVERIFY(mesh.normals.at(mesh.vertexOf(1, 1)) == glm::vec3(0, 0, 1));
    }

    void theTextureBesideALevelBeatsANamesakeAboveIt()
    {
        Folder folder;
        folder.write("textures/a.png", textureOf(1, {red})->bytes);
        folder.write("x/y/a.png", textureOf(1, {green})->bytes);
        folder.write("x/y/wall.mtl", "newmtl m\nmap_Kd C:\\art\\textures\\a.png\n");
        folder.write("x/y/wall.obj", "mtllib wall.mtl\n" + wallObj);
        folder.open("x/y/wall.obj");
        QCOMPARE(folder.at(0.5, 0.5), green);
    }

    void halfAPngOrAnImageWithNoDataIsLeftOut()
    {
        Folder folder;
        folder.write("half.png", quadrants()->bytes.first(quadrants()->bytes.size() / 2));
        for (const Json& image : {Json{{"uri", "half.png"}}, Json{{"name", "nothing"}}}) {
            QVERIFY(folder.open(folder.gltfWith(image)).material({0}).maps.empty());
            VERIFY_CONTAINS(folder.warnings.join(' '), "A texture is left out");
        }
    }

    void aProjectRemembersWhichTexturesAreMissing()
    {
        Folder folder;
        folder.withMtl("map_Kd gone.png");
        saveProject({folder.level}, folder.path("a.daub"));
        Warnings warnings;
        QCOMPARE(loadProject(folder.path("a.daub"), warnings).level->asset().missingTextures, {"gone.png"});
        VERIFY_CONTAINS(warnings.join(' '), "gone.png");
    }

    void whatCannotBeCarriedIsAWarning()
    {
        Folder folder;
        folder.withMtl("map_Kd q.png\nmap_Ka q.png\nmap_Ks ramp.png");
        QCOMPARE(folder.warnings.size(), 1);
        VERIFY_CONTAINS(folder.warnings[0], "specular");
        const auto warningsOf = [&](const QByteArray& obj) {
            folder.write("other.obj", obj);
            folder.open("other.obj");
            return folder.warnings.join(' ');
        };
        VERIFY_CONTAINS(warningsOf("mtllib gone.mtl\n" + wallObj), "gone.mtl");
        VERIFY_CONTAINS(warningsOf("mtllib wall.mtl\n" + QByteArray(wallObj).replace("usemtl m", "usemtl x")), "\"x\"");
        VERIFY_CONTAINS(warningsOf("mtllib wall.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), "no UVs");
        VERIFY_CONTAINS(warningsOf(wallObj + "l 1 3\n"), "lines");
    }

    void anFbxTextureKeepsItsUvSet()
    {
        REQUIRE_SHARED_DATA();
        const LevelPtr level = imported(sharedPath("faults/fbx_uv_set/level.fbx")).level;
        const int set = level->material({0}).map(MapRole::BaseColor)->uvSet;
        Box2 uvs;
        for (const glm::vec2& uv : level->surfaces()[0].mesh->uvSets.at(set))
            uvs.add(uv);
        QCOMPARE(uvs.size().x, 4);
    }

    void aTextureIsFoundWhereGamesAndOtherMachinesPutIt_data()
    {
        QTest::addColumn<QString>("mtl");
        QTest::addColumn<QString>("reference");
        QTest::addColumn<QString>("file");
        QTest::newRow("case") << "maps/l.mtl" << R"(Textures\Stone\A.PNG)" << "maps/textures/stone/a.png";
        QTest::newRow("beside the mtl") << "maps/materials/l.mtl" << "a.png" << "maps/materials/a.png";
        QTest::newRow("game root") << "maps/l.mtl" << "textures/base/a.png" << "textures/base/a.png";
        QTest::newRow("another machine") << "maps/l.mtl" << R"(C:\Work\art\a.png)" << "maps/art/a.png";
        QTest::newRow("accents") << "maps/l.mtl" << "\u00C9.png" << "maps/e\u0301.png";
    }

    void aTextureIsFoundWhereGamesAndOtherMachinesPutIt()
    {
        QFETCH(const QString, mtl);
        QFETCH(const QString, reference);
        QFETCH(const QString, file);
        Folder folder;
        folder.write("maps/a.png", textureOf(1, {red})->bytes); // A namesake, which is not meant.
        folder.write(file, textureOf(1, {green})->bytes);
        folder.write(mtl, "newmtl m\nmap_Kd " + reference.toUtf8());
        folder.write("maps/level.obj", "mtllib " + mtl.mid(5).toUpper().replace('/', '\\').toUtf8() + '\n' + wallObj);
        folder.open("maps/level.obj");
        QCOMPARE(folder.warnings, Warnings());
        QCOMPARE(folder.at(0.5, 0.5), green);
    }

    void theRestAreFoundInAGivenFolder()
    {
        Folder folder;
        const Scratch library;
        library.write("wood/a.dds", "not this one");
        library.write("deep/Stone/A.dds", ddsFile("DXT1", {4, 4}, QByteArray("\xE0\x07\0\0\0\0\0\0", 8)));
        folder.withMtl("map_Kd art/stone/a.dds");
        QCOMPARE(folder.level->asset().missingTextures, {"art/stone/a.dds"});

        const CliRun run({"paint", folder.path("wall.obj"), "--textures", library.path("."), "--script",
                          folder.write("s.json", "{}"), "-o", folder.path("a.daub")});
        QCOMPARE(run.errors, "");
        // The project remembers the folder.
        QCOMPARE(
            CliRun({"reimport", folder.path("a.daub"), folder.path("wall.obj"), "-o", folder.path("a.daub")}).errors,
            "");
        QCOMPARE(texelAt(*imported(folder.path("a.daub")).level, {0.5, 0.5, 0}), green);
        VERIFY_CONTAINS(CliRun({"info", folder.path("wall.obj"), "--textures", "nowhere"}).errors, "nowhere");

        folder.open(folder.gltfWith({{"uri", "stone/a.dds"}}), library.path("."));
        QCOMPARE(texelAt(*folder.level, {0.5, 0, 0.5}), green);
        QVERIFY(folder.level->asset().json["images"][0]["mimeType"] == "image/png");
    }

    void onlyWholeImagesGoIntoAGltf()
    {
        Folder folder;
        const QByteArray secret = "the password is swordfish";
        const QByteArray halfJpeg = imageFile(quadrants()->pixels(), "jpg").chopped(30);
        folder.write("notes.png", secret);
        folder.write("half.jpg", halfJpeg);
        for (const auto& [uri, bytes] : {std::pair<QByteArray, QByteArray>("notes.png", secret),
                                         {"half.jpg", halfJpeg},
                                         {"data:image/png;base64," + secret.toBase64(), secret}}) {
            const Level& level = folder.open(folder.gltfWith({{"uri", uri.toStdString()}, {"mimeType", "image/png"}}));
            QVERIFY(!level.asset().binary.contains(bytes) && level.material({0}).maps.empty());
            VERIFY_CONTAINS(folder.warnings.join(' '), uri.startsWith("data") ? "images[0]" : uri);
        }

        TestLevel packed;
        packed.add(floorOf(1, 1));
        packed.asset.addTexture("notes", secret, {});
        folder.write("packed.glb", toGlb(packed.asset).join());
        QVERIFY(!folder.open("packed.glb").asset().binary.contains(secret));
    }

    void aLevelsOwnPhotographIsNotTurned()
    {
        Folder folder;
        folder.write("photo.jpg", sidewaysPhoto());
        const Level& level = folder.open(folder.gltfWith({{"uri", "photo.jpg"}}));
        QCOMPARE(level.material({0}).map(MapRole::BaseColor)->texture->size().x, 32);
    }
};

DAUB_TEST(MaterialImportTest)

} // namespace

} // namespace daub

#include "material_import_test.moc"
