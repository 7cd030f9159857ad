#pragma once

#include "widgets/viewport/navigator.h"
#include "widgets/viewport/pointer.h"
#include "widgets/viewport/scene_view.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QResizeEvent>
#include <QTabletEvent>
#include <QVariantAnimation>
#include <QWheelEvent>

class QKeyEvent;
class QMenu;
class QSinglePointEvent;

namespace daub {

/// A SceneView that the user steers. What the left button does, besides navigating, is passed on as signals.
class Viewport : public SceneView {
    Q_OBJECT

public:
    explicit Viewport(const LivePaint& paint, QWidget* parent = nullptr);

    /// Frames everything but the backdrops and hidden surfaces, from the present direction.
    void frameAll();
    void frame(const Box3& bounds);
    /// Looks along `direction` orthographically, or from the opposite side if the camera does so already.
    void lookAlong(glm::dvec3 direction);
    void restorePerspective();
    /// Animates the camera to `target`, unless something else moves it meanwhile.
    void glideTo(const Camera& target);
    /// Shows all but the backdrops from the usual direction, and keeps doing so through resizes until the user moves
    /// the camera.
    void resetCamera();

Q_SIGNALS:
    void pointerPressed(const daub::Pointer& pointer);
    /// Also emitted when the view or a modifier changes under a resting pointer.
    void pointerMoved(const daub::Pointer& pointer);
    void pointerReleased(const daub::Pointer& pointer);
    void pointerLeft();
    /// Esc was pressed, or the drag was taken away, between a press and its release.
    void dragCancelled();
    /// A key that the view does not use. A receiver that uses it accepts the event.
    void keyPressed(QKeyEvent* event);
    /// The wheel was turned with Shift or Ctrl, which adjusts the tool.
    void wheelTurned(double notches, Qt::KeyboardModifiers modifiers);
    /// The right button was clicked, or the menu key pressed. Receivers add what can be done at `pointer`.
    void menuOpening(QMenu* menu, const daub::Pointer& pointer);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void tabletEvent(QTabletEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    Box3 contentBounds() const;
    /// Like contentBounds, but without backdrops and hidden surfaces.
    Box3 overviewBounds() const;
    bool isFlying() const { return m_navigation && m_navigation->kind() == NavigationDrag::Kind::Fly; }
    /// The point of the scene at `pixel`. Over empty space, a point as far away as the last anchor.
    glm::dvec3 anchorAt(glm::dvec2 pixel);
    /// The point that the camera orbits when it changes to another side.
    glm::dvec3 pivotOfView();
    Pointer track(const QSinglePointEvent& event);
    void pressPointer(const QSinglePointEvent& event);
    void movePointer(const QSinglePointEvent& event);
    void releasePointer(const QSinglePointEvent& event);
    void openMenu(const Pointer& pointer);
    void reportPointer();
    void handleKey(QKeyEvent& event, bool isDown);
    void fly();
    void endDrag();

    std::optional<glm::dvec2> m_pixel;
    Qt::KeyboardModifiers m_modifiers;
    double m_pressure = 1;
    bool m_isEraser = false;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    std::optional<NavigationDrag> m_navigation;
    std::optional<glm::dvec2> m_rightClickPixel; ///< Where the right button went down, until it starts to steer.
    double m_anchorDistance = 5;
    std::optional<glm::dvec3> m_pivot;
    double m_flightMetresPerSecond = 4;
    bool m_showsOverview = true;
    QTimer m_flightTimer;
    QElapsedTimer m_flightClock;
    QVariantAnimation m_glide;
};

} // namespace daub
