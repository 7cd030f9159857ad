#include "editor/lighting/sun_dial.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRadialGradient>
#include <Qt>

#include <numbers>

namespace daub {

namespace {

constexpr double rightAngle = std::numbers::pi / 2;

} // namespace

SunDial::SunDial()
{
    setFixedSize(150, 150);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeAllCursor);
}

void SunDial::setSun(glm::dvec3 direction)
{
    const glm::dvec2 level(direction.x, direction.z);
    m_place = level / std::max(glm::length(level), 1e-9) * std::acos(std::min(direction.y, 1.0)) / rightAngle;
    update();
}

void SunDial::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    QRadialGradient sky({}, radius());
    sky.setStops({{0, QColor(0x33507A)}, {1, QColor(0x7C8CA3)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(sky);
    painter.drawEllipse(QPointF(), radius(), radius());
    painter.setPen(QColor(255, 255, 255, 50));
    painter.setBrush(Qt::NoBrush);
    for (const double share : {1 / 3.0, 2 / 3.0})
        painter.drawEllipse(QPointF(), radius() * share, radius() * share);
    painter.setPen(QPen(Qt::white, hasFocus() ? 2 : 1));
    painter.setBrush(QColor(0xFFD27A));
    painter.drawEllipse(QPointF(m_place.x, m_place.y) * radius(), 7, 7);
}

void SunDial::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF place = (event->position() - QRectF(rect()).center()) / radius();
    moveTo({place.x(), place.y()});
}

void SunDial::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const glm::dvec2 way(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                         int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    way == glm::dvec2(0) ? QWidget::keyPressEvent(event) : moveTo(m_place + way * 0.08);
}

void SunDial::moveTo(glm::dvec2 place)
{
    constexpr double lowest = 0.95;
    const double angle = std::min(glm::length(place), lowest) * rightAngle;
    const glm::dvec2 level = place / std::max(glm::length(place), 1e-9) * std::sin(angle);
    const glm::dvec3 direction(level.x, std::cos(angle), level.y);
    setSun(direction);
    Q_EMIT dragged(direction);
}

} // namespace daub
