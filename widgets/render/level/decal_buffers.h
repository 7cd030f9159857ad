#pragma once

#include "core/paint/decal/decal_mesh.h"
#include "widgets/render/level/level_buffers.h"

namespace daub {

/// The decals that are meshes, on the GPU.
class DecalBuffers {
public:
    /// Runs of triangles that share a material, in the order of their decals.
    struct Batch {
        const Material* material;
        std::vector<std::uint32_t> runs;
    };

    /// Clips only the decals that are new or changed. `origin` is the origin of the level's vertices.
    void update(const Level& level, const std::vector<Decal>& decals, glm::dvec3 origin);

    std::vector<Batch> batches(const Visibility& visibility) const;
    /// Valid only if there are batches.
    const TriangleBuffers& triangles() const { return *m_triangles; }

private:
    std::vector<Decal> m_decals;
    std::vector<std::vector<DecalMesh>> m_meshes; ///< The meshes of each of m_decals.
    DecalMaterials m_materials;
    std::vector<std::pair<SurfaceId, const Material*>> m_runs;
    std::optional<TriangleBuffers> m_triangles;
};

} // namespace daub
