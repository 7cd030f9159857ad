#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QString>

namespace daub {

class Document;

/// How far a script's point may be from the surface that it snaps to.
inline constexpr double scriptSnapMetres = 1;

/// Applies a paint script, which docs/cli.md describes, as one step of the history. On an error, which names the
/// script and the place in it, the document is as it was.
void applyPaintScript(Document& document, const QString& path, Warnings& warnings, const Progress& progress = {});

} // namespace daub
