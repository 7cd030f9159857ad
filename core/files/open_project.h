#pragma once

#include "core/document/file/project_file.h"

namespace daub {

/// Loads a .daub or a voxel file, or imports a level, with its paint if it is an INCLUDE export. Errors name the file.
/// A project reloads its voxels from their file. An unusable voxel file is only a warning, so that the paint can still
/// be opened.
Project openProject(const QString& path, const ImportOptions& options, Warnings& warnings,
                    const Progress& progress = {});

/// Like openProject, but throws unless the file holds a level.
Project openLevel(const QString& path, const ImportOptions& options, Warnings& warnings, const Progress& progress = {});

/// The level of `project` as its file has it now, with the user's roles. Null if that file is gone, or has not changed.
LevelPtr changedLevelOf(const Project& project, const QString& converter, const Progress& progress = {});

} // namespace daub
