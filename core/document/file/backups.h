#pragma once

#include "core/document/project.h"

namespace daub {

// The last few saves of level.daub lie beside it, as level.daub1, level.daub2 and so on. The first is the newest.

inline constexpr int backupCount = 3;

/// The project that `path` is a backup of. Empty if it is no backup.
QString projectOfBackup(const QString& path);
/// The project's existing backups, newest first.
QStringList backupsOf(const QString& projectPath);

/// Like saveProject, but keeps the replaced file as the newest backup. A failed backup is only a warning.
void saveProjectWithBackup(const Project& project, const QString& path, Warnings& warnings,
                           const Progress& progress = {});

} // namespace daub
