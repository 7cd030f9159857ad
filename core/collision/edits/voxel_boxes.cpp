#include "core/collision/edits/voxel_boxes.h"

namespace daub {

std::vector<Box3> joinedBoxes(std::vector<Box3> boxes)
{
    for (const int axis : {1, 0, 2}) {
        const auto section = [u = (axis + 1) % 3, v = (axis + 2) % 3](const Box3& box) {
            return std::array{box.min[u], box.min[v], box.max[u], box.max[v]};
        };
        std::ranges::sort(boxes, {}, [&](const Box3& box) { return std::pair(section(box), box.min[axis]); });
        std::vector<Box3> joined;
        for (const Box3& box : boxes) {
            if (!joined.empty() && section(joined.back()) == section(box) && box.min[axis] <= joined.back().max[axis])
                joined.back().add(box);
            else
                joined.push_back(box);
        }
        boxes = std::move(joined);
    }
    return boxes;
}

VoxelEdits editsOfBoxes(const VoxelGrid& grid, std::vector<Box3> boxes, bool fills)
{
    VoxelEdits edits;
    for (const Box3& box : joinedBoxes(std::move(boxes)))
        edits.push_back({Box3{grid.min + box.min * grid.voxelSize, grid.min + box.max * grid.voxelSize}, fills});
    return edits;
}

} // namespace daub
