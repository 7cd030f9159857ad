#include "tests/gui/editor_driver.h"
#include "widgets/controls/number_field.h"

#include <QApplication>
#include <QDoubleSpinBox>

namespace daub {

namespace {

/// Types as a keyboard does: through the window, to whatever has the focus.
void typeInto(EditorDriver& editor, const char* field, const QString& text)
{
    editor.focus(editor.find(field));
    QTest::keyClick(editor.window.windowHandle(), Qt::Key_A, Qt::ControlModifier);
    for (const QChar letter : text)
        QTest::keyClick(editor.window.windowHandle(), letter.toLatin1());
}

class KeyboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void enterAndEscapeGiveTheKeysBack()
    {
        EditorDriver editor(twoFloors());
        const auto& radius = editor.find<NumberField>("radius");
        typeInto(editor, "radius", "0.4");
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget(), &editor.viewport());
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_3);
        QCOMPARE(radius.value(), 0.4);

        typeInto(editor, "radius", "2");
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Escape);
        QCOMPARE(QApplication::focusWidget(), &editor.viewport());
        QCOMPARE(radius.value(), 0.4);
    }

    void undoWorksFromANumberField()
    {
        EditorDriver editor(twoFloors());
        editor.drag({{1, 0, 1}});
        editor.focus(editor.find("radius"));
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.paint().canvases.empty());
    }

    void typedNumbers_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("decimals");
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("expected");
        QTest::newRow("too large") << "en" << 0 << "25000" << 2000.0;
        QTest::newRow("too small") << "en" << 0 << "-5" << 1.0;
        QTest::newRow("below the start") << "en" << 2 << "0.5" << 1.0;
        QTest::newRow("decimals in a whole number") << "en" << 0 << "12.6" << 13.0;
        QTest::newRow("thousands") << "en" << 0 << "1,024" << 1024.0;
        QTest::newRow("a comma") << "en" << 2 << "2,5" << 2.5;
        QTest::newRow("a point in German") << "de" << 2 << "1.125" << 1.125;
        QTest::newRow("no number") << "en" << 2 << "-" << 7.0;
    }

    void typedNumbers()
    {
        QFETCH(QString, language);
        QFETCH(int, decimals);
        QFETCH(QString, text);
        QFETCH(double, expected);
        const std::unique_ptr<QDoubleSpinBox> box(makeSpinBox({1, 2000, decimals, " m"}));
        box->setLocale(QLocale(language));
        box->setValue(7);
        box->selectAll();
        QTest::keyClicks(box.get(), text);
        QTest::keyClick(box.get(), Qt::Key_Return);
        QCOMPARE(box->value(), expected);
    }
};

DAUB_TEST(KeyboardTest)

} // namespace

} // namespace daub

#include "keyboard_test.moc"
