#include "core/level/level.h"

#include "core/base/parallel.h"
#include "core/gltf/asset.h"
#include "core/gltf/image_metadata.h"
#include "core/gltf/material_reader.h"
#include "core/level/scene_reader.h"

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

/// Whether a surface's signed volume is negative. It is measured from below, so a sheet that faces up is positive.
bool hasNegativeVolume(const Surface& surface, const Box3& bounds)
{
    const glm::dvec3 apex(bounds.centre().x, bounds.min.y - glm::length(bounds.size()) / 100, bounds.centre().z);
    double volume = 0;
    for (std::uint32_t triangle = 0; triangle < surface.mesh->triangleCount(); ++triangle)
        volume += glm::dot(surface.worldTriangle(triangle)[0] - apex, areaVector(surface.worldTriangle(triangle)));
    return volume < 0;
}

std::vector<LodChoice> lodChoices(const std::vector<Surface>& surfaces)
{
    int count = 1;
    for (const Surface& surface : surfaces)
        count = std::max(count, surface.lod ? surface.lod->count : 1);
    std::vector<LodChoice> choices;
    for (int index = 0; index < count; ++index) {
        std::set<SurfaceId> others;
        for (SurfaceId id; id.value < surfaces.size(); ++id.value)
            if (const std::optional<Lod>& lod = surfaces[id.value].lod; lod && !lod->showsAt(index))
                others.insert(id);
        choices.push_back(
            {index, others.empty() ? nullptr : std::make_shared<const std::set<SurfaceId>>(std::move(others))});
    }
    return choices;
}

} // namespace

Level::Level(GltfAsset asset, const Progress& progress, const GivenFaces& given)
    : m_asset(std::make_unique<const GltfAsset>(withoutImageMetadata(std::move(asset)))),
      m_surfaces(readSurfaces(*m_asset, progress.part(0, 0.2))), m_surfaceBounds(m_surfaces.size()),
      m_lods(lodChoices(m_surfaces)), m_faces(m_surfaces.size())
{
    if (m_surfaces.empty())
        throw Error(Tr::tr("the file has no triangles to paint on"));
    m_materials = readMaterials(*m_asset, m_warnings, progress.part(0.2, 0.5));

    parallelFor(m_surfaces.size(), [&](std::size_t index) {
        Surface& surface = m_surfaces[index];
        m_surfaceBounds[index] = worldBounds(surface);
        // Only a mirrored, double-sided mesh counts as inside out. Any other that faces inwards is taken for a room.
        surface.isInsideOut = surface.mirrored && m_materials[surface.material].doubleSided &&
                              hasNegativeVolume(surface, m_surfaceBounds[index]);
    });
    for (std::uint32_t index = 0; index < m_surfaces.size(); ++index) {
        m_bounds.add(m_surfaceBounds[index]);
        m_surfaceIds[{m_surfaces[index].node, m_surfaces[index].primitive}] = {index};
    }

    // A level may be one mesh, whose faces are found on one core, so the ray scene is built alongside as job 0.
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

Visibility Level::startingVisibility() const
{
    Visibility visibility{.lod = lod(0)};
    for (SurfaceId id; id.value < m_surfaces.size(); ++id.value)
        if (surface(id).isHelper)
            visibility.hidden.insert(id);
    // Whoever opens a file of nothing but helpers wants to see them.
    if (visibility.hidden.size() == m_surfaces.size())
        visibility.hidden.clear();
    return visibility;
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
    std::pair largest(-1.0F, face.firstTriangle);
    for (const std::uint32_t triangle : triangles(face))
        if (const auto area = float(glm::length(areaVector(corners({face.surface, triangle})))); area > largest.first)
            largest = {area, triangle};
    return largest.second;
}

const SmoothRegion& Level::regionOf(FaceId face) const
{
    const FaceSet& faces = m_faces[face.surface.value];
    Regions& regions = m_regions[face.surface.value];
    std::call_once(regions.isFound, [&] { regions.ofFaces = findSmoothRegions(surface(face.surface), faces); });
    return regions.ofFaces[*faces.numberOf(face.firstTriangle)];
}

std::vector<FaceId> Level::faces() const
{
    std::vector<FaceId> all;
    for (SurfaceId surface; surface.value < m_faces.size(); ++surface.value)
        std::ranges::copy(faces(surface), std::back_inserter(all));
    return all;
}

std::vector<FaceId> Level::faces(SurfaceId surface) const
{
    const FaceSet& set = m_faces[surface.value];
    std::vector<FaceId> faces(set.size());
    for (std::size_t face = 0; face < set.size(); ++face)
        faces[face] = {surface, set[face].front()};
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
