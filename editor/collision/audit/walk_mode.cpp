#include "editor/collision/audit/walk_mode.h"

#include "editor/collision/audit/audit_display.h"
#include "widgets/viewport/viewport.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QSinglePointEvent>

namespace daub {

namespace {

constexpr std::array steeringKeys{Qt::Key_W,     Qt::Key_A,     Qt::Key_S,     Qt::Key_D,
                                  Qt::Key_Up,    Qt::Key_Down,  Qt::Key_Left,  Qt::Key_Right,
                                  Qt::Key_Shift, Qt::Key_Space, Qt::Key_Escape};
constexpr double heightsPerSecond = 1.2;
constexpr double turnRadiansPerSecond = 2;
constexpr double secondsBeforeReturn = 1.2;

} // namespace

WalkMode::WalkMode(CollisionState& state, const Auditor& auditor, Viewport& viewport)
    : m_state(state), m_auditor(auditor), m_viewport(viewport)
{
    m_ticks.setInterval(std::chrono::milliseconds(10));
    connect(&m_ticks, &QTimer::timeout, this, &WalkMode::advance);
    connect(&state.workspace.document, &Document::aboutToReset, this, &WalkMode::stop);
    state.workspace.document.onChange(ProjectPart::Voxels, this, [this] { stop(); });
    state.workspace.document.onChange(ProjectPart::AuditSetup, this, [this] {
        if (m_state.collision().audit.player != m_player)
            stop();
    });
}

void WalkMode::start()
{
    const Collision& collision = m_state.collision();
    m_player = collision.audit.player;
    glm::dvec3 point = collision.audit.spawn.value_or(m_viewport.camera().eye);
    if (m_auditor.selected())
        point = pointBeforeEnd(m_auditor.route(), m_player.body.height * 1.5) +
                glm::dvec3(0, m_player.body.halfHeight(), 0);
    try {
        if (!collision.hasVoxels())
            throw Error(tr("the project holds no voxels"));
        m_walker.emplace(collision.placed(), m_player, point);
    } catch (const Error& error) {
        m_state.workspace.notices.tell(tr("Cannot walk: %1.").arg(error.message()));
        Q_EMIT changed();
        return;
    }
    QEvent leave(QEvent::Leave);
    QCoreApplication::sendEvent(&m_viewport, &leave);
    m_viewport.installEventFilter(this);
    m_viewport.setFocus();
    const glm::dvec3 eye = m_walker->eye();
    const glm::dvec3 finding = m_auditor.selected() ? m_auditor.report().findings[*m_auditor.selected()].position : eye;
    const bool isAhead = std::hypot(finding.x - eye.x, finding.z - eye.z) > m_player.body.height / 2;
    m_viewport.setCamera(isAhead ? Camera::lookingAt(eye, finding) : Camera{eye, m_viewport.camera().yawRadians, -0.2});
    m_clock.start();
    m_ticks.start();
    m_state.workspace.notices.explainMode(
        m_player.jump > m_player.step ? tr("WASD walks · Space jumps · Drag to look around · Shift runs · Esc stops")
                                      : tr("WASD walks · Drag to look around · Shift runs · Esc stops"));
    // The walls must not vanish around the player.
    m_state.workspace.scope.change([&](Scope& scope) { m_cutHeight = std::exchange(scope.visibility.cutHeight, {}); });
    m_state.voxels.change([&](VoxelDisplay& display) { m_clip = std::exchange(display.clip, VoxelDisplay().clip); });
    Q_EMIT changed();
}

void WalkMode::stop()
{
    if (!m_walker)
        return;
    m_walker.reset();
    m_keys.clear();
    m_ticks.stop();
    m_viewport.removeEventFilter(this);
    m_state.workspace.notices.explainMode({});
    m_state.workspace.scope.change([&](Scope& scope) {
        if (!scope.visibility.cutHeight)
            scope.visibility.cutHeight = m_cutHeight;
    });
    m_state.voxels.change([&](VoxelDisplay& display) { display.clip = m_clip; });
    Q_EMIT changed();
}

bool WalkMode::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (const auto* key = dynamic_cast<QKeyEvent*>(event)) {
        event->setAccepted(takeKey(*key));
        return event->isAccepted();
    }
    if (event->type() == QEvent::FocusOut)
        m_keys.clear();
    const auto* pointer = dynamic_cast<QSinglePointEvent*>(event);
    if (!pointer)
        return false;
    const QPointF moved = pointer->position() - std::exchange(m_pixel, pointer->position());
    if (pointer->isUpdateEvent() && pointer->buttons() != Qt::NoButton)
        m_viewport.setCamera(m_viewport.camera().turned(moved.x() * -0.004, moved.y() * -0.004));
    event->accept();
    return true;
}

bool WalkMode::takeKey(const QKeyEvent& event)
{
    if (std::ranges::count(steeringKeys, event.key()) == 0 ||
        (event.type() != QEvent::KeyRelease && event.modifiers().testFlag(Qt::ControlModifier)))
        return false;
    if (event.type() == QEvent::ShortcutOverride || event.isAutoRepeat())
        return true;
    advance();
    if (event.key() == Qt::Key_Escape)
        stop();
    else if (event.key() == Qt::Key_Space && event.type() == QEvent::KeyPress && m_walker)
        m_walker->jump();
    else if (event.type() == QEvent::KeyPress)
        m_keys.insert(event.key());
    else
        m_keys.erase(event.key());
    return true;
}

void WalkMode::advance()
{
    if (!m_walker)
        return;
    const double seconds = std::min(double(m_clock.restart()) / 1000, 0.25);
    const auto axis = [&](Qt::Key more, Qt::Key less) {
        return double(m_keys.contains(more)) - double(m_keys.contains(less));
    };
    Camera camera = m_viewport.camera().turned(axis(Qt::Key_Left, Qt::Key_Right) * turnRadiansPerSecond * seconds, 0);
    const glm::dvec3 way =
        Camera{.yawRadians = camera.yawRadians}.axes() *
        glm::dvec3(axis(Qt::Key_D, Qt::Key_A), 0, axis(Qt::Key_S, Qt::Key_W) + axis(Qt::Key_Down, Qt::Key_Up));
    const double pace = m_player.speed > 0 ? m_player.speed : m_player.body.height * heightsPerSecond;
    const double speed = pace * (m_keys.contains(Qt::Key_Shift) ? 2 : 1);
    const bool wasHovering = m_walker->isHovering();
    try {
        m_walker->advance(unitOr(way, {}) * speed, seconds);
    } catch (const Error& error) {
        m_state.workspace.notices.tell(tr("Cannot walk: %1.").arg(error.message()));
        stop();
        return;
    }
    if (m_walker->isHovering() != wasHovering)
        m_state.workspace.notices.tell(
            wasHovering ? QString() : tr("There is no floor here. Collision is off until you fit over one again."));
    if (m_walker->isOut() && m_walker->secondsFallen() > secondsBeforeReturn) {
        m_walker->returnToSpawn();
        m_state.workspace.notices.tell(tr("You fell out of the level, and are back where you started."));
    }
    // Standing still draws nothing.
    if (glm::distance(camera.eye, m_walker->eye()) > 1e-5)
        camera.eye = m_walker->eye();
    if (camera != m_viewport.camera())
        m_viewport.setCamera(camera);
}

} // namespace daub
