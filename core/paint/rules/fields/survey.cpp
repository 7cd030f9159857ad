#include "core/paint/rules/fields/survey.h"

namespace daub {

Visibility Survey::view(int lod) const
{
    return {m_level.startingVisibility().hidden, {}, m_level.lod(lod)};
}

const BoxTree<TriangleId>& Survey::triangles(int lod) const
{
    const std::scoped_lock lock(m_sceneMutex);
    if (!m_triangles.contains(lod)) {
        const Visibility visibility = view(lod);
        std::vector<BoxTree<TriangleId>::Entry> entries;
        for (SurfaceId id; id.value < m_level.surfaces().size(); ++id.value)
            for (std::uint32_t triangle = 0;
                 visibility.shows(id) && triangle < m_level.surface(id).mesh->triangleCount(); ++triangle)
                entries.push_back({boundsOf(m_level.corners({id, triangle})), {id, triangle}});
        m_triangles.emplace(lod, std::move(entries));
    }
    return m_triangles.at(lod);
}

const Creases& Survey::creases(int lod, const Progress& progress) const
{
    const std::scoped_lock lock(m_sceneMutex);
    if (!m_creases.contains(lod))
        m_creases.emplace(lod, findCreases(m_level, triangles(lod), view(lod), progress));
    return m_creases.at(lod);
}

bool Survey::belongsTo(SurfaceId surface, int lod) const
{
    return !m_level.surface(surface).isHelper && m_level.surface(surface).lod.value_or(Lod()).index == lod;
}

std::map<FaceId, FaceMapPtr>& Survey::MapShard::mapsAt(double texelsPerMetre)
{
    auto& [density, maps] = densities[densities[0].first == 0 || densities[0].first == texelsPerMetre ? 0 : 1];
    if (std::exchange(density, texelsPerMetre) != texelsPerMetre)
        maps.clear();
    return maps;
}

std::shared_ptr<const WeightBitmap> Survey::weightsOf(const Rule& rule) const
{
    constexpr std::size_t mostKept = 8;
    const Rule key{.image = rule.image, .channel = rule.channel, .splatChannels = rule.splatChannels};
    const std::scoped_lock lock(m_sceneMutex);
    for (const auto& [known, weights] : m_images)
        if (known == key)
            return weights;
    if (m_images.size() == mostKept)
        m_images.erase(m_images.begin());
    return m_images.emplace_back(key, std::make_shared<const WeightBitmap>(weightsOfImage(key))).second;
}

FaceMapPtr Survey::mapOf(const Paint& paint, FaceId face) const
{
    if (const auto canvas = paint.canvases.find(face); canvas != paint.canvases.end())
        return canvas->second.map;
    const double density = paint.settings.texelsPerMetre;
    MapShard& shard = m_maps[(face.surface.value + face.firstTriangle) % m_maps.size()];
    std::unique_lock lock(shard.mutex);
    if (const auto known = shard.mapsAt(density).find(face); known != shard.mapsAt(density).end())
        return known->second;
    lock.unlock();
    const FaceMapPtr map = paint.canvasFor(m_level, face).value_or(Canvas()).map;
    lock.lock();
    return shard.mapsAt(density).try_emplace(face, map).first->second;
}

} // namespace daub
