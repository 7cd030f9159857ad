#pragma once

#include "core/level/surface.h"
#include "core/level/surface_role.h"

#include <map>

namespace daub {

struct GltfAsset;

/// The most levels of detail that an object can have. Any beyond this count as its coarsest.
inline constexpr int maxLodCount = 16;

/// The nodes of a scene.
struct NodeTree {
    std::vector<int> order;     ///< Parents before children.
    std::map<int, int> parents; ///< -1 for a root.
};

/// The coarser levels of detail that MSFT_lod lists for `node`, finest first.
std::vector<int> coarserNodes(const GltfAsset& asset, int node);

/// The role that the user has given to a surface, if any.
std::optional<Role> chosenRole(const GltfAsset& asset, const Surface& surface);
void setChosenRole(GltfAsset& asset, const Surface& surface, std::optional<Role> role);

/// Marks the surfaces that are helpers or levels of detail, by the user's choices, and by the names and extensions of
/// their nodes and materials.
void assignRoles(const GltfAsset& asset, const NodeTree& tree, std::vector<Surface>& surfaces);

} // namespace daub
