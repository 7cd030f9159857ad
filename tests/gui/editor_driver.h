#pragma once

#include "editor/shell/main_window.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "widgets/controls/switch_delegate.h"

#include <QDialog>
#include <QMessageBox>

#include <deque>

namespace daub {

/// The real window, worked with real events.
class EditorDriver {
public:
    /// Looks straight down on the project from 6 m above its centre.
    explicit EditorDriver(const Project& project = {});
    EditorDriver(const EditorDriver&) = delete;
    EditorDriver& operator=(const EditorDriver&) = delete;
    ~EditorDriver();

    Document& document() { return window.workspace().document(); }
    const Project& project() { return document().project(); }
    const Paint& paint() { return document().paint(); }
    Viewport& viewport() { return window.viewport(); }
    /// Of the active layer.
    int weightAt(glm::dvec3 point);

    /// Tools have options of the same name, so one that shows comes first.
    template <class Widget = QWidget>
    static Widget& find(const QObject& parent, const char* id)
    {
        const QList<Widget*> found = parent.findChildren<Widget*>(id);
        if (found.empty())
            qFatal("There is no %s", id);
        const auto shown = std::ranges::find_if(found, [](Widget* one) { return one->property("visible").toBool(); });
        return shown == found.end() ? *found.front() : **shown;
    }

    template <class Widget = QWidget>
    Widget& find(const char* id) const
    {
        return find<Widget>(window, id);
    }

    void lookDownOn(glm::dvec3 point, double height = 6);
    QPoint pixelOf(glm::dvec3 point);
    QColor colorAt(glm::dvec3 point);

    void hover(glm::dvec3 point, Qt::KeyboardModifiers modifiers = {});
    void drag(const std::vector<glm::dvec3>& points, Qt::KeyboardModifiers modifiers = {});
    void dragPixels(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, const std::vector<QPoint>& pixels);
    void moveTo(QPoint pixel, Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers = {});
    void turnWheel(QPoint pixel, int notches, Qt::KeyboardModifiers modifiers = {});
    /// With the viewport in focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void trigger(const char* action) const;
    void drop(const QString& path);
    /// Drags a row of `list` to a place on `target`.
    static void dragRow(QWidget& list, int row, QWidget& target, QPoint place);
    /// Touches the level with a pen, or with its other end.
    void touchWithPen(glm::dvec3 point, double pressure, bool isTurnedOver = false);
    /// Clicks the tab of a panel.
    void showPanel(const QString& title) const;

    static void click(QWidget& widget);
    /// Types into a box, or into the one that a field holds.
    static void type(QWidget& widget, const QString& text);
    static void choose(QWidget& comboBox, int index);
    static void clickRow(QWidget& view, int row);
    /// The eye or the padlock of a row.
    static void clickSwitch(QWidget& view, int row, SwitchDelegate::Role role);
    /// Clicks a button that opens a menu, and then the entry with `text`.
    static void chooseFromMenu(QWidget& button, const QString& text);

    // Each of these says what to do with the next dialog that opens, progress dialogs apart.
    void onDialog(std::function<void(QDialog&)> answer);
    void acceptDialog(const std::function<void(QDialog&)>& fillIn = {});
    void chooseFile(const QString& path);
    void chooseColor(const QColor& color);
    /// Its text goes to `lastMessage`.
    void answerMessage(QMessageBox::StandardButton button);

    Scratch scratch;
    MainWindow window;
    QString lastMessage;
    /// What the viewport has reported. Any that is still here at the end fails the test.
    QStringList drawingFailures;

private:
    void answerDialog();

    std::deque<std::function<void(QDialog&)>> m_answers;
    QTimer m_watch;
};

} // namespace daub
