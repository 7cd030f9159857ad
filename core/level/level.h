#pragma once

#include "core/base/error.h"
#include "core/base/expect.h"
#include "core/level/faces.h"
#include "core/level/ray_scene.h"
#include "core/level/smooth_regions.h"

#include <map>
#include <mutex>

namespace daub {

struct GltfAsset;

/// Faces that are fixed beforehand, by node and primitive. A project stores the faces that it has painted, so its paint
/// survives any change to the way faces are found.
using GivenFaces = std::map<std::pair<int, int>, std::vector<TriangleList>>;

/// The imported scene, ready to paint: in metres, with Y up. It never changes, so any thread may read it.
class Level {
public:
    /// `asset` must be self-contained and checked, as importGltf makes it.
    explicit Level(GltfAsset asset, const Progress& progress = {}, const GivenFaces& given = {});
    /// The same scene, with the faces of the surfaces in `given` found again around those.
    Level(const std::shared_ptr<const Level>& other, const GivenFaces& given, const Progress& progress);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level();

    const GltfAsset& asset() const { return *m_asset; }
    const Warnings& warnings() const { return m_warnings; }
    const std::vector<Material>& materials() const { return m_materials; }
    const std::vector<Surface>& surfaces() const { return m_surfaces; }
    const RayScene& rays() const { return *m_rays; }
    const Box3& bounds() const { return m_bounds; }

    const Surface& surface(SurfaceId id) const
    {
        DAUB_EXPECT(id.value < m_surfaces.size());
        return m_surfaces[id.value];
    }
    const Box3& bounds(SurfaceId id) const { return m_surfaceBounds[id.value]; }
    const Material& material(SurfaceId id) const { return m_materials[surface(id).material]; }
    std::optional<SurfaceId> findSurface(int node, int primitive) const;
    std::vector<SurfaceId> surfacesOf(int node) const;
    /// All surfaces that show the same mesh as `id`, itself included, in rising order.
    const std::vector<SurfaceId>& copiesOf(SurfaceId id) const { return m_copies.at(surface(id).mesh.get()); }
    /// The first of the copies that have the same proportions as `id`. They all take their faces from it.
    SurfaceId modelOf(SurfaceId id) const { return m_models[id.value]; }
    Triangle3 corners(TriangleId id) const { return surface(id.surface).worldTriangle(id.triangle); }

    /// Whether the point was reached from the side that is not meant to be seen.
    bool isInside(const SurfacePoint& point) const
    {
        return point.onBack != surface(point.triangle.surface).isInsideOut;
    }

    /// The most levels of detail that any object has; 1 if none has any.
    int lodCount() const { return int(m_lods.size()); }
    const LodChoice& lod(int index) const { return m_lods[std::min(index, lodCount() - 1)]; }
    /// What an engine shows up close: no helpers, and the finest level of detail.
    Visibility startingVisibility() const;

    /// The face that holds a triangle. None on a mesh that deforms, and for some triangles with no area.
    std::optional<FaceId> faceOf(TriangleId id) const;
    std::span<const std::uint32_t> triangles(FaceId face) const
    {
        return m_faces[face.surface.value]->faceOf(face.firstTriangle);
    }
    std::vector<Triangle3> cornersOf(FaceId face) const;
    /// The face's largest triangle, which is the seed that it was grown from.
    std::uint32_t largestTriangle(FaceId face) const;
    const SmoothRegion& regionOf(FaceId face) const;
    std::vector<FaceId> faces() const;
    std::vector<FaceId> faces(SurfaceId surface) const;
    std::size_t triangleCount() const;

private:
    /// The smooth regions of one surface. They are found on first use, so that opening a level does not wait for them.
    struct Regions {
        std::once_flag isFound;
        std::vector<SmoothRegion> ofFaces;
    };

    void findFaces(SurfaceId id, const GivenFaces& given, const Progress& progress);

    std::shared_ptr<const GltfAsset> m_asset;
    Warnings m_warnings;
    std::vector<Material> m_materials;
    std::vector<Surface> m_surfaces;
    std::map<const Mesh*, std::vector<SurfaceId>> m_copies;
    std::vector<SurfaceId> m_models;
    std::map<std::pair<int, int>, SurfaceId> m_surfaceIds;
    std::vector<Box3> m_surfaceBounds;
    Box3 m_bounds;
    std::vector<LodChoice> m_lods;
    std::vector<std::shared_ptr<const FaceSet>> m_faces;
    mutable std::vector<Regions> m_regions = std::vector<Regions>(m_faces.size());
    std::shared_ptr<const RayScene> m_rays;
};
using LevelPtr = std::shared_ptr<const Level>;

} // namespace daub
