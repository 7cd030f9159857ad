#include "core/document/file/project_file.h"
#include "core/gltf/asset.h"
#include "core/material/layer_file.h"
#include "core/material/splat_map.h"
#include "core/paint/edits/layer_edits.h"
#include "tests/support/dressing.h"

#include <QBuffer>
#include <QImage>

namespace daub {

namespace {

/// A PNG of 16 bits a channel with one value all over.
TexturePtr deepImage(const DeepPixel& value)
{
    QImage image(4, 4, QImage::Format_RGBA64);
    std::fill_n(reinterpret_cast<DeepPixel*>(image.bits()), 16, value);
    QBuffer file;
    image.save(&file, "PNG");
    return decodeTexture("splat", file.data());
}

/// How much of each layer shows at the middle of a floor, by the blend's own rule for a soft layer.
std::vector<double> sharesOf(const TexturePtr& image, int channels)
{
    Dressing level(projectOf({floorOf(4, 4)}));
    level.edit("add", addLayersFrom(level.paint(), layersOfSplatMap(image, channels)));
    std::vector<double> shares;
    for (std::size_t layer = 0; layer < level.paint().layers.size(); ++layer) {
        const double coverage = glm::smoothstep(0.0, 255.0, double(level.weightAt({2, 0, 2}, int(layer))));
        for (double& share : shares)
            share *= 1 - coverage;
        shares.push_back(coverage);
    }
    return shares;
}

class MaskRuleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anImageIsLaidFromAbove()
    {
        // Its quarters are red, green, blue and white.
        Dressing level(projectOf({floorOf(8, 4)}));
        const auto corners = [&] {
            return std::array{level.weightAt({1, 0, 1}), level.weightAt({7, 0, 1}), level.weightAt({1, 0, 3}),
                              level.weightAt({7, 0, 3})};
        };
        level.setRules(R"({"image": "sign.png", "channel": "g"})");
        QCOMPARE(corners(), (std::array{0, 255, 0, 255}));
        level.setRules(R"({"image": "sign.png", "channel": "b", "invert": true})");
        QCOMPARE(corners(), (std::array{255, 255, 0, 0}));
        level.setRules(R"({"image": "sign.png", "bounds": [0, 0, 4, 4]})");
        QCOMPARE(corners(), (std::array{255, 0, 0, 0}));
        QCOMPARE(level.weightAt({3, 0, 3}), 255);

        saveProject(level.project(), level.scratch.path("a.daub"));
        saveLayer(level.paint().layers[0], level.scratch.path("a.daublayer"));
        QVERIFY(QFile::remove(level.scratch.path("sign.png")));
        QCOMPARE(Dressing(imported(level.scratch.path("a.daub"))).weightAt({3, 0, 3}), 255);
        QCOMPARE(loadLayer(level.scratch.path("a.daublayer")).rules.at(0).bounds,
                 level.paint().layers[0].rules[0].bounds);
        VERIFY_CONTAINS(errorOf([&] { level.setRules(R"({"image": "gone.png"})"); }), "gone.png");
    }

    void anImageFromAboveStaysOnItsGround()
    {
        Dressing level(projectOf({floorOf(8, 4)}));
        level.setRules(R"({"image": "sign.png", "channel": "g"})");
        Dressing wider(reimported(level.project(), projectOf({floorOf(8, 4), boxOf({{20, 0, 0}, {21, 1, 1}})})));
        QCOMPARE(wider.weightAt({1, 0, 1}), 0);
        QCOMPARE(wider.weightAt({7, 0, 1}), 255);
        QCOMPARE(wider.weightAt({8, 0, 0}), 255);
        QCOMPARE(Dressing(reimported(level.project(), projectOf({floorOf(16, 8)}))).weightAt({15, 0, 1}), 255);
    }

    void anImageIsLaidThroughUvsAndReadAgain()
    {
        Mesh wall = quad({0, 0, 0}, {4, 0, 0}, {0, 4, 0});
        wall.uvSets.emplace_back();
        for (const glm::vec3& position : wall.positions)
            wall.uvSets[1].emplace_back(position.x / 4, 1 - position.y / 4);
        Dressing level(projectOf({wall}));
        level.setRules(R"({"image": "sign.png", "uv": 1})");
        QCOMPARE(level.weightAt({1, 3, 0}), 255);
        QCOMPARE(level.weightAt({3, 3, 0}), 0);

        level.reloadTexture("reload", loadTexture(level.scratch.write("sign.png", textureOf(1, {white})->bytes)));
        QCOMPARE(level.weightAt({3, 3, 0}), 255);
        level.setRules(R"({"image": "sign.png", "uv": 2})");
        VERIFY_CONTAINS(level.warnings.join(' '), "UV set 2");
    }

    void aVertexColourIsAMask()
    {
        Mesh floor = floorOf(4, 4);
        for (const glm::vec3& position : floor.positions)
            floor.colors.emplace_back(position.x / 4, position.z / 4, 0, 1);
        TestLevel scene;
        scene.add(floor);
        scene.add(floorOf(1, 1), moved({9, 0, 0}));
        Json& attributes = scene.asset.json["meshes"][1]["primitives"][0]["attributes"];
        attributes["COLOR_0"] = attributes["NORMAL"];
        attributes["COLOR_1"] = attributes["POSITION"];
        Dressing level(scene.project());
        level.setRules(R"({"vertexColor": "r"})");
        COMPARE_NEAR(level.weightAt({1, 0, 3}), 64, 2);
        level.setRules(R"({"vertexColor": "b", "set": 1})");
        QCOMPARE(level.weightAt({1, 0, 3}), 0);
        COMPARE_NEAR(level.weightAt({9.5, 0, 0.75}), 191, 2);
    }

    void theLayersOfASplatMapShowItsShares()
    {
        const auto areNear = [](const std::vector<double>& shares, const std::vector<double>& expected) {
            return std::ranges::equal(shares, expected,
                                      [](double share, double other) { return std::abs(share - other) < 0.01; });
        };
        QVERIFY(areNear(sharesOf(deepImage({6554, 13107, 19661, 26214}), 15), {0.1, 0.2, 0.3, 0.4}));
        // A clear pixel keeps its other channels, and what they leave is the level's own.
        QVERIFY(areNear(sharesOf(deepImage({16384, 32768, 0, 0}), 15), {0.25, 0.5, 0, 0}));
        QVERIFY(areNear(sharesOf(textureOf(1, {{255, 255, 0, 255}}), 3), {0.5, 0.5}));
        QCOMPARE(weightsOfImage({.image = deepImage({300, 0, 0, 0})}).at(1, 1), 300);

        QCOMPARE(usedChannelsOf(textureOf(2, {red, green})), 3);
        QVERIFY(looksLikeSplatMap(textureOf(3, {red, {0, 100, 155, 255}, green})));
        QVERIFY(!looksLikeSplatMap(quadrants()) && !looksLikeSplatMap(textureOf(1, {red})));
    }

    void erasuresGoWithTheirRuleOrPath()
    {
        Dressing level(projectOf({floorOf(4, 4)}));
        const QByteArray erase = R"({"stroke": "a", "points": [[2, 0, 2]], "erase": true})";
        level.setRules(R"({"slope": [0, 30]})");
        level.act(erase);
        level.setRules(R"({"slope": [0, 40]})");
        QCOMPARE(level.weightAt({2, 0, 2}), 0);
        level.setRules(R"({"height": [-1, 1]})");
        QCOMPARE(level.weightAt({2, 0, 2}), 255);

        level.act(erase);
        level.setRules("");
        QVERIFY(level.paint().canvases.empty());
        level.act(R"({"path": "a", "name": "road", "points": [[1, 0, 2], [3, 0, 2]]}, )" + erase +
                  R"(, {"editPath": "road", "delete": true})");
        QVERIFY(level.paint().canvases.empty());
    }

    void layersComeFromAnotherProject()
    {
        Dressing first(projectOf({floorOf(4, 4)}));
        first.run(R"("layers": [{"name": "a", "texture": "sign.png", "rules": [{"slope": [0, 30]}]}, {"name": "b"}],
                     "actions": [{"fill": "b", "at": [1, 0, 1]}])");
        Dressing second(projectOf({floorOf(9, 9)}));
        saveProject(first.project(), second.scratch.path("first.daub"));
        for (int time = 0; time < 2; ++time)
            second.run(R"("layersFrom": "first.daub", "layers": [{"name": "b", "roughness": 0.25}])");
        QCOMPARE(second.paint().layers.size(), 2U);
        QCOMPARE(second.paint().layers[0].texture->bytes, quadrants()->bytes);
        QCOMPARE(second.paint().layers[1].roughness, 0.25);
        QCOMPARE(second.weightAt({8, 0, 8}), 255);
        QCOMPARE(second.weightAt({1, 0, 1}, 1), 0);
        VERIFY_CONTAINS(errorOf([&] { second.run(R"("layersFrom": "sign.png")"); }), "sign.png");
    }
};

DAUB_TEST(MaskRuleTest)

} // namespace

} // namespace daub

#include "mask_rule_test.moc"
