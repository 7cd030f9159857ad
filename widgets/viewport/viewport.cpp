#include "widgets/viewport/viewport.h"

#include "core/level/backdrops.h"
#include "widgets/render/frame/scan_placement.h"

#include <QCoreApplication>
#include <QEasingCurve>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QPointingDevice>
#include <QSinglePointEvent>

namespace daub {

namespace {

/// The distance along `ray` to the nearest visible thing.
std::optional<double> sceneDistance(const Project& project, const Display& display, const Ray& ray)
{
    double nearest = std::numeric_limits<double>::infinity();
    if (project.level)
        if (const std::optional<SurfacePoint> hit = project.level->rays().pick(ray, display.scope.visibility))
            nearest = glm::distance(hit->position, ray.origin);
    if (display.voxels.isVisible && project.collision.hasVoxels()) {
        const PlacedVoxels voxels = project.collision.placed();
        if (const std::optional<VoxelHit> hit = display.voxels.pick(voxels, ray);
            hit && hit->distance > voxels.voxelMetres())
            nearest = std::min(nearest, hit->distance);
    }
    if (display.scan)
        nearest = std::min(
            nearest,
            pickScan(*display.scan, project.collision, display.scope.visibility.cutHeight, ray).value_or(nearest));
    return std::isfinite(nearest) ? std::optional(nearest) : std::nullopt;
}

} // namespace

Viewport::Viewport(const LivePaint& paint, QWidget* parent) : SceneView(paint, parent)
{
    // A stroke needs every point of its path, also those that come while a frame is drawn. Qt's X11 and Windows
    // plug-ins switch this on when the application is made, so it cannot be done before.
    QCoreApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, false);
    setAccessibleName(tr("Viewport"));
    setMouseTracking(true);
    setTabletTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(320, 240);
    m_flightTimer.setInterval(std::chrono::milliseconds(10));
    connect(&m_flightTimer, &QTimer::timeout, this, &Viewport::fly);
    m_glide.setKeyValues({{0, 0.0}, {1, 1.0}});
    m_glide.setDuration(400);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
    connect(this, &SceneView::cameraChanged, this, [this] {
        m_showsOverview = false;
        reportPointer();
    });
}

void Viewport::frameAll()
{
    frame(overviewBounds());
}

void Viewport::frame(const Box3& bounds)
{
    setCamera(camera().framing(bounds, view().aspect()));
    if (!bounds.isEmpty())
        m_pivot = bounds.centre();
}

void Viewport::lookAlong(glm::dvec3 direction)
{
    const bool isRepeated = camera().parallelMetres && glm::dot(camera().forward(), direction) > 0.99;
    const Camera way = Camera::lookingAt({}, isRepeated ? -direction : direction);
    const Camera parallel = camera().inParallel(way.yawRadians, way.pitchRadians, pivotOfView(), contentBounds());
    const Box3 all = overviewBounds();
    const Rect shown = view().pixelsOf(all);
    const bool showsAll = m_showsOverview || shown.clippedTo({{1, 1}, view().size - 1}) == shown;
    setCamera(showsAll ? parallel.framing(all, view().aspect()) : parallel);
}

void Viewport::restorePerspective()
{
    setCamera(camera().inPerspective(pivotOfView()));
}

void Viewport::glideTo(const Camera& target)
{
    m_glide.stop();
    m_pivot.reset();
    if (camera().parallelMetres) {
        setCamera(target);
        return;
    }
    m_glide.disconnect(this);
    connect(&m_glide, &QVariantAnimation::valueChanged, this,
            [this, target, start = camera(), last = camera()](const QVariant& value) mutable {
                if (camera() != last) {
                    m_glide.stop();
                    return;
                }
                const double share = value.toDouble();
                const double yaw = std::remainder(target.yawRadians - start.yawRadians, glm::radians(360.0));
                last = start.turned(yaw * share, (target.pitchRadians - start.pitchRadians) * share);
                last.eye = glm::mix(start.eye, target.eye, share);
                setCamera(last);
            });
    m_glide.start();
}

void Viewport::resetCamera()
{
    const Box3 bounds = overviewBounds();
    setCamera(Camera::overview(bounds, view().aspect()));
    m_showsOverview = true;
    m_pivot.reset();
    m_anchorDistance = bounds.isEmpty() ? 5 : glm::distance(camera().eye, bounds.centre());
    m_flightMetresPerSecond = std::clamp(m_anchorDistance / 4, 0.2, 20.0);
}

bool Viewport::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    // While a button is down, keys steer the flight or cancel the drag, and no shortcut may change the document.
    if (type == QEvent::ShortcutOverride && m_dragButton != Qt::NoButton) {
        event->accept();
        return true;
    }
    if (type == QEvent::FocusOut)
        endDrag();
    if (type == QEvent::Leave && m_dragButton == Qt::NoButton) {
        m_pixel.reset();
        reportPointer();
    }
    return SceneView::event(event);
}

void Viewport::resizeEvent(QResizeEvent* event)
{
    if (m_showsOverview)
        resetCamera();
    SceneView::resizeEvent(event);
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    pressPointer(*event);
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    movePointer(*event);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    releasePointer(*event);
}

void Viewport::tabletEvent(QTabletEvent* event)
{
    // Accepting the event keeps Qt from making a mouse event of it, which would have no pressure.
    event->accept();
    if (event->type() == QEvent::TabletPress) {
        setFocus();
        pressPointer(*event);
    } else if (event->type() == QEvent::TabletRelease) {
        releasePointer(*event);
    } else {
        movePointer(*event);
    }
}

void Viewport::pressPointer(const QSinglePointEvent& event)
{
    if (m_dragButton != Qt::NoButton)
        return;
    const Pointer pointer = track(event);
    if (const auto kind = NavigationDrag::kindFor(event.button(), event.modifiers())) {
        m_dragButton = event.button();
        m_navigation.emplace(*kind, pointer.pixel, anchorAt(pointer.pixel));
        m_navigation->setKey(Qt::Key_Shift, pointer.holds(Qt::ShiftModifier));
        if (isFlying()) {
            m_rightClickPixel = pointer.pixel;
            m_flightClock.start();
            m_flightTimer.start();
        }
        reportPointer();
    } else if (event.button() == Qt::LeftButton) {
        m_dragButton = Qt::LeftButton;
        m_showsOverview = false;
        Q_EMIT pointerPressed(pointer);
    }
}

void Viewport::movePointer(const QSinglePointEvent& event)
{
    const Pointer pointer = track(event);
    constexpr double clickSlackPixels = 3;
    if (m_rightClickPixel && glm::distance(*m_rightClickPixel, pointer.pixel) <= clickSlackPixels)
        return;
    m_rightClickPixel.reset();
    if (m_navigation)
        setCamera(m_navigation->movedTo(view(), pointer.pixel));
    else
        reportPointer();
}

void Viewport::releasePointer(const QSinglePointEvent& event)
{
    if (event.button() != m_dragButton)
        return;
    const Pointer pointer = track(event);
    if (!m_navigation) {
        m_dragButton = Qt::NoButton;
        Q_EMIT pointerReleased(pointer);
    }
    const bool isRightClick = m_rightClickPixel.has_value();
    endDrag();
    if (isRightClick)
        openMenu(pointer);
}

void Viewport::openMenu(const Pointer& pointer)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The entries name faces and decals, which a change to the document may take away.
    connect(&document(), &Document::changed, menu, &QMenu::close);
    Q_EMIT menuOpening(menu, pointer);
    menu->popup(mapToGlobal(QPointF(pointer.pixel.x, pointer.pixel.y).toPoint()));
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    // With Alt or Shift, some systems turn the wheel sideways.
    const double notches = (event->angleDelta().y() + event->angleDelta().x()) / 120.0;
    const Pointer pointer = track(*event);
    m_rightClickPixel.reset();
    if (isFlying())
        m_flightMetresPerSecond = std::clamp(m_flightMetresPerSecond * std::pow(1.25, notches), 0.02, 2000.0);
    else if (m_dragButton != Qt::NoButton)
        return;
    else if (event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier))
        Q_EMIT wheelTurned(notches, event->modifiers());
    else
        setCamera(zoomed(camera(), anchorAt(pointer.pixel), notches));
}

void Viewport::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_dragButton != Qt::NoButton) {
        endDrag();
        return;
    }
    if (event->key() == Qt::Key_Menu && m_dragButton == Qt::NoButton) {
        openMenu({view(), m_pixel.value_or(glm::dvec2(view().size) / 2.0)});
        return;
    }
    handleKey(*event, true);
    if (!event->isAccepted())
        Q_EMIT keyPressed(event);
}

void Viewport::keyReleaseEvent(QKeyEvent* event)
{
    handleKey(*event, false);
}

Box3 Viewport::contentBounds() const
{
    Box3 bounds = document().hasLevel() && !display().voxels.isVisible ? document().level().bounds()
                                                                       : document().project().bounds();
    if (display().scan)
        bounds.add(scanBounds(*display().scan, document().project().collision));
    return bounds;
}

Box3 Viewport::overviewBounds() const
{
    if (!document().hasLevel())
        return contentBounds();
    const Box3 shown = shownBounds(document().level(), display().scope.visibility);
    const Box3 inner = boundsWithoutBackdrops(document().level());
    Box3 bounds = shown.isEmpty() ? inner : shown;
    if (bounds.overlaps(inner))
        bounds = {glm::max(bounds.min, inner.min), glm::min(bounds.max, inner.max)};
    const Collision& collision = document().project().collision;
    if (display().voxels.isVisible && collision.hasVoxels())
        bounds.add(collision.placed().bounds());
    if (display().scan)
        bounds.add(scanBounds(*display().scan, collision));
    return bounds;
}

glm::dvec3 Viewport::anchorAt(glm::dvec2 pixel)
{
    const Ray ray = view().rayThrough(pixel);
    if (const std::optional<double> distance = sceneDistance(document().project(), display(), ray))
        m_anchorDistance = *distance;
    else if (const Box3 bounds = contentBounds(); !bounds.isEmpty() && bounds.distanceTo(ray.origin) > 0)
        m_anchorDistance = std::min(glm::distance(bounds.centre(), ray.origin), bounds.distanceTo(ray.origin) * 4 + 1);
    return ray.at(m_anchorDistance);
}

glm::dvec3 Viewport::pivotOfView()
{
    // From the front or the side, what lies in the middle may be the outside of the room that was being looked at.
    const bool keepsDepth = camera().parallelMetres && std::abs(camera().forward().y) < 0.5 && m_pivot;
    m_pivot = keepsDepth ? camera().eye + camera().forward() * camera().depthOf(*m_pivot)
                         : anchorAt(glm::dvec2(view().size) / 2.0);
    return *m_pivot;
}

Pointer Viewport::track(const QSinglePointEvent& event)
{
    m_pixel = {event.position().x(), event.position().y()};
    m_modifiers = event.modifiers();
    const auto* pen = dynamic_cast<const QTabletEvent*>(&event);
    m_pressure = pen ? pen->pressure() : 1;
    m_isEraser = event.pointerType() == QPointingDevice::PointerType::Eraser;
    return {view(), *m_pixel, m_modifiers, m_pressure, m_isEraser};
}

void Viewport::reportPointer()
{
    if (m_pixel && !m_navigation)
        Q_EMIT pointerMoved({view(), *m_pixel, m_modifiers, m_pressure, m_isEraser});
    else
        Q_EMIT pointerLeft();
}

void Viewport::handleKey(QKeyEvent& event, bool isDown)
{
    if (event.isAutoRepeat())
        return;
    if (m_navigation) {
        m_rightClickPixel.reset();
        fly();
        m_navigation->setKey(event.key(), isDown);
    } else if (event.key() == Qt::Key_Control || event.key() == Qt::Key_Shift) {
        m_modifiers.setFlag(event.key() == Qt::Key_Control ? Qt::ControlModifier : Qt::ShiftModifier, isDown);
        reportPointer();
    } else {
        event.ignore();
    }
}

void Viewport::fly()
{
    if (isFlying())
        setCamera(m_navigation->flown(camera(),
                                      m_flightMetresPerSecond * std::min(double(m_flightClock.restart()) / 1000, 0.5)));
}

void Viewport::endDrag()
{
    if (std::exchange(m_dragButton, Qt::NoButton) != Qt::NoButton && !m_navigation)
        Q_EMIT dragCancelled();
    m_navigation.reset();
    m_rightClickPixel.reset();
    m_flightTimer.stop();
    reportPointer();
}

} // namespace daub
