#pragma once

#include "core/sample/relief.h"

namespace daub {

// The built-in materials that buildings are made of. The top of each image is up.

Relief bricksRelief();
Relief plasterRelief();
Relief stoneRelief();
Relief planksRelief();
Relief roofTilesRelief();

} // namespace daub
