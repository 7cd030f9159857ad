#pragma once

#include "core/sample/relief.h"

namespace daub {

// The built-in materials that make up the ground.

Relief grassRelief();
Relief mossRelief();
Relief cobblesRelief();
Relief sandRelief();
Relief earthRelief();
Relief rockRelief();
Relief snowRelief();

} // namespace daub
