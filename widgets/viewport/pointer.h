#pragma once

#include "widgets/viewport/camera.h"

#include <Qt>

namespace daub {

/// The mouse or the pen over a view.
struct Pointer {
    View view;
    glm::dvec2 pixel{};
    Qt::KeyboardModifiers modifiers;

    Ray ray() const { return view.rayThrough(pixel); }
    bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

} // namespace daub
