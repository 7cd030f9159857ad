#pragma once

#include <QString>

namespace daub {

/// The product's version, such as "1.2.0".
QString version();

} // namespace daub
