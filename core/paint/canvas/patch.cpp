#include "core/paint/canvas/patch.h"

#include "core/base/outline.h"
#include "core/base/parallel.h"
#include "core/paint/canvas/mask_nodes.h"

namespace daub {

namespace {

Triangle2 projected(const glm::dmat4x2& texelFromWorld, const Triangle3& triangle)
{
    Triangle2 corners{};
    std::ranges::transform(triangle, corners.begin(),
                           [&](glm::dvec3 corner) { return texelFromWorld * glm::dvec4(corner, 1); });
    return corners;
}

FlatTriangles treeOf(const glm::dmat4x2& texelFromWorld, const std::vector<Triangle3>& triangles)
{
    std::vector<NumberedTriangle> flat(triangles.size());
    for (std::uint32_t index = 0; index < flat.size(); ++index)
        flat[index] = {projected(texelFromWorld, triangles[index]), index};
    return FlatTriangles(flat);
}

/// The part of `polygon` within the prism over `triangle`.
Outline clippedOver(Outline polygon, const Triangle3& triangle, glm::dvec3 normal)
{
    for (int edge = 0; edge < 3; ++edge)
        polygon = partWithin(polygon, glm::cross(normal, triangle[(edge + 1) % 3] - triangle[edge]), triangle[edge]);
    return polygon;
}

/// The area over which two triangles lie on each other and face the same way.
double sharedArea(const Triangle3& first, const Triangle3& second)
{
    const glm::dvec3 normal = unitOr(areaVector(first), {});
    if (glm::dot(normal, unitOr(areaVector(second), {})) < 0.85)
        return 0;
    const Outline overlap = clippedOver({second.begin(), second.end()}, first, normal);
    double area = 0;
    for (std::size_t corner = 2; corner < overlap.size(); ++corner) {
        const Triangle3 piece{overlap[0], overlap[corner - 1], overlap[corner]};
        if (std::abs(glm::dot(interpolate(piece, glm::dvec3(1.0 / 3)) - first[0], normal)) <= sameSurfaceMetres)
            area += glm::length(areaVector(piece)) / 2;
    }
    return area;
}

/// A frame for `face` on the patch's own texel grid, so that the patch's pixels are copied and not resampled.
std::optional<CanvasFrame> frameLike(const Level& level, FaceId face, const Patch& patch)
{
    const glm::dmat2x4 rows = glm::transpose(patch.texelFromWorld);
    const glm::dvec3 axis = unitOr(glm::cross(glm::dvec3(rows[0]), glm::dvec3(rows[1])), {});
    Box2 reach;
    for (const std::uint32_t triangle : level.triangles(face)) {
        const Triangle3 corners = level.corners({face.surface, triangle});
        if (std::abs(glm::dot(unitOr(areaVector(corners), axis), axis)) < 0.7)
            return fitFrame(level, face, glm::length(glm::dvec3(rows[0])));
        reach.add(boundsOf(projected(patch.texelFromWorld, corners)));
    }
    const glm::dvec2 first = glm::floor(reach.min + 0.01);
    const glm::dvec2 size = glm::max(glm::ceil(reach.max - 0.01) - first, 1.0);
    if (std::max(size.x, size.y) > maxCanvasSide)
        return {};
    CanvasFrame frame{patch.texelFromWorld * level.surface(face.surface).worldFromObject, size};
    frame.texelFromObject[3] -= first;
    return frame;
}

/// Copies a patch's images onto a canvas.
class PatchCopier {
public:
    PatchCopier(const Level& level, const FaceMap& map, const Patch& patch, bool leads)
        : m_map(map), m_patch(patch), m_leads(leads), m_outline(treeOf(map.texelFromWorld(), patch.triangles))
    {
        // The two grids are tied together in the plane of the face's largest triangle.
        const MappedTriangle plane = map.mapped(level, level.largestTriangle(map.face()));
        const Triangle2 there = projected(patch.texelFromWorld, plane.world);
        m_patchFromTexel = glm::dmat3({there[0], 1}, {there[1], 1}, {there[2], 1}) * plane.weightsFromTexel;
    }

    void copy(const std::map<LayerId, Mask>& from, std::map<LayerId, Mask>& to) const
    {
        for (const auto& [layer, mask] : from)
            to.try_emplace(layer);
        for (auto& [layer, mask] : to)
            copy(from.contains(layer) ? from.at(layer) : Mask(), mask);
    }

    template <class Pixel>
    void copy(const TiledImage<Pixel>& from, TiledImage<Pixel>& to) const
    {
        if (m_leads && isSameGrid()) {
            to = from;
            return;
        }
        if (m_leads)
            to = TiledImage<Pixel>(from.background());
        std::set<TileIndex> touched;
        const auto touch = [&](const Rect& texels) {
            forEachTileIn(onCanvas(texels), [&](TileIndex index) { touched.insert(index); });
        };
        if (from.background() != to.background())
            touch({{0, 0}, m_patch.size});
        from.forEachTile([&](TileIndex index, const auto&) { touch(index.texels()); });
        const Rect area = onCanvas({{0, 0}, m_patch.size});
        to.forEachTile([&](TileIndex index, const auto&) {
            if (!index.texels().clippedTo(area).isEmpty())
                touched.insert(index);
        });

        const std::vector tiles(touched.begin(), touched.end());
        std::vector<typename TiledImage<Pixel>::Stored> copied(tiles.size());
        parallelFor(tiles.size(), [&](std::size_t job) {
            auto tile = to.copyOfTile(tiles[job]);
            for (const Span& span : spansOf(tiles[job].texels().clippedTo(m_map.texels()))) {
                for (int x = span.begin; x < span.end; ++x) {
                    const glm::dvec2 texel = glm::floor(m_patchFromTexel * glm::dvec3(x + 0.5, span.y + 0.5, 1));
                    if (texel == glm::clamp(texel, {}, glm::dvec2(m_patch.size - 1)))
                        tile[tiles[job].offsetOf(x, span.y)] = from.at(texel);
                }
            }
            copied[job] = to.share(tile);
            // Soft paint is compacted again, so that it stays small. Other paint stays exact.
            const glm::ivec2 middle =
                glm::clamp(glm::dvec2(m_patchFromTexel * glm::dvec3(tiles[job].texels().box().centre(), 1)), {},
                           glm::dvec2(m_patch.size - 1));
            if constexpr (std::is_integral_v<Pixel>)
                if (from.tile({middle.x / tileSide, middle.y / tileSide}).level > 0)
                    copied[job] = compacted(copied[job]);
        });
        for (std::size_t job = 0; job < tiles.size(); ++job)
            to.setTile(tiles[job], std::move(copied[job]));
    }

private:
    bool isSameGrid() const
    {
        const auto staysPut = [&](glm::dvec2 corner) {
            return glm::distance(glm::dvec2(m_patchFromTexel * glm::dvec3(corner, 1)), corner) < 0.25;
        };
        return m_patch.size == m_map.frame().size && std::ranges::all_of(m_map.texels().box().corners(), staysPut);
    }

    Rect onCanvas(const Rect& texels) const
    {
        const glm::dmat3 texelFromPatch = glm::inverse(m_patchFromTexel);
        Box2 area;
        for (const int x : {texels.min.x, texels.max.x})
            for (const int y : {texels.min.y, texels.max.y})
                area.add(glm::dvec2(texelFromPatch * glm::dvec3(x, y, 1)));
        return std::isfinite(area.size().x + area.size().y) ? m_map.texels().touchedBy(area) : Rect();
    }

    std::vector<Span> spansOf(const Rect& texels) const
    {
        if (!m_leads)
            return m_outline.rasterise(texels, 0.4);
        std::vector<Span> rows;
        for (int y = texels.min.y; y < texels.max.y; ++y)
            rows.push_back({y, texels.min.x, texels.max.x});
        return rows;
    }

    const FaceMap& m_map;
    const Patch& m_patch;
    bool m_leads;
    FlatTriangles m_outline;
    glm::dmat3 m_patchFromTexel{1};
};

} // namespace

Box3 Patch::bounds() const
{
    Box3 box;
    for (const Triangle3& triangle : triangles)
        box.add(boundsOf(triangle));
    return box;
}

double Patch::area() const
{
    double sum = 0;
    for (const Triangle3& triangle : triangles)
        sum += glm::length(areaVector(triangle)) / 2;
    return sum;
}

Patch Patch::moved(const glm::dmat4& motion) const
{
    Patch patch = *this;
    patch.texelFromWorld = texelFromWorld * glm::inverse(motion);
    for (Triangle3& triangle : patch.triangles)
        for (glm::dvec3& corner : triangle)
            corner = transformPoint(motion, corner);
    return patch;
}

Patch patchOf(const Level& level, const Canvas& canvas)
{
    const FaceId face = canvas.map->face();
    return {level.surface(face.surface).name,
            level.cornersOf(face),
            canvas.map->texelFromWorld(),
            canvas.map->frame().size,
            canvas.masks,
            canvas.decalPixels,
            canvas.reliefPixels,
            canvas.erasures};
}

std::set<FaceId> facesUnder(const Level& level, const Patch& patch)
{
    const Box3 bounds = patch.bounds();
    const FlatTriangles outline = treeOf(patch.texelFromWorld, patch.triangles);
    std::map<FaceId, double> shared;
    for (const TriangleId id :
         level.rays().trianglesNear(bounds.centre(), glm::length(bounds.size()) / 2 + sameSurfaceMetres)) {
        const Triangle3 corners = level.corners(id);
        const std::optional<FaceId> face = level.faceOf(id);
        if (face && boundsOf(corners).grown(sameSurfaceMetres).overlaps(bounds))
            for (const std::uint32_t own : outline.overlapping(boundsOf(projected(patch.texelFromWorld, corners))))
                shared[*face] += sharedArea(patch.triangles[own], corners);
    }
    // Neighbours that only touch share slivers, from rounding.
    const double sliver = std::min(patch.area() / 100, glm::length(bounds.size()) * 1e-4);
    std::set<FaceId> faces;
    for (const auto& [face, area] : shared)
        if (area > sliver)
            faces.insert(face);
    return faces;
}

std::optional<Canvas> canvasFrom(const Level& level, FaceId face, const std::vector<const Patch*>& patches)
{
    const std::optional<CanvasFrame> frame = frameLike(level, face, *patches.front());
    if (!frame)
        return {};
    Canvas canvas{std::make_shared<const FaceMap>(level, face, *frame)};
    for (const Patch* patch : patches) {
        const PatchCopier copier(level, *canvas.map, *patch, patch == patches.front());
        copier.copy(patch->masks, canvas.masks);
        copier.copy(patch->erasures, canvas.erasures);
        copier.copy(patch->decalPixels, canvas.decalPixels);
        for (int plane = 0; plane < DecalRelief::PlaneCount; ++plane)
            copier.copy(patch->reliefPixels.planes[plane], canvas.reliefPixels.planes[plane]);
    }
    for (auto* masks : {&canvas.masks, &canvas.erasures})
        std::erase_if(*masks, [&](const auto& entry) { return !hasPaint(*canvas.map, entry.second); });
    return canvas;
}

} // namespace daub
