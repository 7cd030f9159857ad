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

/// For each surface, the first one that has its mesh and is stretched in the same way, at any size and angle.
std::vector<SurfaceId> modelsOf(const std::vector<Surface>& surfaces)
{
    std::map<std::pair<const Mesh*, std::array<long, 6>>, SurfaceId> firsts;
    std::vector<SurfaceId> models(surfaces.size());
    for (SurfaceId id; id.value < surfaces.size(); ++id.value) {
        const glm::dmat3 axes = surfaces[id.value].worldFromObject;
        const glm::dmat3 dots = glm::transpose(axes) * axes;
        const double unit = std::max(dots[0][0] + dots[1][1] + dots[2][2], 1e-300) / 3000;
        std::array<long, 6> stretch{};
        std::ranges::transform(std::array{dots[0][0], dots[1][1], dots[2][2], dots[0][1], dots[0][2], dots[1][2]},
                               stretch.begin(), [unit](double dot) { return std::lround(dot / unit); });
        // Rounding would make nothing of a very short axis, so such a surface is its own model.
        const bool isSquashed = std::min({stretch[0], stretch[1], stretch[2]}) < 50;
        models[id.value] =
            isSquashed ? id : firsts.try_emplace({surfaces[id.value].mesh.get(), stretch}, id).first->second;
    }
    return models;
}

} // namespace

Level::Level(GltfAsset asset, const Progress& progress, const GivenFaces& given)
    : m_asset(std::make_shared<const GltfAsset>(withoutImageMetadata(std::move(asset)))),
      m_surfaces(readSurfaces(*m_asset, progress.part(0, 0.2))), m_models(modelsOf(m_surfaces)),
      m_surfaceBounds(m_surfaces.size()), m_lods(lodChoices(m_surfaces)), m_faces(m_surfaces.size())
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
        m_copies[m_surfaces[index].mesh.get()].push_back({index});
    }

    // A level may be one mesh, whose faces are found on one core, so the ray scene is built alongside as job 0.
    parallelFor(m_surfaces.size() + 1, progress.part(0.5, 0.9), [&](std::size_t job) {
        if (job == 0)
            m_rays = std::make_shared<const RayScene>(m_surfaces, m_materials, m_bounds.centre());
        else if (const SurfaceId id{std::uint32_t(job - 1)}; modelOf(id) == id)
            findFaces(id, given, progress);
    });
    const auto givenFor = [&](SurfaceId id) {
        const auto found = given.find({surface(id).node, surface(id).primitive});
        return found == given.end() ? std::vector<TriangleList>() : found->second;
    };
    parallelFor(m_surfaces.size(), progress.part(0.9, 1), [&](std::size_t index) {
        const SurfaceId id{std::uint32_t(index)};
        if (modelOf(id) == id)
            return;
        if (givenFor(id) == givenFor(modelOf(id)))
            m_faces[index] = m_faces[modelOf(id).value];
        else
            findFaces(id, given, progress);
    });
}

Level::Level(const LevelPtr& other, const GivenFaces& given, const Progress& progress)
    : m_asset(other->m_asset), m_warnings(other->m_warnings), m_materials(other->m_materials),
      m_surfaces(other->m_surfaces), m_copies(other->m_copies), m_models(other->m_models),
      m_surfaceIds(other->m_surfaceIds), m_surfaceBounds(other->m_surfaceBounds), m_bounds(other->m_bounds),
      m_lods(other->m_lods), m_faces(other->m_faces), m_rays(other, other->m_rays.get())
{
    parallelFor(m_surfaces.size(), progress, [&](std::size_t index) {
        if (given.contains({m_surfaces[index].node, m_surfaces[index].primitive}))
            findFaces({std::uint32_t(index)}, given, progress);
    });
}

void Level::findFaces(SurfaceId id, const GivenFaces& given, const Progress& progress)
{
    const auto fixed = given.find({surface(id).node, surface(id).primitive});
    m_faces[id.value] = std::make_shared<const FaceSet>(
        surface(id).deformation != Deformation::None
            ? FaceSet()
            : FaceSet(surface(modelOf(id)), fixed == given.end() ? std::vector<TriangleList>() : fixed->second,
                      progress));
}

Level::~Level() = default;

std::optional<SurfaceId> Level::findSurface(int node, int primitive) const
{
    const auto found = m_surfaceIds.find({node, primitive});
    return found == m_surfaceIds.end() ? std::nullopt : std::optional(found->second);
}

std::vector<SurfaceId> Level::surfacesOf(int node) const
{
    std::vector<SurfaceId> ids;
    for (auto entry = m_surfaceIds.lower_bound({node, 0}); entry != m_surfaceIds.end() && entry->first.first == node;
         ++entry)
        ids.push_back(entry->second);
    return ids;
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
    const std::span<const std::uint32_t> triangles = m_faces[id.surface.value]->faceOf(id.triangle);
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
    const FaceSet& faces = *m_faces[face.surface.value];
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
    const FaceSet& set = *m_faces[surface.value];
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
