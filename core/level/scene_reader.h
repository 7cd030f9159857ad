#pragma once

#include "core/base/progress.h"
#include "core/level/surface.h"

#include <map>

namespace daub {

struct GltfAsset;

/// Counting every instance.
inline constexpr std::size_t maxLevelTriangles = 30'000'000;
/// Likewise. Vertices that several primitives share count for each of them.
inline constexpr std::size_t maxLevelVertices = 300'000'000;
/// No vertex may lie further from the origin, in metres.
inline constexpr double maxCoordinate = 1e9;

/// The triangle primitives of the asset's default scene and of its levels of detail, parents before children.
std::vector<Surface> readSurfaces(const GltfAsset& asset, const Progress& progress);

/// The transform into the world of each node of the default scene.
std::map<int, glm::dmat4> placedNodes(const GltfAsset& asset);

/// The nodes that the default scene lists; in a file with no scene, those that are nobody's child.
std::vector<int> rootNodes(const GltfAsset& asset);

} // namespace daub
