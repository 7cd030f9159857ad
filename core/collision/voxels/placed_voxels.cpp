#include "core/collision/voxels/placed_voxels.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace daub {

glm::dmat3 VoxelPlacement::rotation() const
{
    glm::dmat3 matrix = glm::mat3_cast(glm::dquat(glm::radians(rotationDegrees)));
    for (int column = 0; column < 3; ++column)
        if (glm::distance(matrix[column], glm::round(matrix[column])) < 1e-12)
            matrix[column] = glm::round(matrix[column]);
    return isTurned ? glm::dmat3(-matrix[0], -matrix[1], matrix[2]) : matrix;
}

glm::dmat4 VoxelPlacement::worldFromFile() const
{
    glm::dmat4 matrix(rotation() * scale);
    matrix[3] = {offset, 1};
    return matrix;
}

PlacedVoxels::PlacedVoxels(VoxelsPtr voxels, const VoxelPlacement& placement)
    : m_voxels(std::move(voxels)), m_rotation(placement.rotation()), m_scale(placement.scale),
      m_offset(placement.offset)
{
}

bool PlacedVoxels::isEditOf(const PlacedVoxels& other) const
{
    return m_voxels && other.m_voxels && m_voxels->sharesTreeWith(*other.m_voxels) &&
           worldFromGrid() == other.worldFromGrid();
}

std::optional<Box3> PlacedVoxels::boundsApartFrom(const PlacedVoxels& other) const
{
    const auto corners = isEditOf(other) ? m_voxels->chunksApartFrom(*other.m_voxels) : std::nullopt;
    if (!corners)
        return {};
    Box3 inGrid;
    for (const glm::ivec3& corner : *corners) {
        m_voxels->allBlocks().clippedTo({corner, corner + VoxelPatch::chunkSide}).forEach([&](glm::ivec3 block) {
            if (const BlockMask changed = m_voxels->readBlock(block) ^ other.m_voxels->readBlock(block))
                inGrid.add(boundsOfBits(block, changed));
        });
    }
    return inGrid.isEmpty() ? inGrid : transformBox(worldFromGrid(), inGrid);
}

std::pair<int, double> PlacedVoxels::uprightAxis() const
{
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int each) { return std::abs(m_rotation[each].y); });
    return {axis, m_rotation[axis].y};
}

Box3 PlacedVoxels::bounds() const
{
    return transformBox(worldFromGrid(), {{}, m_voxels->gridSize()});
}

glm::dmat4 PlacedVoxels::worldFromGrid() const
{
    glm::dmat4 matrix(m_rotation * voxelMetres());
    matrix[3] = {m_offset + m_rotation * m_voxels->bounds().min * m_scale, 1};
    return matrix;
}

std::optional<VoxelHit> PlacedVoxels::raycast(const Ray& ray, double maxDistance) const
{
    std::optional<VoxelHit> hit =
        m_voxels->raycast({toFile(ray.origin), ray.direction * m_rotation}, maxDistance / m_scale);
    if (hit) {
        hit->distance *= m_scale;
        hit->point = ray.at(hit->distance);
        hit->normal = m_rotation * hit->normal + 0.0; // Adding makes -0 a plain 0.
    }
    return hit;
}

} // namespace daub
