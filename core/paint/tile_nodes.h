#pragma once

#include "core/base/small_list.h"
#include "core/paint/dab.h"
#include "core/paint/mask_nodes.h"

namespace daub {

/// Gives each of `size` nodes on `grid` the triangle that it lies in, or one that is near. There are none if they are
/// nowhere near the face.
std::vector<Span> spansOfNodes(const FaceMap& map, const PixelGrid& grid, glm::ivec2 size);

/// Where the nodes of one tile lie on their face. One that is beside it lies on the plane of the nearest triangle.
struct TileNodes {
    TileNodes(const Level& owner, const FaceMap& map, TileIndex index, int atLevel);

    int side() const { return nodesAt(level); }
    /// Gives each node the dab's coverage there, seen or not.
    void cover(const Dab& dab, const Surface& surface, double texelMetres, NodesOf<float>& coverage) const;

    int level;
    /// They are mapped from nodes in place of texels.
    SmallList<MappedTriangle, 8> triangles;
    /// Each has a position in `triangles`. There are none if the tile is nowhere near the face.
    std::vector<Span> spans;
    NodesOf<bool> isOnFace;

private:
    glm::dvec3 m_origin{};
    std::array<NodesOf<float>, 3> m_places; ///< From that, by axis.
};

} // namespace daub
