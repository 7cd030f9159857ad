#pragma once

#include "core/level/surface.h"

#include <map>

namespace daub {

struct GltfAsset;

/// No object has more levels of detail; further ones count as its coarsest.
inline constexpr int maxLodCount = 16;

/// The nodes of a scene.
struct NodeTree {
    std::vector<int> order;     ///< Parents before children.
    std::map<int, int> parents; ///< -1 for a root.
};

/// The nodes that MSFT_lod names to take this one's place, finest first.
std::vector<int> coarserNodes(const GltfAsset& asset, int node);

/// Marks the surfaces that are helpers or levels of detail, by their nodes' names and extensions.
void assignRoles(const GltfAsset& asset, const NodeTree& tree, std::vector<Surface>& surfaces);

} // namespace daub
