#pragma once

#include "core/paint/lettering.h"

class QWidget;

namespace daub {

/// Lets the user write a decal's text and choose its font. None if they cancel. The result can always be drawn.
std::optional<Lettering> askForLettering(QWidget* window, const Lettering& start);

} // namespace daub
