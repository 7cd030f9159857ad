#pragma once

#include <QString>

namespace daub {

/// The editor's log, for bug reports.
QString logFilePath();

/// Notes Daub's version and the system in the log, and from then on copies all of Qt's messages there. A log that has
/// grown large is begun anew.
void startLog();

} // namespace daub
