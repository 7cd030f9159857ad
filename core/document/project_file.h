#pragma once

#include "core/document/project.h"

namespace daub {

/// The version of the .daub format that is written. docs/project-format.md describes it.
inline constexpr int projectFormatVersion = 2;

/// The bytes of the project's file, if that is to be at `path`. Throws rather than give any that loadProject would
/// refuse.
QByteArray packProject(const Project& project, const QString& path, const Progress& progress = {});

/// Errors name the file. A refused, failed or cancelled save leaves an earlier file as it was.
void saveProject(const Project& project, const QString& path, const Progress& progress = {});
Project loadProject(const QString& path, Warnings& warnings, const Progress& progress = {});

} // namespace daub
