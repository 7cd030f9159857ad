#include "core/collision/edits/carried_edits.h"

#include "core/base/overloaded.h"
#include "core/collision/edits/voxel_boxes.h"

namespace daub {
namespace {

Box3 atLeastAsThickAs(Box3 box, double thickness)
{
    const glm::dvec3 lacking = glm::max(thickness - box.size(), 0.0) / 2.0;
    return {box.min - lacking, box.max + lacking};
}

bool keepsAxes(const glm::dmat4& matrix)
{
    const auto isAlongAnAxis = [](glm::dvec3 way) { return int(way.x != 0) + int(way.y != 0) + int(way.z != 0) == 1; };
    return isAlongAnAxis(matrix[0]) && isAlongAnAxis(matrix[1]);
}

/// The interval of t for which `origin` + t × `line` is inside `box`. The interval is empty if the line misses.
std::pair<double, double> stretchInside(const Box3& box, glm::dvec3 origin, glm::dvec3 line)
{
    double enters = -std::numeric_limits<double>::infinity();
    double leaves = std::numeric_limits<double>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        if (line[axis] == 0) {
            if (origin[axis] < box.min[axis] || origin[axis] >= box.max[axis])
                return {0, 0};
            continue;
        }
        const double atMin = (box.min[axis] - origin[axis]) / line[axis];
        const double atMax = (box.max[axis] - origin[axis]) / line[axis];
        enters = std::max(enters, std::min(atMin, atMax));
        leaves = std::min(leaves, std::max(atMin, atMax));
    }
    return {enters, leaves};
}

/// Axis-aligned box edits for the voxels whose centres lie in a rotated box.
VoxelEdits editsOfSlantingBox(const Box3& box, bool fills, const VoxelOccupancy& voxels, const glm::dmat4& newFromOld)
{
    const VoxelGrid& grid = voxels.grid();
    glm::dmat4 newFromGrid{glm::dmat3(grid.voxelSize)};
    newFromGrid[3] = {grid.min, 1};
    const glm::dmat4 oldFromGrid = glm::inverse(newFromOld) * newFromGrid;
    Box3 span = wholeVoxels(transformBox(glm::inverse(oldFromGrid), box));
    if (!fills)
        span = {glm::max(span.min, 0.0), glm::min(span.max, glm::dvec3(voxels.gridSize()))};
    if (glm::any(glm::greaterThanEqual(span.min, span.max)))
        return {};
    checkEditsFit(voxels, editsOfBoxes(grid, {span}, true));

    std::vector<Box3> boxes;
    const glm::i64vec2 rows(span.size());
    for (std::int64_t column = 0; column < rows.x; ++column) {
        for (std::int64_t row = 0; row < rows.y; ++row) {
            const glm::dvec2 corner = glm::dvec2(span.min) + glm::dvec2(column, row);
            const auto [enters, leaves] =
                stretchInside(box, transformPoint(oldFromGrid, {corner + 0.5, 0.5}), oldFromGrid[2]);
            const Box3 run{{corner, std::ceil(enters)}, {corner + 1.0, std::ceil(leaves)}};
            if (run.min.z >= run.max.z)
                continue;
            Box3* below = boxes.empty() ? nullptr : &boxes.back();
            if (below && glm::dvec3(below->min.x, below->max.y, below->min.z) == run.min && below->max.z == run.max.z)
                below->add(run);
            else
                boxes.push_back(run);
        }
    }
    return editsOfBoxes(grid, std::move(boxes), fills);
}

} // namespace

VoxelEdits carriedEdits(const VoxelEdits& edits, const VoxelOccupancy& from, const VoxelOccupancy& to,
                        const glm::dmat4& newFromOld)
{
    const double scale = glm::length(glm::dvec3(newFromOld[0]));
    const bool isCoarser = to.voxelSize() > from.voxelSize() * scale;
    const auto moved = [&](glm::dvec3 point) { return transformPoint(newFromOld, point); };
    VoxelEdits carried;
    for (const VoxelEdit& edit : edits) {
        const auto add = [&](const auto& shape) { carried.push_back({shape, edit.fills}); };
        const auto addBox = [&](const Box3& own) {
            const Box3 box = edit.fills && isCoarser ? atLeastAsThickAs(own, to.voxelSize() / scale) : own;
            if (keepsAxes(newFromOld))
                add(Box3{glm::min(moved(box.min), moved(box.max)), glm::max(moved(box.min), moved(box.max))});
            else
                std::ranges::copy(editsOfSlantingBox(box, edit.fills, to, newFromOld), std::back_inserter(carried));
        };
        std::visit(Overloaded{addBox, [&](const Ball& ball) { add(Ball{moved(ball.centre), ball.radius * scale}); },
                              [&](const Triangle3& corners) {
                                  add(Triangle3{moved(corners[0]), moved(corners[1]), moved(corners[2])});
                              },
                              [&](const IslandSeed& seed) { add(IslandSeed{moved(seed.point)}); }},
                   edit.shape);
        if (carried.size() > maxVoxelEdits)
            break;
    }
    checkEditsFit(to, carried);
    return carried;
}

} // namespace daub
