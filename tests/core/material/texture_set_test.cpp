#include "core/base/files.h"
#include "core/base/zip.h"
#include "core/material/packed_maps.h"
#include "core/material/texture_sets.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/scripted.h"

#include <QImage>

#include <ImfRgbaFile.h>

namespace daub {

namespace {

/// Which file went where, such as "colour=a.png roughness=b.png:1".
QString rolesOf(const Layer& layer)
{
    QStringList roles;
    if (layer.texture)
        roles << (layer.alphaIs == AlphaMeaning::Height ? "colour+height=" : "colour=") + layer.texture->name;
    if (layer.normalMap)
        roles << (layer.normalFormat == NormalFormat::DirectX ? "dx=" : "gl=") + layer.normalMap->name;
    for (const auto& [role, map] : {std::pair("roughness", layer.roughnessMap),
                                    {"metal", layer.metallicMap},
                                    {"occlusion", layer.occlusionMap},
                                    {"height", layer.heightMap}})
        if (map.image)
            roles << QString("%1=%2%3:%4")
                         .arg(role, map.isInverted ? "-" : "", map.image->name, channelNames[map.channel]);
    return roles.join(' ');
}

class TextureSetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyFileOfASetOrItsFolderGivesTheWholeSet_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("roles");
        QTest::newRow("ambientCG")
            << "R_2K-PNG_Color R_2K-PNG_NormalDX R_2K-PNG_NormalGL R_2K-PNG_Displacement R_2K-PNG_Metalness R"
            << "colour=R_2K-PNG_Color.png gl=R_2K-PNG_NormalGL.png metal=R_2K-PNG_Metalness.png:r "
               "height=R_2K-PNG_Displacement.png:r";
        QTest::newRow("Poly Haven") << "r_02_diff_4k r_02_nor_dx_4k r_02_arm_4k r_02_rough_4k"
                                    << "colour=r_02_diff_4k.png dx=r_02_nor_dx_4k.png roughness=r_02_rough_4k.png:r "
                                       "metal=r_02_arm_4k.png:b occlusion=r_02_arm_4k.png:r";
        QTest::newRow("Substance") << "R_Base_Color R_Normal_OpenGL R_Mixed_AO R_Glossiness R_Height"
                                   << "colour=R_Base_Color.png gl=R_Normal_OpenGL.png roughness=-R_Glossiness.png:r "
                                      "occlusion=R_Mixed_AO.png:r height=R_Height.png:r";
        QTest::newRow("Terrain3D") << "r_alb_ht r_nrm_rgh"
                                   << "colour+height=r_alb_ht.png gl=r_nrm_rgh.png roughness=r_nrm_rgh.png:a";
    }

    void anyFileOfASetOrItsFolderGivesTheWholeSet()
    {
        QFETCH(const QString, files);
        QFETCH(const QString, roles);
        const Scratch scratch;
        QStringList paths{scratch.path("set")};
        std::vector<ZipEntry> entries;
        for (const QString& name : files.split(' ')) {
            paths << scratch.write("set/" + name + ".png", quadrants()->bytes);
            entries.push_back({"textures/" + name + ".png", quadrants()->bytes});
            entries.push_back({"__MACOSX/textures/._" + name + ".png", "no image"});
        }
        paths << scratch.write("set.zip", packZip(entries));
        for (const QString& path : paths) {
            Warnings warnings;
            QCOMPARE(rolesOf(loadMaterial(path, warnings)), roles);
            QCOMPARE(warnings, Warnings());
        }
    }

    void downloadedSetsLoadWhole()
    {
        REQUIRE_SHARED_DATA();
        const std::vector<TextureSet> sets = findTextureSets(sharedPath("materials"));
        QCOMPARE(sets.size(), 5U);
        Warnings warnings;
        const auto roles = [&](const char* folder) {
            return rolesOf(loadMaterial(sharedPath("materials/") + folder, warnings));
        };
        VERIFY_CONTAINS(roles("Rock020"),
                        "Normal.jpg roughness=Rock020_1K_Roughness.jpg:r occlusion=Rock020_1K_AmbientOcclusion.jpg:r "
                        "height=Rock020_1K_Displacement.jpg:r");
        VERIFY_CONTAINS(roles("fabric_pattern_07"),
                        "colour=fabric_pattern_07_col_1_1k.jpg gl=fabric_pattern_07_nor_gl_1k.jpg "
                        "roughness=fabric_pattern_07_arm_1k.jpg:g");
        VERIFY_CONTAINS(roles("godot_bricks"), "colour=texture_bricks.jpg");
        VERIFY_CONTAINS(roles("godot_bricks"), "height=-texture_bricks_depth.jpg");
        QCOMPARE(warnings, Warnings());
    }

    void aNormalMapWhoseNameGivesNoFormatIsToldByItsSlopes()
    {
        // The normals of the height cos(x) × cos(y), with y up the image.
        ColorBitmap upwards({64, 64});
        ColorBitmap downwards({64, 64});
        for (int row = 0; row < 64; ++row) {
            for (int column = 0; column < 64; ++column) {
                const glm::vec2 at = glm::vec2(column, -row) / 5.0F;
                const glm::vec3 normal =
                    glm::normalize(glm::vec3(std::sin(at.x) * std::cos(at.y), std::cos(at.x) * std::sin(at.y), 2));
                upwards.at(column, row) = encode({normal / 2.0F + 0.5F, 1}, Encoding::Linear);
                downwards.at(column, row) = encode({normal * glm::vec3(0.5, -0.5, 0.5) + 0.5F, 1}, Encoding::Linear);
            }
        }
        QCOMPARE(likelyFormatOf(upwards), NormalFormat::OpenGl);
        QCOMPARE(likelyFormatOf(downwards), NormalFormat::DirectX);
    }

    void aDamagedOrUnknownMapIsANamedWarningAndTheRestLoads()
    {
        const Scratch scratch;
        const QString color = scratch.write("mud_color.png", quadrants()->bytes);
        scratch.write("mud_normal_gl.png", quadrants()->bytes.first(60));
        scratch.write("mud_roughness.png", quadrants()->bytes);
        scratch.write("mud_wetness.png", quadrants()->bytes);
        Warnings warnings;
        const Layer layer = loadMaterial(color, warnings);
        QCOMPARE(rolesOf(layer), "colour=mud_color.png roughness=mud_roughness.png:r");
        QCOMPARE(layer.roughness, 1);
        QCOMPARE(warnings.size(), 2);
        VERIFY_CONTAINS(warnings[0], "mud_normal_gl.png");
        VERIFY_CONTAINS(warnings[1], "mud_wetness.png");
        VERIFY_CONTAINS(errorOf([&] { loadMaterial(scratch.write("none.zip", packZip({{"a.txt", "a"}})), warnings); }),
                        "none.zip");
    }

    void aScriptsMissingMapIsAWarning()
    {
        Scripted document;
        Warnings warnings;
        applyPaintScript(
            document,
            document.scratch.write("s.json",
                                   R"({"layers": [{"name": "a", "texture": "sign.png", "heightMap": "gone.png"}]})"),
            warnings);
        VERIFY_CONTAINS(warnings.join(' '), "gone.png");
        QCOMPARE(rolesOf(document.paint().layers.back()), "colour=sign.png");
    }

    void exrAnd16BitMapsKeepTheirValues()
    {
        const Scratch scratch;
        for (const char* name : {"a_diff.exr", "a_rough.exr"}) {
            const Imf::Rgba pixel(0.25F, 0.25F, 0.25F);
            Imf::RgbaOutputFile file(qPrintable(scratch.path(name)), 1, 1);
            file.setFrameBuffer(&pixel, 1, 1);
            file.writePixels(1);
        }
        QImage deep(1, 1, QImage::Format_Grayscale16);
        qToUnaligned<quint16>(0xC0C0, deep.bits());
        QVERIFY(deep.save(scratch.path("a_disp.png")));
        Warnings warnings;
        const PackedMaps maps = packMaps(loadMaterial(scratch.path("a_disp.png"), warnings));
        QCOMPARE(maps.color->pixels.at(0, 0).r, 137); // A linear quarter, in sRGB.
        QCOMPARE(maps.finish->pixels.at(0, 0).g, 64);
        QCOMPARE(maps.relief->pixels.at(0, 0).b, 0xC0);
        const QString half = scratch.write("half.exr", readFile(scratch.path("a_diff.exr")).chopped(8));
        VERIFY_CONTAINS(errorOf([&] { loadTexture(half); }), "half.exr");
    }
};

DAUB_TEST(TextureSetTest)

} // namespace

} // namespace daub

#include "texture_set_test.moc"
