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
class QSinglePointEvent;

namespace daub {

/// A SceneView that the user steers. What the left button does, besides navigating, is passed on as signals.
class Viewport : public SceneView {
    Q_OBJECT

public:
    explicit Viewport(const LivePaint& paint, QWidget* parent = nullptr);

    /// Shows all but the backdrops and what is hidden, from the present direction.
    void frameAll();
    void frame(const Box3& bounds);
    /// Looks that way without perspective, or from the opposite side if it does so already.
    void lookAlong(glm::dvec3 direction);
    void restorePerspective();
    /// Takes the camera to `target` in a moment, unless something else moves it meanwhile.
    void glideTo(const Camera& target);
    /// Shows all but the backdrops from the usual direction, and keeps doing so through resizes until the user moves
    /// the camera.
    void resetCamera();

Q_SIGNALS:
    void pointerPressed(const daub::Pointer& pointer);
    /// Also when the view or a modifier changes under a pointer that rests.
    void pointerMoved(const daub::Pointer& pointer);
    void pointerReleased(const daub::Pointer& pointer);
    void pointerLeft();
    /// Esc was pressed, or the drag was taken away, between a press and its release.
    void dragCancelled();
    /// A key that the view has no use for. Whoever takes it accepts the event.
    void keyPressed(QKeyEvent* event);
    /// The wheel was turned with Shift or Ctrl, which adjusts the tool.
    void wheelTurned(double notches, Qt::KeyboardModifiers modifiers);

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
    /// The same without the backdrops, and without what is hidden.
    Box3 overviewBounds() const;
    bool isFlying() const { return m_navigation && m_navigation->kind() == NavigationDrag::Kind::Fly; }
    /// The point of the scene at `pixel`; over empty space, one as far away as the last.
    glm::dvec3 anchorAt(glm::dvec2 pixel);
    /// What the view turns about when it changes to another side.
    glm::dvec3 pivotOfView();
    Pointer track(const QSinglePointEvent& event);
    void pressPointer(const QSinglePointEvent& event);
    void movePointer(const QSinglePointEvent& event);
    void releasePointer(const QSinglePointEvent& event);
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
    double m_anchorDistance = 5;
    std::optional<glm::dvec3> m_pivot;
    double m_flightMetresPerSecond = 4;
    bool m_showsOverview = true;
    QTimer m_flightTimer;
    QElapsedTimer m_flightClock;
    QVariantAnimation m_glide;
};

} // namespace daub
