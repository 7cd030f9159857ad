#pragma once

#include "core/base/io/zip.h"
#include "core/document/project.h"

namespace daub {

/// The version of the .daub format that is written. docs/project-format.md describes it.
inline constexpr int projectFormatVersion = 3;

/// Errors name the file. A refused, failed or cancelled save leaves an earlier file as it was. A project that
/// loadProject could not open again is refused. `beforeRenaming` is called once everything has been written.
void saveProject(const Project& project, const QString& path, const Progress& progress = {},
                 const std::function<void()>& beforeRenaming = {});
/// The project as it is stored. openProject also brings its voxels up to date.
Project loadProject(const QString& path, Warnings& warnings, const Progress& progress = {});
/// Only the layers of a project, with their rules. Its level is not read, so this is quick. Errors name the file.
std::vector<Layer> loadLayersOf(const QString& path, const Progress& progress = {});

} // namespace daub
