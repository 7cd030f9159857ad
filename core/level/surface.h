#pragma once

#include "core/base/geometry.h"
#include "core/base/id.h"
#include "core/gltf/mesh.h"

#include <QString>

#include <memory>
#include <mutex>
#include <optional>

namespace daub {

/// An index into a level's list of surfaces.
using SurfaceId = Id<struct SurfaceTag>;

/// What moves a mesh's vertices at run time. Such a mesh is shown at rest, and takes no paint.
enum class Deformation { None, Skin, Morph };

/// A surface's place among the levels of detail of one object.
struct Lod {
    int object = 0; ///< Identifies the object; shared by the surfaces of all its levels of detail.
    int index = 0;  ///< 0 is the finest.
    int count = 0;

    /// Whether the surface is visible at level of detail `chosen`. An object with fewer levels shows its coarsest.
    bool showsAt(int chosen) const { return index == std::min(chosen, count - 1); }
};

/// A cache of area-weighted mean normals, at the vertices where a mesh is not shaded smooth. Other vertices have zero.
struct MeanNormals {
    std::once_flag areFound;
    std::vector<glm::vec3> values;
};

/// One primitive of one node: a mesh with its world transform.
struct Surface {
    int node = 0;
    int primitive = 0;
    int material = 0;
    QString name;
    std::shared_ptr<const Mesh> mesh;
    Deformation deformation = Deformation::None;
    glm::dmat4 worldFromObject{1};
    glm::dmat3 worldFromNormal{1};
    bool mirrored = false;
    /// The triangles face inwards, as mirroring often causes and a double-sided material hides.
    bool isInsideOut = false;
    bool isHelper = false;   ///< Engines do not draw the surface: a collision hull, say.
    bool isCollider = false; ///< A helper that stops the player.
    std::optional<Lod> lod;
    /// The cache for smoothNormals, shared by copies of the surface.
    std::shared_ptr<MeanNormals> meanNormals = std::make_shared<MeanNormals>();

    void place(const glm::dmat4& transform);
    /// The mean length of the object's axes in the world.
    double scale() const
    {
        const glm::dmat3 axes = worldFromObject;
        return (glm::length(axes[0]) + glm::length(axes[1]) + glm::length(axes[2])) / 3;
    }

    /// A triangle's vertices, anticlockwise as seen from its front in the world, on a mirrored object too.
    std::array<std::uint32_t, 3> vertices(std::uint32_t triangle) const
    {
        return {mesh->vertexOf(triangle, 0), mesh->vertexOf(triangle, mirrored ? 2 : 1),
                mesh->vertexOf(triangle, mirrored ? 1 : 2)};
    }
    glm::dvec3 worldPosition(std::uint32_t vertex) const
    {
        return transformPoint(worldFromObject, mesh->positions[vertex]);
    }
    Triangle3 worldTriangle(std::uint32_t triangle) const;
    /// A triangle's normal, on the side that is meant to be seen.
    glm::dvec3 outwards(std::uint32_t triangle) const
    {
        return unitOr(areaVector(worldTriangle(triangle)), {}) * (isInsideOut ? -1.0 : 1.0);
    }
    /// The shading normal, or zero where the mesh has none.
    glm::dvec3 worldNormal(std::uint32_t vertex) const;
    /// Outward normals at a triangle's vertices: the shading normals, smoothed over gentle bends where shading is flat.
    Triangle3 smoothNormals(std::uint32_t triangle) const;
    /// The tangent and, in w, the bitangent's sign; zero where the mesh has none.
    glm::dvec4 worldTangent(std::uint32_t vertex) const;
};

/// Takes each point of `from` in the world to the same point of the mesh on `to`.
inline glm::dmat4 motionBetween(const Surface& from, const Surface& to)
{
    if (from.worldFromObject == to.worldFromObject)
        return glm::dmat4(1);
    return glm::inverse(invertedPlacement(to.worldFromObject)) * invertedPlacement(from.worldFromObject);
}

struct TriangleId {
    SurfaceId surface;
    std::uint32_t triangle = 0;

    auto operator<=>(const TriangleId&) const = default;
};

} // namespace daub
