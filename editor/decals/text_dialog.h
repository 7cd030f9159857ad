#pragma once

#include "core/paint/lettering.h"

class QWidget;

namespace daub {

struct ColoredText {
    Lettering lettering;
    glm::dvec4 color{1}; ///< sRGB. It becomes the decal's tint.
};

/// Lets the user write a decal's text, and choose its font and colour. None if they cancel. It can always be drawn.
std::optional<ColoredText> askForText(QWidget* window, const ColoredText& start);

} // namespace daub
