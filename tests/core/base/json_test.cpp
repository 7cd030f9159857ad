#include "core/base/json.h"
#include "tests/support/harness.h"

#include <nlohmann/json.hpp>

namespace daub {

namespace {

class JsonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDeepFieldIsKnownByItsLastNames()
    {
        constexpr int depth = 90;
        const Json json = parseJson(QByteArray(R"({"children": [)").repeated(depth) + R"({"x": 1})" +
                                    QByteArray("]}").repeated(depth));
        JsonField field(json);
        for (int level = 1; level <= depth; ++level) {
            field = field["children"].element(0);
            if (level == 3)
                QCOMPARE(field.place(), "children[0].children[0].children[0]");
            QVERIFY(field.place().size() < 140);
        }
        const QString message = errorOf([&] { field["x"].size(); });
        QVERIFY2(message.startsWith("…children[0].children[0]."), qPrintable(message));
        QVERIFY2(message.endsWith("children[0].x must be a list"), qPrintable(message));
    }
};

DAUB_TEST(JsonTest)

} // namespace

} // namespace daub

#include "json_test.moc"
