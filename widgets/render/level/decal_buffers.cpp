#include "widgets/render/level/decal_buffers.h"

#include "core/base/parallel.h"

namespace daub {

void DecalBuffers::update(const Level& level, const std::vector<Decal>& decals, glm::dvec3 origin)
{
    std::vector<Decal> wanted;
    std::ranges::copy_if(decals, std::back_inserter(wanted), &Decal::isMesh);
    if (wanted == m_decals)
        return;
    std::vector<std::vector<DecalMesh>> meshes(wanted.size());
    parallelFor(wanted.size(), [&](std::size_t index) {
        const auto known = std::ranges::find(m_decals, wanted[index]);
        meshes[index] =
            known == m_decals.end() ? decalMeshes(level, wanted[index]) : m_meshes[known - m_decals.begin()];
    });
    m_decals = std::move(wanted);
    m_meshes = std::move(meshes);

    const std::vector<double> lifts = decalLifts(m_decals);
    TriangleBuffers::Content content;
    m_runs.clear();
    for (std::size_t index = 0; index < m_decals.size(); ++index) {
        const Decal& decal = m_decals[index];
        for (const auto& [surface, mesh, outwards] : m_meshes[index]) {
            const Surface placed{.mesh = std::make_shared<const Mesh>(mesh)};
            for (const std::uint32_t vertex : mesh.indices)
                content.indices.push_back(std::uint32_t(content.vertices.size()) + vertex);
            for (std::uint32_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
                content.vertices.emplace_back(placed, vertex, 1, origin - decal.position - outwards * lifts[index], 0);
            content.runStarts.push_back(content.indices.size());
            m_runs.emplace_back(surface, &m_materials.of(decal, level.material(surface)));
        }
    }
    m_triangles.emplace(content);
}

std::vector<DecalBuffers::Batch> DecalBuffers::batches(const Visibility& visibility) const
{
    std::vector<Batch> found;
    for (std::uint32_t run = 0; run < m_runs.size(); ++run) {
        const auto& [surface, material] = m_runs[run];
        if (!visibility.shows(surface))
            continue;
        if (found.empty() || found.back().material != material)
            found.push_back({material});
        found.back().runs.push_back(run);
    }
    return found;
}

} // namespace daub
