#pragma once

#include "core/base/camera.h"

#include <Qt>

namespace daub {

/// The mouse or the pen over a view.
struct Pointer {
    View view;
    glm::dvec2 pixel{};
    Qt::KeyboardModifiers modifiers;
    double pressure = 1;   ///< A pen's pressure, from 0 to 1.
    bool isEraser = false; ///< The pen is turned over.

    /// Whether a tool erases, given its `erase` setting. Ctrl swaps painting and erasing.
    bool erases(bool erase) const { return isEraser || erase != holds(Qt::ControlModifier); }
    Ray ray() const { return view.rayThrough(pixel); }
    bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

} // namespace daub
