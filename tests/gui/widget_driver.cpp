#include "tests/gui/widget_driver.h"

#include "core/collision/audit/probe_report.h"

#include <QAction>
#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QFocusEvent>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <Qt>

namespace daub {

WidgetDriver::WidgetDriver()
{
    QObject::connect(&m_watch, &QTimer::timeout, &m_watch, [this] { answerDialog(); });
    m_watch.start(std::chrono::milliseconds(20));
}

WidgetDriver::~WidgetDriver()
{
    if (!m_answers.empty())
        QTest::qFail("A dialog that was expected did not open", __FILE__, __LINE__);
    QSettings().clear();
}

void WidgetDriver::click(QWidget& widget)
{
    QApplication::processEvents();
    QVERIFY2(widget.isVisible() && widget.isEnabled(), qPrintable(widget.objectName()));
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
}

void WidgetDriver::type(QWidget& widget, const QString& text)
{
    QWidget* box = widget.focusProxy() ? widget.focusProxy() : &widget;
    QVERIFY2(box->isVisible() && box->isEnabled(), qPrintable(widget.objectName()));
    QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(box, text);
    // In a dialog, Enter would press its button as well.
    QFocusEvent leave(QEvent::FocusOut);
    QApplication::sendEvent(box, &leave);
}

void WidgetDriver::choose(QWidget& comboBox, int index)
{
    const auto& box = dynamic_cast<QComboBox&>(comboBox);
    for (int steps = std::abs(index - box.currentIndex()); steps > 0; --steps)
        QTest::keyClick(&comboBox, index > box.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    QCOMPARE(box.currentIndex(), index);
}

void WidgetDriver::clickTab(QWidget& tabs, int index)
{
    QTabBar* bar = dynamic_cast<QTabWidget&>(tabs).tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
}

void WidgetDriver::clickRow(QWidget& view, int row)
{
    QApplication::processEvents();
    auto& items = dynamic_cast<QAbstractItemView&>(view);
    const QModelIndex index = items.model()->index(row, 0);
    items.scrollTo(index);
    QTest::mouseClick(items.viewport(), Qt::LeftButton, {}, items.visualRect(index).center());
}

void WidgetDriver::clickSwitch(QWidget& view, int row, SwitchDelegate::Role role)
{
    QApplication::processEvents();
    const auto& items = dynamic_cast<QAbstractItemView&>(view);
    QTest::mouseClick(items.viewport(), Qt::LeftButton, {},
                      SwitchDelegate::placeOf(role, items.visualRect(items.model()->index(row, 0))).center());
}

void WidgetDriver::chooseFromMenu(QWidget& button, const QString& text)
{
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &watch, [&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (!menu)
            return;
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        if (action == actions.end())
            qFatal("The menu has no %s", qPrintable(text));
        watch.stop();
        menu->setActiveAction(*action);
        QTest::keyClick(menu, Qt::Key_Return);
    });
    watch.start(std::chrono::milliseconds(10));
    click(button);
    QTRY_VERIFY(!watch.isActive()); // Not every button waits for its menu.
}

void WidgetDriver::onDialog(std::function<void(QDialog&)> answer)
{
    m_answers.push_back(std::move(answer));
}

void WidgetDriver::acceptDialog(const std::function<void(QDialog&)>& fillIn)
{
    onDialog([fillIn](QDialog& dialog) {
        if (fillIn)
            fillIn(dialog);
        click(find(dialog, "accept"));
    });
}

void WidgetDriver::chooseFile(const QString& path)
{
    onDialog([path](QDialog& dialog) {
        find<QLineEdit>(dialog, "fileNameEdit").setText(path);
        dialog.accept();
    });
}

void WidgetDriver::chooseColor(const QColor& color)
{
    onDialog([color](QDialog& dialog) {
        dynamic_cast<QColorDialog&>(dialog).setCurrentColor(color);
        dialog.accept();
    });
}

void WidgetDriver::answerMessage(QMessageBox::StandardButton button)
{
    onDialog([this, button](QDialog& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        lastMessage = box.text();
        click(*box.button(button));
    });
}

void WidgetDriver::answerDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->objectName() == "progress")
        return;
    if (m_answers.empty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        QTest::qFail(qPrintable("Unexpected dialog: " + (box ? box->text() : dialog->windowTitle())), __FILE__,
                     __LINE__);
        dialog->reject();
        return;
    }
    const std::function<void(QDialog&)> answer = std::move(m_answers.front());
    m_answers.pop_front();
    answer(*dialog);
}

} // namespace daub
