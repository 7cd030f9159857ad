#pragma once

#include "core/gltf/mesh.h"

#include <optional>

namespace daub {

/// How two versions of a mesh correspond, whose vertices have been moved.
struct TopologyMatch {
    std::vector<bool> isSameTriangle;         ///< False where a quad is now split along its other diagonal.
    std::vector<std::uint32_t> laterVertices; ///< For each old vertex, one of the new mesh that it has become.
};

/// None unless the meshes have the same triangles in the same order, but for a few. The numbers of their vertices may
/// differ, since exporters split vertices by normal and UV.
std::optional<TopologyMatch> matchTopology(const Mesh& before, const Mesh& after);

} // namespace daub
