#pragma once

#include "core/base/geometry.h"

#include <QStringList>

#include <optional>

namespace daub {

// Formats the cells of a CSV file.

/// Text that a spreadsheet would take for a formula gets an apostrophe.
inline QString textCell(QString text)
{
    if (const QString start = text.trimmed().left(1); !start.isEmpty() && QString("=+-@").contains(start))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

inline QString numberCell(std::optional<double> value)
{
    return value ? QString::number(*value, 'g', 12) : QString();
}

inline QStringList vectorCells(glm::dvec3 vector)
{
    return {numberCell(vector.x), numberCell(vector.y), numberCell(vector.z)};
}

} // namespace daub
