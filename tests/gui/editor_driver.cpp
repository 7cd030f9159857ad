#include "tests/gui/editor_driver.h"

#include <QAbstractButton>
#include <QAbstractItemModel>
#include <QAbstractItemView>
#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QInputDevice>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPointingDevice>
#include <QSettings>
#include <QTabBar>
#include <QUrl>

namespace daub {

namespace {

void dropOn(QWidget& widget, QPoint place, const QMimeData& data)
{
    // Older versions of Qt take only a QPoint here, and newer ones want a QPointF.
    QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});)
    QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &enter);
    QApplication::sendEvent(&widget, &drop);
    QApplication::processEvents();
}

} // namespace

EditorDriver::EditorDriver(const Project& project)
{
    QObject::connect(&viewport(), &Viewport::failed, &window,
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
    if (!drawingFailures.isEmpty())
        QTest::qFail(qPrintable(drawingFailures.join(' ')), __FILE__, __LINE__);
}

int EditorDriver::weightAt(glm::dvec3 point)
{
    return daub::weightAt(project(), window.workspace().activeLayer.id(), point);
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
    focus(viewport()); // Losing the focus cancels a drag, and Qt reports a loss 100 ms late.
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

void EditorDriver::focus(QWidget& widget)
{
    // There may be no window manager to hand the focus back after a dialog.
    window.activateWindow();
    QApplication::sync();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window does not get the focus");
    widget.setFocus();
}

void EditorDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    focus(viewport());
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

} // namespace daub
