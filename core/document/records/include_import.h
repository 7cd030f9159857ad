#pragma once

#include "core/document/project.h"
#include "core/document/records/sidecars.h"

namespace daub {

/// Makes a project of `asset`, turning its `poi_splat` records into layers and canvases. The records and their mask
/// coordinates are removed from the level. An unusable record gives a warning, and leaves its base material.
Project projectWithRecords(GltfAsset asset, Sidecars& sidecars, Warnings& warnings, const Progress& progress);

/// PoiBuilder's shader widens a layer's edge by its roughness, which its records and its published recipe do not say.
/// This gives each layer without softness the softness that looks the same.
void softenAsPoiBuilderDoes(Paint& paint);

} // namespace daub
