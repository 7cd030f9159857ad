#pragma once

#include <QString>

namespace daub {

/// Exports a project as the editor would, paints a stroke and exports again. Prints both times in seconds, as JSON.
void timeExportingTwice(const QString& projectPath, const QString& engineId, const QString& glbPath);

} // namespace daub
