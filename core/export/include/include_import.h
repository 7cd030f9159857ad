#pragma once

#include "core/document/project.h"
#include "core/export/include/sidecars.h"

namespace daub {

/// Makes a project of `asset`, with the paint of its `poi_splat` records as layers and canvases. The records and their
/// mask coordinates are taken out of the level. One that cannot be followed is a warning, and leaves its base material.
Project projectWithRecords(GltfAsset asset, Sidecars& sidecars, Warnings& warnings, const Progress& progress);

/// PoiBuilder's shader widens a layer's edge by its roughness, which its records and its published recipe do not say.
/// This gives the layers that have no softness the one that looks the same.
void softenAsPoiBuilderDoes(Paint& paint);

} // namespace daub
