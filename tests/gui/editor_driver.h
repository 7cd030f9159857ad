#pragma once

#include "editor/shell/main_window.h"
#include "tests/gui/widget_driver.h"
#include "tests/support/scenes.h"

#include <QDialog>

namespace daub {

/// Drives the real main window with real events.
class EditorDriver : public WidgetDriver {
public:
    /// Looks straight down on the project from 6 m above its centre.
    explicit EditorDriver(const Project& project = {});
    EditorDriver(const EditorDriver&) = delete;
    EditorDriver& operator=(const EditorDriver&) = delete;
    ~EditorDriver();

    Document& document() { return window.workspace().document; }
    const Project& project() { return document().project(); }
    const Paint& paint() { return document().paint(); }
    Viewport& viewport() { return window.viewport(); }
    /// The active layer's weight at `point`.
    int weightAt(glm::dvec3 point);

    using WidgetDriver::find;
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
    /// Gives `widget` the keyboard focus.
    void focus(QWidget& widget);
    /// Presses a key with the viewport in focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Gives an image to the decal tool, and switches to that tool.
    void stampWith(const TexturePtr& image) { window.features().decals.useImage(image); }
    void trigger(const char* action) const;
    void drop(const QString& path);
    /// Drags a row of `list` to a place on `target`.
    static void dragRow(QWidget& list, int row, QWidget& target, QPoint place);
    /// Touches the level with a pen's tip, or with its eraser.
    void touchWithPen(glm::dvec3 point, double pressure, bool isTurnedOver = false);
    /// Clicks the tab of a panel.
    void showPanel(const QString& title) const;

    MainWindow window;
    /// The failures that the viewport has reported. Any left at the end fail the test.
    QStringList drawingFailures;
};

} // namespace daub
