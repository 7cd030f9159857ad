#include "core/document/records/atlas_import.h"

#include "core/base/parallel.h"
#include "core/document/records/layer_merging.h"
#include "core/paint/canvas/tile_nodes.h"

namespace daub {

namespace {

/// Samples `image` bilinearly. Pixel centres lie at half coordinates.
template <class Pixel>
auto bilinearAt(const Bitmap<Pixel>& image, glm::dvec2 place)
{
    const glm::dvec2 corner = glm::floor(glm::clamp(place - 0.5, {}, glm::dvec2(image.size() - 1)));
    const glm::vec2 way = glm::clamp(place - 0.5 - corner, 0.0, 1.0);
    const auto at = [&](int x, int y) {
        return toFilterable(
            image.at(std::min(int(corner.x) + x, image.width() - 1), std::min(int(corner.y) + y, image.height() - 1)));
    };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), way.x), glm::mix(at(0, 1), at(1, 1), way.x), way.y);
}

/// Reads one image of an atlas back onto one canvas, through one set of UVs.
template <class Pixel>
class AtlasReader {
public:
    AtlasReader(const Level& level, const FaceMap& map, const std::vector<glm::vec2>& uvs, const Bitmap<Pixel>& image)
        : m_level(level), m_map(map), m_uvs(uvs), m_image(image)
    {
    }

    /// Without a `background`, uses the value of the largest triangle that is uniform.
    TiledImage<Pixel> read(std::optional<Pixel> background) const
    {
        std::vector<MappedTriangle> triangles;
        for (const std::uint32_t triangle : m_level.triangles(m_map.face()))
            triangles.push_back(m_map.mapped(m_level, triangle));
        const MappedTriangle largestEven = std::ranges::max(triangles, {}, [&](const MappedTriangle& triangle) {
            return isEven(triangle) ? glm::length(areaVector(triangle.world)) : 0;
        });
        TiledImage<Pixel> result(
            background.value_or(isEven(largestEven) ? valueAt(largestEven, glm::dvec3(1.0 / 3)) : Pixel()));

        // Each tile, with the finest level that a triangle on it has in the atlas.
        std::map<TileIndex, int> levels;
        // Filtering reads a little beyond the face, where only a background that was found on it may show.
        const double margin = background || isEven(largestEven) ? -0.3 : 1;
        for (const MappedTriangle& triangle : triangles) {
            if (isEven(triangle) && valueAt(triangle, glm::dvec3(1.0 / 3)) == result.background())
                continue;
            const Triangle2 corners{m_map.texelAt(triangle.world[0]), m_map.texelAt(triangle.world[1]),
                                    m_map.texelAt(triangle.world[2])};
            forEachTileInReach(m_map.texels().touchedBy(boundsOf(corners).grown(1)),
                               [&, level = levelOf(triangle)](TileIndex index) {
                                   if (overlaps(corners, index.texels().box().grown(margin)))
                                       levels[index] = std::min(levels.try_emplace(index, level).first->second, level);
                               });
        }
        const std::vector<std::pair<TileIndex, int>> jobs(levels.begin(), levels.end());
        std::vector<StoredTile<Pixel>> tiles(jobs.size());
        parallelFor(jobs.size(),
                    [&](std::size_t job) { tiles[job] = tileOf(result, jobs[job].first, jobs[job].second); });
        for (std::size_t job = 0; job < jobs.size(); ++job)
            result.setTile(jobs[job].first, std::move(tiles[job]));
        return result;
    }

private:
    Triangle2 placesOf(const MappedTriangle& triangle) const
    {
        Triangle2 places{};
        std::ranges::transform(triangle.vertices, places.begin(), [&](std::uint32_t vertex) {
            return glm::dvec2(m_uvs[vertex]) * glm::dvec2(m_image.size());
        });
        return places;
    }

    bool isEven(const MappedTriangle& triangle) const { return glm::length(boundsOf(placesOf(triangle)).size()) == 0; }

    int levelOf(const MappedTriangle& triangle) const
    {
        const Triangle2 places = placesOf(triangle);
        const double pixelsPerTexel = glm::length(interpolate(places, triangle.weightsFromTexel[0]));
        return std::isfinite(pixelsPerTexel) ? std::ilogb(std::clamp(1.05 / pixelsPerTexel, 1.0, double(tileSide)))
                                             : coarsestLevel;
    }

    /// A sample beyond its triangle may lie in the gutter, but must not reach the next piece.
    Pixel valueAt(const MappedTriangle& triangle, glm::dvec3 weights) const
    {
        const Triangle2 places = placesOf(triangle);
        const Box2 reach = boundsOf(places).grown(1);
        const glm::dvec2 place = interpolate(places, weights);
        return fromFilterable(bilinearAt(
            m_image, std::isfinite(place.x + place.y) ? glm::clamp(place, reach.min, reach.max) : glm::dvec2(0)));
    }

    StoredTile<Pixel> tileOf(const TiledImage<Pixel>& image, TileIndex index, int level) const
    {
        if constexpr (std::is_integral_v<Pixel>) {
            if (level > 0) {
                const TileNodes nodes(m_level, m_map, index, level);
                MaskNodes weights({}, image.background(), level);
                for (const Span& span : nodes.spans)
                    for (int x = span.begin; x < span.end; ++x)
                        weights.weights[span.y * nodes.side() + x] =
                            valueAt(nodes.triangles[span.triangle],
                                    nodes.triangles[span.triangle].weightsAt(PixelGrid().centreOf(x, span.y)));
                return weights.storedFor(image, weights);
            }
        }
        auto texels = image.copyOfTile(index);
        TriangleMemo<MappedTriangle> triangles;
        for (const Span& span : m_map.triangles().rasterise(index.texels().clippedTo(m_map.texels()), paintMargin)) {
            const MappedTriangle& triangle =
                triangles.get(span.triangle, [&] { return m_map.mapped(m_level, span.triangle); });
            for (int x = span.begin; x < span.end; ++x)
                texels[index.offsetOf(x, span.y)] =
                    valueAt(triangle, triangle.weightsAt(PixelGrid().centreOf(x, span.y)));
        }
        if constexpr (std::is_integral_v<Pixel>)
            return compacted(image.share(texels));
        else
            return image.share(texels);
    }

    const Level& m_level;
    const FaceMap& m_map;
    const std::vector<glm::vec2>& m_uvs;
    const Bitmap<Pixel>& m_image;
};

/// The face's map, or null if too large. Tiling comes from the vertices, as the export's cuts changed its neighbours.
FaceMapPtr mapOf(const Level& level, FaceId face, const AtlasSurface& surface)
{
    std::optional<CanvasFrame> frame = fitFrame(level, face, surface.images->texelsPerMetre);
    if (!frame)
        return nullptr;
    const FaceMap fresh(level, face, *frame);
    const MappedTriangle triangle = fresh.mapped(level, level.largestTriangle(face));
    const auto [a, b, c] = triangle.vertices;
    const glm::dmat3x2 planar =
        glm::dmat3x2(surface.planarUvs[a], surface.planarUvs[b], surface.planarUvs[c]) * triangle.weightsFromTexel;
    const glm::dvec3 middle(fresh.texelAt(interpolate(triangle.world, glm::dvec3(1.0 / 3))), 1);
    if (const double off = glm::distance(planar * middle, fresh.planarFromTexel() * middle);
        off > 0.002 && std::isfinite(off))
        frame->planarFromTexel = planar;
    const auto tiling = FaceTiling(std::lround(std::min(std::max(0.0F, surface.tilings[a].x), 3.0F)));
    if (tiling != fresh.automaticTiling())
        frame->automaticTiling = tiling;
    if (const double metres = surface.tilings[a].y; std::abs(metres / fresh.metresPerUv() - 1) > 1e-4 &&
                                                    metres > CanvasFrame::leastMetresPerUv &&
                                                    metres < 1 / CanvasFrame::leastMetresPerUv)
        frame->metresPerUv = metres;
    return std::make_shared<const FaceMap>(level, face, *frame);
}

LooseCanvas canvasFromAtlas(const Level& level, FaceId face, const AtlasSurface& surface)
{
    LooseCanvas loose{{mapOf(level, face, surface)}};
    if (!loose.canvas.map)
        return loose;
    const FaceMap& map = *loose.canvas.map;
    const RecordImages& images = *surface.images;
    for (const auto& [layer, mask, weight] : images.layers)
        loose.entries.push_back(
            {layer, mask.isEmpty() ? Mask(weight) : AtlasReader(level, map, surface.maskUvs, mask).read({})});
    if (!surface.decalUvs.empty()) {
        loose.canvas.decalPixels = AtlasReader(level, map, surface.decalUvs, images.decal).read(Rgba8());
        for (std::size_t plane = 0; !loose.canvas.decalPixels.isBlank() && plane < images.decalRelief.size(); ++plane)
            loose.canvas.reliefPixels.planes[plane] =
                AtlasReader(level, map, surface.decalUvs, images.decalRelief[plane]).read(DecalRelief::neutral[plane]);
        loose.canvas.wipeDecals();
        loose.canvas.dropEmptyDecalImages();
    }
    return loose;
}

} // namespace

std::vector<LooseCanvas> atlasCanvases(const Level& level, const std::vector<AtlasSurface>& surfaces,
                                       const Progress& progress)
{
    std::vector<std::pair<FaceId, const AtlasSurface*>> faces;
    for (const AtlasSurface& surface : surfaces)
        for (const FaceId face : level.faces(*level.findSurface(surface.node, surface.primitive)))
            faces.emplace_back(face, &surface);
    std::vector<LooseCanvas> canvases(faces.size());
    parallelFor(faces.size(), progress, [&](std::size_t index) {
        canvases[index] = canvasFromAtlas(level, faces[index].first, *faces[index].second);
    });
    std::erase_if(canvases, [](const LooseCanvas& loose) { return !loose.canvas.map; });
    return canvases;
}

} // namespace daub
