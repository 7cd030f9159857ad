#pragma once

#include <QByteArray>
#include <QString>

#include <glm/glm.hpp>

namespace daub {

/// From this distance on, a 32-bit float is no more precise than a thousandth of a unit.
inline constexpr double farCoordinate = 8192;

/// Assimp rounds positions to 32 bits, which is to half a metre in survey coordinates. If most of an OBJ, PLY or STL
/// lies far out, this subtracts one round offset from all its positions, and returns the offset. Otherwise it returns
/// zero.
glm::dvec3 moveNearOrigin(QByteArray& file, const QString& suffix);

} // namespace daub
