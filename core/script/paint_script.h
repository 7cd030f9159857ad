#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QString>

namespace daub {

class Document;

/// How far a script's point may be from the surface that it snaps to.
inline constexpr double scriptSnapMetres = 1;
inline constexpr qint64 maxScriptBytes = qint64(64) << 20;
/// How far apart two points of a stroke may be, in brush radii. This bounds the number of dabs between them.
inline constexpr int maxScriptLineRadii = 100'000;

/// Applies a paint script, which docs/cli.md describes, as one step of the history that an error rolls back. Each entry
/// of its "roles" is an earlier, separate step, and is not rolled back. Errors name the script and the place in it.
void applyPaintScript(Document& document, const QString& path, Warnings& warnings, const Progress& progress = {});

} // namespace daub
