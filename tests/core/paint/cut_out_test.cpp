#include "core/gltf/builder.h"
#include "tests/support/scripted.h"

namespace daub {

namespace {

/// A floor, and 0.3 m above it a card from (1, 1) to (3, 3). The card's half with the lower x has the alpha
/// `leftAlpha`, and its other half is solid.
Project floorUnderCard(const char* alphaMode, std::uint8_t leftAlpha)
{
    TestLevel level;
    level.add(floorOf(4, 4));
    Json material = plainMaterial("card", glm::dvec4(1), 1);
    material["alphaMode"] = alphaMode;
    material["pbrMetallicRoughness"]["baseColorTexture"]["index"] =
        level.asset.addTexture("card", textureOf(2, {{0, 255, 0, leftAlpha}, green})->bytes, {});
    Mesh card = floorOf(2, 2);
    for (std::size_t vertex = 0; vertex < card.positions.size(); ++vertex)
        card.uvSets[0][vertex] = {card.positions[vertex].x / 2, card.positions[vertex].z / 2};
    level.add(card, moved({1, 0.3, 1}), level.asset.add("materials", material));
    return level.project();
}

class CutOutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyWhatShowsOfACardShields_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("alpha");
        QTest::addColumn<bool>("isClear");
        QTest::newRow("cut out") << "MASK" << 100 << true;
        QTest::newRow("over the cutoff") << "MASK" << 140 << false;
        QTest::newRow("blended away") << "BLEND" << 0 << true;
        QTest::newRow("glass") << "BLEND" << 60 << false;
        QTest::newRow("opaque") << "OPAQUE" << 0 << false;
    }

    void onlyWhatShowsOfACardShields()
    {
        QFETCH(const QString, mode);
        QFETCH(const int, alpha);
        QFETCH(const bool, isClear);
        const glm::dvec3 underClear(1.6, 0, 2);
        const glm::dvec3 underSolid(2.6, 0, 2);
        Scripted document(floorUnderCard(qPrintable(mode), std::uint8_t(alpha)));
        const auto pickedHeight = [&](glm::dvec3 point) {
            return document.level().rays().pick({point + glm::dvec3(0, 5, 0), {0, -1, 0}}).value().position.y;
        };
        COMPARE_NEAR(pickedHeight(underClear), isClear ? 0 : 0.3, 1e-6);
        COMPARE_NEAR(pickedHeight(underSolid), 0.3, 1e-6);

        document.run(R"({"stroke": "white", "points": [[0.9, 0, 2]], "radius": 2, "hardness": 1},
                        {"decal": "sign.png", "at": [0.9, 0, 2], "width": 4})");
        QCOMPARE(document.weightAt(underClear), isClear ? 255 : 0);
        QCOMPARE(document.weightAt(underSolid), 0);
        QCOMPARE(document.decalAt(underClear).a, isClear ? 255 : 0);
        QCOMPARE(document.decalAt(underSolid).a, 0);

        document.run(
            R"({"editLayer": "white", "clear": true}, {"editLayer": "white", "rules": [{"sky": true, "fade": 0.1}]},
                        {"editLayer": "white", "freeze": true})");
        QCOMPARE(document.weightAt(underClear), isClear ? 255 : 0);
        QCOMPARE(document.weightAt(underSolid), 0);
    }
};

DAUB_TEST(CutOutTest)

} // namespace

} // namespace daub

#include "cut_out_test.moc"
