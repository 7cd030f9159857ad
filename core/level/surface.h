#pragma once

#include "core/base/geometry.h"
#include "core/base/id.h"
#include "core/gltf/mesh.h"

#include <QString>

#include <memory>
#include <mutex>
#include <optional>

namespace daub {

/// A position in a level's list of surfaces.
using SurfaceId = Id<struct SurfaceTag>;

/// What moves a mesh's vertices at run time. Such a mesh is shown at rest, and takes no paint.
enum class Deformation { None, Skin, Morph };

/// A surface's place among the levels of detail of one object.
struct Lod {
    int object = 0; ///< The same for all surfaces of all its levels.
    int index = 0;  ///< 0 is the finest.
    int count = 0;

    /// Whether it shows when the level is seen at `chosen`. An object with fewer levels shows its coarsest.
    bool showsAt(int chosen) const { return index == std::min(chosen, count - 1); }
};

/// At each vertex of a mesh that is not shaded smooth there, the mean of the triangles around it. Any other has zero.
struct MeanNormals {
    std::once_flag areFound;
    std::vector<glm::vec3> values;
};

/// One primitive of one node: a mesh in its place.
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
    /// Its fronts face inwards, which mirroring often brings about, and a double-sided material hides.
    bool isInsideOut = false;
    bool isHelper = false;   ///< Engines do not draw it: a collision hull, say.
    bool isCollider = false; ///< It is a helper that stops the player.
    std::optional<Lod> lod;
    /// For smoothNormals. Copies share it.
    std::shared_ptr<MeanNormals> meanNormals = std::make_shared<MeanNormals>();

    void place(const glm::dmat4& transform);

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
    /// Outwards at each of its vertices: the shading normal, or where that is flat, one that runs on over gentle bends.
    Triangle3 smoothNormals(std::uint32_t triangle) const;
    /// The tangent and, in w, the bitangent's sign; zero where the mesh has none.
    glm::dvec4 worldTangent(std::uint32_t vertex) const;
};

struct TriangleId {
    SurfaceId surface;
    std::uint32_t triangle = 0;

    auto operator<=>(const TriangleId&) const = default;
};

} // namespace daub
