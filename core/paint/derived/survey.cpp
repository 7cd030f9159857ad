#include "core/paint/derived/survey.h"

#include "core/base/parallel.h"

#include <numeric>

namespace daub {

namespace {

std::vector<Survey::FaceSize> measureFaces(const Level& level)
{
    std::vector<FaceId> faces = level.faces();
    std::ranges::sort(faces);
    std::vector<Survey::FaceSize> sizes(faces.size());
    parallelForBatches(faces.size(), 256, {}, [&](std::size_t index) {
        const FaceId face = faces[index];
        double area = 0;
        for (const std::uint32_t triangle : level.triangles(face))
            area += glm::length(areaVector(level.corners({face.surface, triangle}))) / 2;
        sizes[index] = {face, float(area)};
    });

    constexpr float largestSpeck = 0.1F;
    double left = std::transform_reduce(sizes.begin(), sizes.end(), 0.0, std::plus(),
                                        [](const Survey::FaceSize& size) { return size.squareMetres / 100.0; });
    std::vector<std::pair<float, std::size_t>> smallest;
    for (std::size_t index = 0; index < sizes.size(); ++index)
        if (sizes[index].squareMetres < largestSpeck)
            smallest.emplace_back(sizes[index].squareMetres, index);
    std::ranges::sort(smallest);
    for (const auto& [area, index] : smallest) {
        left -= area;
        sizes[index].isSpeck = left > 0;
    }
    return sizes;
}

BoxTree<TriangleId>::Entry entryOf(const Level& level, TriangleId triangle)
{
    return {boundsOf(level.corners(triangle)), triangle};
}

} // namespace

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
                entries.push_back(entryOf(m_level, {id, triangle}));
        m_triangles.emplace(lod, std::move(entries));
    }
    return m_triangles.at(lod);
}

const Creases& Survey::creases(int lod, Sharpness sharpness, const Progress& progress) const
{
    const std::scoped_lock lock(m_sceneMutex);
    const Visibility visibility = view(lod);
    const bool maySketch = sharpness == Sharpness::Sketch && std::ranges::any_of(faceSizes(), &FaceSize::isSpeck);
    if (!m_creases.contains(lod) && !maySketch)
        m_creases.emplace(lod, findCreases(m_level, triangles(lod), visibility, progress));
    if (m_creases.contains(lod))
        return m_creases.at(lod);
    if (!m_sketchedCreases.contains(lod)) {
        std::vector<BoxTree<TriangleId>::Entry> entries;
        for (const auto& [face, area, isSpeck] : faceSizes())
            if (!isSpeck && visibility.shows(face.surface))
                for (const std::uint32_t triangle : m_level.triangles(face))
                    entries.push_back(entryOf(m_level, {face.surface, triangle}));
        m_sketchedCreases.emplace(lod,
                                  findCreases(m_level, BoxTree<TriangleId>(std::move(entries)), visibility, progress));
    }
    return m_sketchedCreases.at(lod);
}

bool Survey::belongsTo(SurfaceId surface, int lod) const
{
    return !m_level.surface(surface).isHelper && m_level.surface(surface).lod.value_or(Lod()).index == lod;
}

const std::vector<Survey::FaceSize>& Survey::faceSizes() const
{
    std::call_once(m_areFacesMeasured, [this] { m_faceSizes = measureFaces(m_level); });
    return m_faceSizes;
}

FaceMapPtr Survey::mapOf(const Paint& paint, FaceId face) const
{
    if (const auto canvas = paint.canvases.find(face); canvas != paint.canvases.end())
        return canvas->second.map;
    const std::pair key(paint.settings.texelsPerMetre, face);
    MapShard& shard = m_maps[(face.surface.value + face.firstTriangle) % m_maps.size()];
    std::unique_lock lock(shard.mutex);
    if (const auto known = shard.maps.find(key); known != shard.maps.end())
        return known->second;
    lock.unlock();
    const FaceMapPtr map = paint.canvasFor(m_level, face).value_or(Canvas()).map;
    lock.lock();
    return shard.maps.try_emplace(key, map).first->second;
}

} // namespace daub
