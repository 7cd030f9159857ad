#pragma once

#include "editor/painting/painting_tools.h"

namespace daub {

// The options that the layer brush and the colour brush share.

void addMainBrushOptions(PaintingForm& form);

/// Adds the remaining options, with the rarer ones folded away.
void addOtherBrushOptions(PaintingForm& form);

} // namespace daub
