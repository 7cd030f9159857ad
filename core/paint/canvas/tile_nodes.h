#pragma once

#include "core/base/small_list.h"
#include "core/paint/canvas/mask_nodes.h"

namespace daub {

/// Assigns each of `size` nodes on `grid` the triangle that it lies in, or a nearby one. Empty if the nodes are nowhere
/// near the face.
std::vector<Span> spansOfNodes(const FaceMap& map, const PixelGrid& grid, glm::ivec2 size);

/// The positions of one tile's nodes on their face. A node off the face lies on the plane of the nearest triangle.
struct TileNodes {
    TileNodes(const Level& owner, const FaceMap& map, TileIndex index, int atLevel);

    int side() const { return nodesAt(level); }

    int level;
    /// The triangles under the nodes, mapped from node coordinates instead of texels.
    SmallList<MappedTriangle, 8> triangles;
    /// Each span's `triangle` is an index into `triangles`. Empty if the tile is nowhere near the face.
    std::vector<Span> spans;
    NodesOf<bool> isOnFace;
    glm::dvec3 origin{};
    std::array<NodesOf<float>, 3> offsets; ///< Each node's offset from `origin`, one array per axis.
};

} // namespace daub
