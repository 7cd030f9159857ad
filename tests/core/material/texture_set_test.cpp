#include "core/base/io/files.h"
#include "core/base/io/zip.h"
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
    void aLetterIsTheColourOnlyIfNoOtherFileIsSurerToBe()
    {
        for (const auto& [files, colour] : {std::pair("Rock_Color Rock_B Rock_N", "Rock_Color.png"),
                                            {"Rock_Diffuse Rock_D Rock_Normal", "Rock_Diffuse.png"},
                                            {"wall_d wall_b wall_n", "wall_d.png"},
                                            {"rock rock_d rock_n", "rock.png"}}) {
            const Scratch scratch;
            for (const QString& name : QString(files).split(' '))
                scratch.write("set/" + name + ".png", quadrants()->bytes);
            Warnings warnings;
            QCOMPARE(loadMaterial(scratch.path("set"), warnings).texture->name, colour);
            QCOMPARE(warnings.size(), 1);
        }
    }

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
        QTest::newRow("Poliigon")
            << "T3_COL_2K_METALNESS T3_NRM_2K_METALNESS T3_ROUGHNESS_2K_METALNESS T3_METALNESS_2K_METALNESS"
            << "colour=T3_COL_2K_METALNESS.png gl=T3_NRM_2K_METALNESS.png roughness=T3_ROUGHNESS_2K_METALNESS.png:r "
               "metal=T3_METALNESS_2K_METALNESS.png:r";
        QTest::newRow("Megascans") << "x_2K_Albedo x_2K_Normal_LOD0 x_2K_Bump x_2K_Displacement"
                                   << "colour=x_2K_Albedo.png gl=x_2K_Normal_LOD0.png height=x_2K_Displacement.png:r";
        QTest::newRow("Megascans, packed") << "T_x_2K_D T_x_2K_N T_x_2K_ORDp"
                                           << "colour=T_x_2K_D.png gl=T_x_2K_N.png roughness=T_x_2K_ORDp.png:g "
                                              "occlusion=T_x_2K_ORDp.png:r height=T_x_2K_ORDp.png:b";
        QTest::newRow("Unreal") << "T_R_B T_R_N T_R_ORM T_R_H"
                                << "colour=T_R_B.png gl=T_R_N.png roughness=T_R_ORM.png:g metal=T_R_ORM.png:b "
                                   "occlusion=T_R_ORM.png:r height=T_R_H.png:r";
        QTest::newRow("Unreal, separate")
            << "Cliff_BC Cliff_N Cliff_R Cliff_M"
            << "colour=Cliff_BC.png gl=Cliff_N.png roughness=Cliff_R.png:r metal=Cliff_M.png:r";
        QTest::newRow("Unreal, other orders")
            << "T_R_D T_R_RMA"
            << "colour=T_R_D.png roughness=T_R_RMA.png:r metal=T_R_RMA.png:g occlusion=T_R_RMA.png:b";
        QTest::newRow("Unity") << "R_BaseColorMap R_NormalMap R_MaskMap"
                               << "colour=R_BaseColorMap.png gl=R_NormalMap.png roughness=-R_MaskMap.png:a "
                                  "metal=R_MaskMap.png:r occlusion=R_MaskMap.png:g";
        QTest::newRow("glTF")
            << "r_baseColor r_metallicRoughness"
            << "colour=r_baseColor.png roughness=r_metallicRoughness.png:g metal=r_metallicRoughness.png:b";
        QTest::newRow("colour spaces")
            << "R_BaseColor_sRGB R_Normal_Raw R_Roughness_Non-Color"
            << "colour=R_BaseColor_sRGB.png gl=R_Normal_Raw.png roughness=R_Roughness_Non-Color.png:r";
        QTest::newRow("downloaded twice")
            << "R_Color~(1) R_Normal~(1) R_Roughness(2)"
            << "colour=R_Color (1).png gl=R_Normal (1).png roughness=R_Roughness(2).png:r";
        QTest::newRow("a name that ends in a letter")
            << "wall_b wall_b_normal" << "colour=wall_b.png gl=wall_b_normal.png";
    }

    void anyFileOfASetOrItsFolderGivesTheWholeSet()
    {
        QFETCH(const QString, files);
        QFETCH(const QString, roles);
        const Scratch scratch;
        QStringList paths{scratch.path("set")};
        std::vector<ZipEntry> entries;
        for (QString name : files.split(' ')) {
            name.replace('~', ' ');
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

    void theChosenVersionOfAMapIsTheOneThatIsUsed()
    {
        const Scratch scratch;
        for (const QString name : {"COL_VAR1_1K", "COL_VAR2_1K", "COL_VAR1_4K", "NRM_1K", "NRM_4K"})
            scratch.write("set/B_" + name + ".png", quadrants()->bytes);
        Warnings warnings;
        const auto roles = [&](const QString& path) { return rolesOf(loadMaterial(scratch.path(path), warnings)); };
        QCOMPARE(roles("set"), "colour=B_COL_VAR1_1K.png gl=B_NRM_1K.png");
        QCOMPARE(roles("set/B_COL_VAR2_1K.png"), "colour=B_COL_VAR2_1K.png gl=B_NRM_1K.png");
        QCOMPARE(roles("set/B_NRM_4K.png"), "colour=B_COL_VAR1_4K.png gl=B_NRM_4K.png");
        QCOMPARE(roles("set/B_COL_VAR1_4K.png"), "colour=B_COL_VAR1_4K.png gl=B_NRM_4K.png");
        QCOMPARE(warnings, Warnings());
    }

    void aDataMapNeverBecomesTheColor()
    {
        const QByteArray grey = textureOf(1, {{90, 90, 90, 255}})->bytes;
        for (const QString names :
             {"T_R_ORM", "T_R_N", "r_roughness", "r_Height", "r_AO r_Displacement", "r_MaskMap", "r_N r_R",
              "r_metallicRoughness", "r_Roughness_Raw", "r_Roughness r_Roughness(1)", "r_Specular r_AO"}) {
            const Scratch scratch;
            QStringList paths{scratch.path("set")};
            for (const QString& name : names.split(' '))
                paths << scratch.write("set/" + name + ".png", grey);
            for (const QString& path : paths) {
                Warnings warnings;
                QVERIFY2(!loadMaterial(path, warnings).texture, qPrintable(path));
                VERIFY_CONTAINS(warnings.join(' '), "no colour map");
            }
        }
        const Scratch scratch;
        Warnings warnings;
        VERIFY_CONTAINS(errorOf([&] { loadMaterial(scratch.write("r_Specular.png", grey), warnings); }), "no use for");
    }

    void aPictureWhoseNameEndsLikeAMapsStaysAPicture()
    {
        const Scratch scratch;
        QStringList paths;
        for (const QString name : {"rusty_metal", "robot_arm", "arrow_r", "grass_height", "letter_a", "letter_b",
                                   "letter_c", "letter_d", "letter_h", "letter_n"})
            paths << scratch.write(name + ".png", quadrants()->bytes);
        Warnings warnings;
        for (const QString& path : paths)
            QCOMPARE(rolesOf(loadMaterial(path, warnings)), "colour=" + QFileInfo(path).fileName());
        QCOMPARE(warnings, Warnings());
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
        QCOMPARE(maps.color->pixels().at(0, 0).r, 137); // A linear quarter, in sRGB.
        QCOMPARE(maps.finish->pixels().at(0, 0).g, 64);
        QCOMPARE(maps.relief->pixels().at(0, 0).b, 0xC0);
        const QString half = scratch.write("half.exr", readFile(scratch.path("a_diff.exr")).chopped(8));
        VERIFY_CONTAINS(errorOf([&] { loadTexture(half); }), "half.exr");
    }
};

DAUB_TEST(TextureSetTest)

} // namespace

} // namespace daub

#include "texture_set_test.moc"
