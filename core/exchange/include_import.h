#pragma once

#include "core/document/project.h"
#include "core/exchange/sidecars.h"

namespace daub {

/// Makes a project of `asset`, with the paint of its `poi_splat` records as layers and canvases. The records and their
/// mask coordinates are taken out of the level. One that cannot be followed is a warning, and leaves its base material.
Project projectWithRecords(GltfAsset asset, Sidecars& sidecars, Warnings& warnings, const Progress& progress);

} // namespace daub
