#include "core/collision/voxels/voxel_mesh.h"

#include <map>

namespace daub {
namespace {

/// Identifies a 64 × 64 square of voxel faces that lie in one plane and face one way. FaceRows holds its bits.
struct FaceSheet {
    static constexpr int side = 64;

    int axis = 0;
    int facing = 0;
    int plane = 0;
    int left = 0;
    int bottom = 0;

    auto operator<=>(const FaceSheet&) const = default;
};

using FaceRows = std::array<std::uint64_t, FaceSheet::side>;

std::map<FaceSheet, FaceRows> exposedFaces(const VoxelOccupancy& voxels)
{
    std::map<FaceSheet, FaceRows> sheets;
    const auto addBlock = [&](glm::ivec3 block, BlockMask mask, int axis, int facing) {
        BlockMask open = mask & ~neighboursOf(mask, voxels.readBlock(block + stepAlong(axis, facing)), axis, facing);
        for (; open != 0; open &= open - 1) {
            const glm::ivec3 voxel = block * blockSide + voxelOfBit(std::countr_zero(open));
            const glm::ivec2 inPlane(voxel[(axis + 1) % 3], voxel[(axis + 2) % 3]);
            const glm::ivec2 corner = inPlane & -FaceSheet::side;
            FaceRows& rows = sheets[{axis, facing, voxel[axis] + int(facing > 0), corner.x, corner.y}];
            rows[inPlane.y - corner.y] |= std::uint64_t(1) << (inPlane.x - corner.x);
        }
    };
    voxels.forEachLeaf(voxels.allBlocks(), [&](const BlockRange& leaf, BlockMask mask) {
        for (int axis = 0; axis < 3; ++axis) {
            for (const int facing : {-1, 1}) {
                BlockRange outer = leaf;
                outer.min[axis] = facing > 0 ? leaf.max[axis] - 1 : leaf.min[axis];
                outer.max[axis] = outer.min[axis] + 1;
                outer.forEach([&](glm::ivec3 block) { addBlock(block, mask, axis, facing); });
            }
        }
    });
    return sheets;
}

void addRectangle(Mesh& mesh, const FaceSheet& sheet, const Rect& faces)
{
    const auto first = std::uint32_t(mesh.positions.size());
    for (const glm::dvec2& corner : faces.box().corners()) {
        glm::vec3& position = mesh.positions.emplace_back(float(sheet.plane));
        position[(sheet.axis + 1) % 3] = float(sheet.left + corner.x);
        position[(sheet.axis + 2) % 3] = float(sheet.bottom + corner.y);
    }
    for (const std::uint32_t corner :
         sheet.facing > 0 ? std::array{0U, 1U, 3U, 0U, 3U, 2U} : std::array{0U, 3U, 1U, 0U, 2U, 3U})
        mesh.indices.push_back(first + corner);
}

} // namespace

Mesh surfaceOf(const VoxelOccupancy& voxels)
{
    double outerBlocks = 0;
    voxels.forEachLeaf(voxels.allBlocks(), [&](const BlockRange& leaf, BlockMask) {
        outerBlocks += leaf.count() - BlockRange{leaf.min + 1, leaf.max - 1}.count();
    });
    checkVisitedBlocks(outerBlocks);
    Mesh mesh;
    for (auto& [sheet, rows] : exposedFaces(voxels)) {
        for (int row = 0; row < FaceSheet::side; ++row) {
            while (rows[row] != 0) {
                const int left = std::countr_zero(rows[row]);
                const int width = std::countr_one(rows[row] >> left);
                const std::uint64_t run = ~std::uint64_t(0) >> (64 - width) << left;
                int top = row;
                for (; top < FaceSheet::side && (rows[top] & run) == run; ++top)
                    rows[top] &= ~run;
                addRectangle(mesh, sheet, {{left, row}, {left + width, top}});
            }
        }
    }
    return mesh;
}

} // namespace daub
