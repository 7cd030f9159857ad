#pragma once

#include "core/base/progress.h"

#include <QString>

namespace daub {

/// The open scene of a .blend file as a .glb, with its modifiers applied. Only Blender can read its own files, so this
/// runs it: the program that DAUB_BLENDER names, or else one on the path or in its usual folder. The file's own scripts
/// are not run.
QByteArray glbOfBlendFile(const QString& path, const Progress& progress);

} // namespace daub
