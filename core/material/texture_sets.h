#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/material/layer.h"
#include "core/material/map_names.h"

namespace daub {

/// The most files that are examined in one folder, including its subfolders.
inline constexpr int maxFolderFiles = 20'000;

/// The image files among `paths`, without the "._" companion files that macOS adds to a zip.
QStringList imagesAmong(QStringList paths);

/// The sets in a folder and those below it. A zip or a saved layer is listed as a set of one file, and is not opened.
std::vector<TextureSet> findTextureSets(const QString& folder, const Progress& progress = {});

/// A layer with the name and the maps of a set, and with the factors of those maps at 1. `path` is any file of the set,
/// its folder or its zip. An unusable map gives a warning; it throws only if no map is usable.
Layer loadMaterial(const QString& path, Warnings& warnings, const Progress& progress = {});

/// `layer` with the maps of `material`, and the factors that go with them. If `material` is a complete layer
/// (Layer::isWhole), its settings and rules are taken too.
Layer withMaterial(const Layer& layer, const Layer& material);

/// Guesses a normal map's format. A real surface's slopes have no curl, and reading green the wrong way adds curl.
NormalFormat likelyFormatOf(const ColorBitmap& normals);

} // namespace daub
