#pragma once

#include "core/base/progress.h"
#include "core/level/surface.h"

#include <map>

namespace daub {

struct GltfAsset;

/// The most triangles in a level, counting every instance.
inline constexpr std::size_t maxLevelTriangles = 30'000'000;
/// The most vertices in a level, counting every instance. Vertices that primitives share count once for each.
inline constexpr std::size_t maxLevelVertices = 300'000'000;
/// The furthest that a vertex may lie from the origin along an axis, in metres.
inline constexpr double maxCoordinate = 1e9;

/// The triangle primitives of the asset's default scene and of its levels of detail, parents before children.
std::vector<Surface> readSurfaces(const GltfAsset& asset, const Progress& progress);

/// The world transform of each node of the default scene.
std::map<int, glm::dmat4> placedNodes(const GltfAsset& asset);

/// The root nodes of the default scene; in a file with no scene, all nodes that have no parent.
std::vector<int> rootNodes(const GltfAsset& asset);

} // namespace daub
