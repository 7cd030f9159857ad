#pragma once

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QWidget>

#include <glm/glm.hpp>

namespace daub {

/// A dial of the sky, turned with the camera, with the zenith in the middle. The sun is moved by dragging or by the
/// arrow keys.
class SunDial : public QWidget {
    Q_OBJECT

public:
    SunDial();

    /// `direction` is in the dial's own space: x to the right, y up, and z towards the viewer. Emits nothing.
    void setSun(glm::dvec3 direction);

Q_SIGNALS:
    void dragged(glm::dvec3 direction);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double radius() const { return width() / 2.0 - 9; }
    void moveTo(glm::dvec2 place);

    glm::dvec2 m_place{0}; ///< The sun on the dial: the zenith is the origin, and the horizon the unit circle.
};

} // namespace daub
