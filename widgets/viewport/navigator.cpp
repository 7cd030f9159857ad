#include "widgets/viewport/navigator.h"

#include <utility>

namespace daub {

std::optional<NavigationDrag::Kind> NavigationDrag::kindFor(Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    if (button == Qt::RightButton)
        return Kind::Fly;
    // With Shift it orbits, for desktops that take Alt and a drag for themselves.
    if (button == Qt::MiddleButton)
        return modifiers.testFlag(Qt::ShiftModifier) ? Kind::Orbit : Kind::Pan;
    // With Shift it pans, for pens and touchpads that have no middle button.
    if (button == Qt::LeftButton && modifiers.testFlag(Qt::AltModifier))
        return modifiers.testFlag(Qt::ShiftModifier) ? Kind::Pan : Kind::Orbit;
    return {};
}

Camera NavigationDrag::movedTo(const View& view, glm::dvec2 pixel)
{
    const glm::dvec2 moved = pixel - std::exchange(m_pixel, pixel);
    Camera camera = m_kind == Kind::Pan ? view.camera : view.camera.inPerspective(m_anchor);
    if (m_kind == Kind::Fly)
        return camera.turned(moved.x * -0.004, moved.y * -0.004);
    if (m_kind == Kind::Orbit)
        return camera.orbited(m_anchor, moved.x * -0.006, moved.y * -0.006);
    const double metresPerPixel = view.metresPerPixelAtDepth(camera.depthOf(m_anchor));
    camera.eye += camera.axes() * glm::dvec3(-moved.x, moved.y, 0) * metresPerPixel;
    return camera;
}

void NavigationDrag::setKey(int key, bool isDown)
{
    if (isDown)
        m_keys.insert(key);
    else
        m_keys.erase(key);
}

Camera NavigationDrag::flown(const Camera& camera, double metres) const
{
    const auto axis = [&](Qt::Key more, Qt::Key less) {
        return double(m_keys.contains(more)) - double(m_keys.contains(less));
    };
    const glm::dvec3 way = camera.axes() * glm::dvec3(axis(Qt::Key_D, Qt::Key_A), 0, axis(Qt::Key_S, Qt::Key_W)) +
                           glm::dvec3(0, axis(Qt::Key_E, Qt::Key_Q), 0);
    if (way == glm::dvec3(0))
        return camera;
    Camera result = camera.inPerspective(m_anchor);
    result.eye += unitOr(way, {}) * metres * (m_keys.contains(Qt::Key_Shift) ? 4.0 : 1.0);
    return result;
}

Camera zoomed(Camera camera, glm::dvec3 anchor, double notches)
{
    constexpr double shortestReachMetres = 0.05;
    const double kept = std::pow(0.82, notches);
    if (camera.parallelMetres) {
        const double span = std::clamp(*camera.parallelMetres * kept, shortestReachMetres, 1e6);
        const glm::dvec3 aside = anchor - camera.eye - camera.forward() * camera.depthOf(anchor);
        camera.eye += aside * (1 - span / *camera.parallelMetres);
        camera.parallelMetres = span;
        return camera;
    }
    const double reach = std::max(glm::distance(anchor, camera.eye), shortestReachMetres);
    camera.eye += unitOr(anchor - camera.eye, camera.forward()) * reach * (1 - kept);
    return camera;
}

} // namespace daub
