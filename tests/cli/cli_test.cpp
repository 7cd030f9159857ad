#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

class CliTest : public QObject {
    Q_OBJECT

    CliRun paint(const QByteArray& script)
    {
        return CliRun({"paint", m_level, "--script", m_scratch.write("scripts/s.json", script), "-o",
                       m_scratch.path("out.daub")});
    }

    Scratch m_scratch;
    QString m_level = m_scratch.write("étage 1.obj", "v 0 0 0\nv 0 0 4\nv 4 0 4\nv 4 0 0\nf 1 2 3 4\n");

private Q_SLOTS:
    void infoDescribesALevel()
    {
        const Json info = CliRun({"info", m_level, "--scale", "0.5", "--json"}).json();
        QVERIFY(info["triangles"] == 2 && info["faces"] == 1 && info["paintedFaces"] == 0 &&
                info["layers"] == Json::array());
        QVERIFY(info["bounds"] == Json::parse(R"({"min": [0, 0, 0], "max": [2, 0, 2]})"));
    }

    void aScriptPaintsAndTheResultExports()
    {
        m_scratch.write("scripts/art/q.png", quadrants()->bytes);
        const CliRun run =
            paint("\xEF\xBB\xBF"
                  R"({"layers": [{"name": "Möhre", "color": [1, 0, 0, 1]}, {"name": "b", "texture": "art/q.png"}],
            "actions": [{"fill": "Möhre", "at": [1, 0.5, 1]},
                        {"stroke": "Möhre", "points": [[0.5, 0, 3], [3, 0, 3]], "radius": 0.25, "erase": true},
                        {"stroke": "b", "points": [[1.75, 0, 1.25]]},
                        {"decal": "art/q.png", "at": [3, 0, 1], "rotation": 180}]})");
        QCOMPARE(run.errors, "");
        QVERIFY(CliRun({"info", m_scratch.path("out.daub"), "--json"}).json()["layers"] == Json({"Möhre", "b"}));

        const QString glb = m_scratch.path("out.glb");
        const Json report = CliRun({"export", m_scratch.path("out.daub"), "-o", glb, "--no-atlas", "--json"}).json();
        QVERIFY(report["pages"] == 1 && report["skipped"] == Json::array() && report["bytes"] == QFileInfo(glb).size());
        const LevelPtr level = imported(glb).level;
        QCOMPARE(texelAt(*level, {2, 0, 2.7}), red);
        QVERIFY(texelAt(*level, {2, 0, 2.8}) != red);
        QCOMPARE(texelAt(*level, {1.75, 0, 1.25}), green);
        QCOMPARE(texelAt(*level, {2.75, 0, 0.75}), white);
    }

    void aBadScriptIsOneLineThatSaysWhere_data()
    {
        QTest::addColumn<QByteArray>("action");
        QTest::newRow("actions[0].at has no surface") << QByteArray(R"({"fill": "a", "at": [2, 1.1, 2]})");
        QTest::newRow("\"b\", which does not exist") << QByteArray(R"({"fill": "b", "at": [2, 0, 2]})");
        QTest::newRow("actions[0].radius") << QByteArray(R"({"stroke": "a", "points": [[2, 0, 2]], "radius": -1})");
        QTest::newRow("gone.png") << QByteArray(R"({"decal": "gone.png", "at": [2, 0, 2]})");
        QTest::newRow("exactly one of") << QByteArray(R"({"spray": "a"})");
    }

    void aBadScriptIsOneLineThatSaysWhere()
    {
        QFETCH(const QByteArray, action);
        QFile::remove(m_scratch.path("out.daub"));
        const CliRun run = paint(R"({"layers": [{"name": "a"}], "actions": [)" + action + "]}");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.errors.count('\n'), 1);
        VERIFY_CONTAINS(run.errors, "s.json");
        VERIFY_CONTAINS(run.errors, QTest::currentDataTag());
        QVERIFY(!QFile::exists(m_scratch.path("out.daub")));
    }

    void aLevelThatAssimpRejectsIsNamedOnce()
    {
        const CliRun run({"info", m_scratch.write("bad.fbx", "This is no model at all.")});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.errors.count('\n'), 1);
        VERIFY_CONTAINS(run.errors, "bad.fbx");
    }

    void wrongUsageExitsWithTwo()
    {
        const QString out = m_scratch.path("x.glb");
        for (const QStringList& words : std::vector<QStringList>{{},
                                                                 {"dance"},
                                                                 {"info"},
                                                                 {"info", m_level, "--wat"},
                                                                 {"export", m_level},
                                                                 {"export", m_level, "-o", out, "--mode", "fry"},
                                                                 {"info", m_level, "--scale", "0"},
                                                                 {"info", m_level, "--up", "x"}})
            QCOMPARE(CliRun(words).status, 2);
        QCOMPARE(CliRun({"export", "--help"}).status, 0);
    }

    void theSampleIsPartlyPainted()
    {
        const Json info = CliRun({"sample", "-o", m_scratch.path("sample.daub"), "--json"}).json();
        QVERIFY(info["paintedFaces"] > 0 && info["paintedFaces"] < info["faces"]);
        QCOMPARE(imported(m_scratch.path("sample.daub")).paint.layers.size(), info["layers"].size());
    }
};

DAUB_TEST(CliTest)

} // namespace

} // namespace daub

#include "cli_test.moc"
