#pragma once

#include "core/document/project.h"

namespace daub {

// The last few saves of level.daub lie beside it, as level.daub1, level.daub2 and so on. The first is the newest.

inline constexpr int backupCount = 3;

/// The project that `path` is a backup of. Empty if it is no backup.
QString projectOfBackup(const QString& path);
/// Those that exist, newest first.
QStringList backupsOf(const QString& projectPath);

/// As saveProject, and the file that it replaces becomes the newest backup. If only that fails, it is a warning.
void saveProjectWithBackup(const Project& project, const QString& path, Warnings& warnings,
                           const Progress& progress = {});

} // namespace daub
