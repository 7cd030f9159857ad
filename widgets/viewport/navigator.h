#pragma once

#include "core/base/camera.h"

#include <Qt>

#include <set>

namespace daub {

/// One drag that moves the camera, from the press of a button to its release.
class NavigationDrag {
public:
    enum class Kind { Fly, Orbit, Pan };

    /// The drag that a press begins, if it begins one.
    static std::optional<Kind> kindFor(Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

    /// `anchor` is the point under the pointer.
    NavigationDrag(Kind kind, glm::dvec2 pixel, glm::dvec3 anchor) : m_kind(kind), m_pixel(pixel), m_anchor(anchor) {}

    Kind kind() const { return m_kind; }

    /// The camera once the pointer is at `pixel`.
    Camera movedTo(const View& view, glm::dvec2 pixel);

    /// Records the state of a flight key: W, A, S, D, Q, E or Shift.
    void setKey(int key, bool isDown);
    /// The camera once the keys that are down have carried it for `metres`, or further with Shift.
    Camera flown(const Camera& camera, double metres) const;

private:
    Kind m_kind;
    glm::dvec2 m_pixel{};
    glm::dvec3 m_anchor{};
    std::set<int> m_keys;
};

/// `camera`, moved towards `anchor` by turns of the wheel. It can be pushed through a surface.
Camera zoomed(Camera camera, glm::dvec3 anchor, double notches);

} // namespace daub
