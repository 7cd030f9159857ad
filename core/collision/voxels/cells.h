#pragma once

#include <glm/glm.hpp>

namespace daub {

/// Divides a grid of voxels or blocks into cubic cells with a side of 2^level, indexed with x fastest.
struct Cells {
    /// Picks the lowest level, in steps of `levelStep`, at which at most `mostCells` cells cover `extent`.
    Cells(glm::ivec3 extent, int mostCells, int levelStep = 1) : size(extent)
    {
        if (size.x == 0 || size.y == 0 || size.z == 0)
            size = {};
        for (; double(size.x) * size.y * size.z > mostCells; level += levelStep)
            size = (size + (1 << levelStep) - 1) >> levelStep;
    }

    int count() const { return size.x * size.y * size.z; }
    int indexOf(glm::ivec3 cell) const { return cell.x + size.x * (cell.y + size.y * cell.z); }
    int indexOver(glm::ivec3 place) const { return indexOf(place >> level); }
    glm::ivec3 cellAt(int index) const { return {index % size.x, index / size.x % size.y, index / size.x / size.y}; }

    glm::ivec3 size;
    int level = 0;
};

} // namespace daub
