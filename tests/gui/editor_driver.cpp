#include "tests/gui/editor_driver.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>

namespace daub {

namespace {

void dropOn(QWidget& widget, QPoint place, const QMimeData& data)
{
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &enter);
    QApplication::sendEvent(&widget, &drop);
    QApplication::processEvents();
}

} // namespace

EditorDriver::EditorDriver(const Project& project)
{
    QObject::connect(&m_watch, &QTimer::timeout, &m_watch, [this] { answerDialog(); });
    m_watch.start(std::chrono::milliseconds(20));
    QObject::connect(&viewport(), &Viewport::failed, &m_watch,
                     [this](const QString& message) { drawingFailures << message; });
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        qFatal("The window does not show");
    if (project.level || project.collision.hasVoxels()) {
        document().reset(project);
        lookDownOn(project.bounds().centre());
    }
}

EditorDriver::~EditorDriver()
{
    if (!m_answers.empty())
        QTest::qFail("A dialog that was expected did not open", __FILE__, __LINE__);
    if (!drawingFailures.isEmpty())
        QTest::qFail(qPrintable(drawingFailures.join(' ')), __FILE__, __LINE__);
    QSettings().clear();
}

int EditorDriver::weightAt(glm::dvec3 point)
{
    return daub::weightAt(project(), window.workspace().activeLayer()->id, point);
}

void EditorDriver::lookDownOn(glm::dvec3 point, double height)
{
    QApplication::processEvents();
    viewport().setCamera(Camera::lookingAt(point + glm::dvec3(0, height, 0), point));
}

QPoint EditorDriver::pixelOf(glm::dvec3 point)
{
    const glm::dvec2 pixel = viewport().view().pixelOf(point).value();
    return QPointF(pixel.x, pixel.y).toPoint();
}

QColor EditorDriver::colorAt(glm::dvec3 point)
{
    return viewport().grabFramebuffer().pixelColor(pixelOf(point) * viewport().devicePixelRatioF());
}

void EditorDriver::hover(glm::dvec3 point, Qt::KeyboardModifiers modifiers)
{
    moveTo(pixelOf(point), Qt::NoButton, modifiers);
}

void EditorDriver::drag(const std::vector<glm::dvec3>& points, Qt::KeyboardModifiers modifiers)
{
    std::vector<QPoint> pixels(points.size());
    std::ranges::transform(points, pixels.begin(), [&](glm::dvec3 point) { return pixelOf(point); });
    dragPixels(Qt::LeftButton, modifiers, pixels);
}

void EditorDriver::dragPixels(Qt::MouseButton button, Qt::KeyboardModifiers modifiers,
                              const std::vector<QPoint>& pixels)
{
    QTest::mousePress(&viewport(), button, modifiers, pixels.front());
    for (const QPoint pixel : pixels)
        moveTo(pixel, button, modifiers);
    QTest::mouseRelease(&viewport(), button, modifiers, pixels.back());
}

void EditorDriver::moveTo(QPoint pixel, Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers)
{
    QMouseEvent event(QEvent::MouseMove, pixel, viewport().mapToGlobal(pixel), Qt::NoButton, buttons, modifiers);
    QApplication::sendEvent(&viewport(), &event);
    QApplication::processEvents();
}

void EditorDriver::turnWheel(QPoint pixel, int notches, Qt::KeyboardModifiers modifiers)
{
    QWheelEvent event(pixel, viewport().mapToGlobal(pixel), {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&viewport(), &event);
}

void EditorDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // There may be no window manager to hand the focus back after a dialog.
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window does not get the focus");
    viewport().setFocus();
    QTest::keyClick(&viewport(), key, modifiers);
}

void EditorDriver::trigger(const char* action) const
{
    find<QAction>(action).trigger();
}

void EditorDriver::drop(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    dropOn(window, {400, 300}, data);
}

void EditorDriver::dragRow(QWidget& list, int row, QWidget& target, QPoint place)
{
    const QAbstractItemModel& model = *dynamic_cast<QAbstractItemView&>(list).model();
    const std::unique_ptr<QMimeData> data(model.mimeData({model.index(row, 0)}));
    dropOn(target, place, *data);
}

void EditorDriver::touchWithPen(glm::dvec3 point, double pressure, bool isTurnedOver)
{
    const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus,
                              isTurnedOver ? QPointingDevice::PointerType::Eraser : QPointingDevice::PointerType::Pen,
                              QInputDevice::Capability::Pressure, 1, 1);
    const QPoint pixel = pixelOf(point);
    for (const bool isDown : {true, false}) {
        QTabletEvent event(isDown ? QEvent::TabletPress : QEvent::TabletRelease, &pen, pixel,
                           viewport().mapToGlobal(pixel), isDown ? pressure : 0, 0, 0, 0, 0, 0, {}, Qt::LeftButton,
                           isDown ? Qt::LeftButton : Qt::NoButton);
        QApplication::sendEvent(&viewport(), &event);
    }
}

void EditorDriver::showPanel(const QString& title) const
{
    QApplication::processEvents();
    for (QTabBar* bar : window.findChildren<QTabBar*>()) {
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                QApplication::processEvents();
                return;
            }
        }
    }
    qFatal("There is no tab %s", qPrintable(title));
}

void EditorDriver::click(QWidget& widget)
{
    QApplication::processEvents();
    QVERIFY2(widget.isVisible() && widget.isEnabled(), qPrintable(widget.objectName()));
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
}

void EditorDriver::type(QWidget& widget, const QString& text)
{
    QWidget* box = widget.focusProxy() ? widget.focusProxy() : &widget;
    QVERIFY2(box->isVisible() && box->isEnabled(), qPrintable(widget.objectName()));
    QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(box, text);
    // In a dialog, Enter would press its button as well.
    QFocusEvent leave(QEvent::FocusOut);
    QApplication::sendEvent(box, &leave);
}

void EditorDriver::choose(QWidget& comboBox, int index)
{
    const auto& box = dynamic_cast<QComboBox&>(comboBox);
    for (int steps = std::abs(index - box.currentIndex()); steps > 0; --steps)
        QTest::keyClick(&comboBox, index > box.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    QCOMPARE(box.currentIndex(), index);
}

void EditorDriver::clickRow(QWidget& view, int row)
{
    QApplication::processEvents();
    auto& items = dynamic_cast<QAbstractItemView&>(view);
    const QModelIndex index = items.model()->index(row, 0);
    items.scrollTo(index);
    QTest::mouseClick(items.viewport(), Qt::LeftButton, {}, items.visualRect(index).center());
}

void EditorDriver::clickSwitch(QWidget& view, int row, SwitchDelegate::Role role)
{
    QApplication::processEvents();
    const auto& items = dynamic_cast<QAbstractItemView&>(view);
    QTest::mouseClick(items.viewport(), Qt::LeftButton, {},
                      SwitchDelegate::placeOf(role, items.visualRect(items.model()->index(row, 0))).center());
}

void EditorDriver::chooseFromMenu(QWidget& button, const QString& text)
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
        menu->setActiveAction(*action);
        QTest::keyClick(menu, Qt::Key_Return);
    });
    watch.start(std::chrono::milliseconds(10));
    click(button);
}

void EditorDriver::onDialog(std::function<void(QDialog&)> answer)
{
    m_answers.push_back(std::move(answer));
}

void EditorDriver::acceptDialog(const std::function<void(QDialog&)>& fillIn)
{
    onDialog([fillIn](QDialog& dialog) {
        if (fillIn)
            fillIn(dialog);
        click(find(dialog, "accept"));
    });
}

void EditorDriver::chooseFile(const QString& path)
{
    onDialog([path](QDialog& dialog) {
        find<QLineEdit>(dialog, "fileNameEdit").setText(path);
        dialog.accept();
    });
}

void EditorDriver::chooseColor(const QColor& color)
{
    onDialog([color](QDialog& dialog) {
        dynamic_cast<QColorDialog&>(dialog).setCurrentColor(color);
        dialog.accept();
    });
}

void EditorDriver::answerMessage(QMessageBox::StandardButton button)
{
    onDialog([this, button](QDialog& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        lastMessage = box.text();
        click(*box.button(button));
    });
}

void EditorDriver::answerDialog()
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
