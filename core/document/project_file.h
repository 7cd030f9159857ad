#pragma once

#include "core/base/zip.h"
#include "core/document/project.h"

namespace daub {

/// The version of the .daub format that is written. docs/project-format.md describes it.
inline constexpr int projectFormatVersion = 2;

/// Errors name the file. A refused, failed or cancelled save leaves an earlier file as it was, and one that loadProject
/// could not open is refused. What the earlier file holds already is not compressed again. `beforeRenaming` is called
/// once all has been written.
ZipCounts saveProject(const Project& project, const QString& path, const Progress& progress = {},
                      const std::function<void()>& beforeRenaming = {});
/// The project as it is stored. openProject also brings its voxels up to date.
Project loadProject(const QString& path, Warnings& warnings, const Progress& progress = {});

} // namespace daub
