#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/material/layer.h"
#include "core/material/map_names.h"

namespace daub {

/// No more files than this are looked at in one folder and those below it.
inline constexpr int maxFolderFiles = 20'000;

/// Not the companions that macOS puts beside each file of a zip.
QStringList imagesAmong(QStringList paths);

/// The sets in a folder and those below it. A zip or a saved layer is listed as a set of one file, and is not opened.
std::vector<TextureSet> findTextureSets(const QString& folder, const Progress& progress = {});

/// A layer with the name and the maps of a set, and with the factors of those maps at 1. `path` is any file of the set,
/// its folder or its zip. A map that cannot be used is a warning; it throws only if there is none that can.
Layer loadMaterial(const QString& path, Warnings& warnings, const Progress& progress = {});

/// `layer` with the maps of `material`, and the factors that go with them. A whole layer brings its settings and its
/// rules too.
Layer withMaterial(const Layer& layer, const Layer& material);

/// The slopes of a real surface have no curl. Reading green the wrong way round gives them one.
NormalFormat likelyFormatOf(const ColorBitmap& normals);

} // namespace daub
