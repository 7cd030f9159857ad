#pragma once

#include "core/paint/decal_mesh.h"
#include "widgets/render/level/level_buffers.h"

namespace daub {

/// The decals that are meshes, on the GPU.
class DecalBuffers {
public:
    /// Runs in the order of their decals, that have one material.
    struct Batch {
        const Material* material;
        std::vector<std::uint32_t> runs;
    };

    /// Only the decals that are new or have changed are clipped again. `origin` is that of the level's vertices.
    void update(const Level& level, const std::vector<Decal>& decals, glm::dvec3 origin);

    std::vector<Batch> batches(const Visibility& visibility) const;
    /// Only if there are batches.
    const TriangleBuffers& triangles() const { return *m_triangles; }

private:
    std::vector<Decal> m_decals;
    std::vector<std::vector<DecalMesh>> m_meshes; ///< One list for each of those.
    DecalMaterials m_materials;
    std::vector<std::pair<SurfaceId, const Material*>> m_runs;
    std::optional<TriangleBuffers> m_triangles;
};

} // namespace daub
