#pragma once

#include "core/document/project.h"

namespace daub {

/// The files that the project's level is made of, the images of its paint, and its scan. They are the user's own work,
/// which no output may replace.
QStringList sourceFilesOf(const Project& project);

/// Throws if `output` is one of `sources`, under any name.
void refuseToReplace(const QStringList& sources, const QString& output);

} // namespace daub
