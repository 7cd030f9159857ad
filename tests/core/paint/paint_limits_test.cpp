#include "core/paint/decal/decal_edits.h"
#include "tests/support/dressing.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

class PaintLimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paintOnAFacePastTheLimitIsRefused_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("cause");
        const auto action = [](const QByteArray& text) -> QByteArray {
            return R"("layers": [{"name": "a"}], "actions": [)" + text + ']';
        };
        QTest::newRow("stroke") << action(R"({"stroke": "a", "points": [[5, 0, 5]]})") << "\"node0\" is longer than";
        QTest::newRow("fill") << action(R"({"fill": "a", "at": [5, 0, 5]})") << "too large";
        QTest::newRow("decal") << action(R"({"decal": "sign.png", "at": [5, 0, 5]})") << "\"node0\" is longer than";
        QTest::newRow("rule") << QByteArray(R"("layers": [{"name": "a", "rules": [{"slope": [0, 30]}]}])")
                              << "the rules of \"a\" would cover more";
        QTest::newRow("path") << action(R"({"path": "a", "points": [[5, 0, 5], [9, 0, 5]]})") << "would cover more";
        QTest::newRow("ribbon") << action(R"({"ribbon": "sign.png", "points": [[5, 0, 5], [9, 0, 5]]})")
                                << "would cover more";
    }

    void paintOnAFacePastTheLimitIsRefused()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, cause);
        // At 256 texels a metre, the limit of 2²² is 16,384 m.
        Dressing tooLong(projectOf({floorOf(16400, 10)}));
        VERIFY_CONTAINS(errorOf([&] { tooLong.run(script); }), cause);
        QVERIFY(tooLong.paint().layers.empty());
        Dressing(projectOf({floorOf(16380, 10)})).run(script);
    }

    void aRibbonPastItsLimitIsRefusedBeforeItIsSaved()
    {
        Dressing level(projectOf({floorOf(400, 40)}));
        VERIFY_CONTAINS(
            errorOf([&] { level.act(R"({"ribbon": "sign.png", "width": 30, "points": [[5, 0, 20], [395, 0, 20]]})"); }),
            "would cover more");
        QVERIFY(level.paint().paths.empty());
    }

    void aDecalThatWouldFillTheMemoryStaysAMesh()
    {
        Dressing level(projectOf({floorOf(50, 50)}));
        level.run(R"("settings": {"texelsPerMetre": 2048},
                     "actions": [{"decal": "sign.png", "at": [25, 0, 25], "width": 32, "rotation": 45, "asMesh": true}])");
        VERIFY_CONTAINS(errorOf([&] { mergeDecal(level.level(), level.paint(), 0); }), "would take 16");
    }
};

DAUB_TEST(PaintLimitsTest)

} // namespace

} // namespace daub

#include "paint_limits_test.moc"
