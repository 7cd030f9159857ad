#pragma once

#include "core/document/project.h"

namespace daub {

/// The version of the .daub format that is written. docs/project-format.md describes it.
inline constexpr int projectFormatVersion = 1;

bool isProjectPath(const QString& path);

/// Errors name the file. A failed or cancelled save leaves an earlier file as it was.
void saveProject(const Project& project, const QString& path, const Progress& progress = {});
Project loadProject(const QString& path, Warnings& warnings, const Progress& progress = {});

} // namespace daub
