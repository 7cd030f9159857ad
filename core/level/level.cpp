#include "core/level/level.h"

#include "core/base/parallel.h"
#include "core/level/gltf_asset.h"
#include "core/level/gltf_materials.h"
#include "core/level/gltf_scene.h"

namespace daub {

namespace {

Box3 worldBounds(const Surface& surface)
{
    Box3 bounds;
    for (const std::uint32_t vertex : surface.mesh->indices) {
        const glm::dvec3 position = surface.worldPosition(vertex);
        if (!glm::all(glm::lessThan(glm::abs(position), glm::dvec3(maxCoordinate))))
            throw Error(Tr::tr("\"%1\" lies further than the limit of %2 m from the origin")
                            .arg(surface.name, QString::number(maxCoordinate)));
        bounds.add(position);
    }
    return bounds;
}

} // namespace

Level::Level(GltfAsset asset, const Progress& progress, const GivenFaces& given)
    : m_asset(std::make_unique<const GltfAsset>(std::move(asset))),
      m_surfaces(readSurfaces(*m_asset, progress.part(0, 0.2))), m_surfaceBounds(m_surfaces.size()),
      m_faces(m_surfaces.size())
{
    if (m_surfaces.empty())
        throw Error(Tr::tr("the file has no triangles to paint on"));
    m_materials = readMaterials(*m_asset, m_warnings, progress.part(0.2, 0.5));

    parallelFor(m_surfaces.size(), [&](std::size_t index) { m_surfaceBounds[index] = worldBounds(m_surfaces[index]); });
    for (std::uint32_t index = 0; index < m_surfaces.size(); ++index) {
        m_bounds.add(m_surfaceBounds[index]);
        m_surfaceIds[{m_surfaces[index].node, m_surfaces[index].primitive}] = {index};
    }

    // One mesh's faces are found on one core, and a level may be one mesh. The first job keeps another busy.
    parallelFor(m_surfaces.size() + 1, progress.part(0.5, 1), [&](std::size_t job) {
        if (job == 0) {
            m_rays = std::make_unique<const RayScene>(m_surfaces, m_materials, m_bounds.centre());
        } else if (const Surface& surface = m_surfaces[job - 1]; surface.deformation == Deformation::None) {
            const auto fixed = given.find({surface.node, surface.primitive});
            m_faces[job - 1] =
                FaceSet(surface, fixed == given.end() ? std::vector<TriangleList>() : fixed->second, progress);
        }
    });
}

Level::~Level() = default;

std::optional<SurfaceId> Level::findSurface(int node, int primitive) const
{
    const auto found = m_surfaceIds.find({node, primitive});
    return found == m_surfaceIds.end() ? std::nullopt : std::optional(found->second);
}

std::optional<FaceId> Level::faceOf(TriangleId id) const
{
    const std::span<const std::uint32_t> triangles = m_faces[id.surface.value].faceOf(id.triangle);
    return triangles.empty() ? std::nullopt : std::optional(FaceId{id.surface, triangles.front()});
}

std::vector<Triangle3> Level::cornersOf(FaceId face) const
{
    std::vector<Triangle3> all;
    for (const std::uint32_t triangle : triangles(face))
        all.push_back(corners({face.surface, triangle}));
    return all;
}

std::uint32_t Level::largestTriangle(FaceId face) const
{
    // Areas compare as floats, as they do when faces are grown, so that a tie goes the same way.
    return std::ranges::max(triangles(face), {}, [&](std::uint32_t triangle) {
        return float(glm::length(areaVector(corners({face.surface, triangle}))));
    });
}

std::vector<FaceId> Level::faces() const
{
    std::vector<FaceId> faces;
    for (std::uint32_t surface = 0; surface < m_faces.size(); ++surface)
        for (std::size_t face = 0; face < m_faces[surface].size(); ++face)
            faces.push_back({{surface}, m_faces[surface][face].front()});
    return faces;
}

std::size_t Level::triangleCount() const
{
    std::size_t count = 0;
    for (const Surface& surface : m_surfaces)
        count += surface.mesh->triangleCount();
    return count;
}

} // namespace daub
