#pragma once

#include "core/document/project.h"

namespace daub {

/// The built-in sample: the courtyard, partly painted with the built-in textures and decals.
Project makeSample(const Progress& progress = {});

} // namespace daub
