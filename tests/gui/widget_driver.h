#pragma once

#include "tests/support/harness.h"
#include "widgets/controls/switch_delegate.h"

#include <QDialog>
#include <QMessageBox>
#include <QTimer>
#include <QWidget>

#include <deque>

namespace daub {

/// Works widgets with real events, and answers the dialogs that they open.
class WidgetDriver {
public:
    WidgetDriver();
    Q_DISABLE_COPY_MOVE(WidgetDriver)
    ~WidgetDriver();

    /// Finds a child by object name. Tools have options of the same name, so a visible one is preferred.
    template <class Widget = QWidget>
    static Widget& find(const QObject& parent, const char* id)
    {
        const QList<Widget*> found = parent.findChildren<Widget*>(id);
        if (found.empty())
            qFatal("There is no %s", id);
        const auto shown = std::ranges::find_if(found, [](Widget* one) { return one->property("visible").toBool(); });
        return shown == found.end() ? *found.front() : **shown;
    }

    static void click(QWidget& widget);
    /// Types into a text box, or into the box inside a field.
    static void type(QWidget& widget, const QString& text);
    static void choose(QWidget& comboBox, int index);
    static void clickTab(QWidget& tabs, int index);
    static void clickRow(QWidget& view, int row);
    /// Clicks the eye or the padlock of a row.
    static void clickSwitch(QWidget& view, int row, SwitchDelegate::Role role);
    /// Clicks a button that opens a menu, and then the entry with `text`.
    static void chooseFromMenu(QWidget& button, const QString& text);

    // Each of these says what to do with the next dialog that opens, progress dialogs apart.
    void onDialog(std::function<void(QDialog&)> answer);
    void acceptDialog(const std::function<void(QDialog&)>& fillIn = {});
    void chooseFile(const QString& path);
    void chooseColor(const QColor& color);
    /// The message's text is stored in `lastMessage`.
    void answerMessage(QMessageBox::StandardButton button);

    Scratch scratch;
    QString lastMessage;

private:
    void answerDialog();

    std::deque<std::function<void(QDialog&)>> m_answers;
    QTimer m_watch;
};

} // namespace daub
