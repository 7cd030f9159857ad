#include "core/paint/decal_layer.h"

#include "core/base/parallel.h"
#include "core/image/color.h"

#include <cmath>

namespace daub {

namespace {

/// The triangles of each face that the decal may mark.
std::map<FaceId, std::vector<Triangle3>> trianglesUnder(const Level& level, const Decal& decal)
{
    const glm::dmat4 boxFromWorld = decal.boxFromWorld();
    std::map<FaceId, std::vector<Triangle3>> faces;
    for (const TriangleId id : level.rays().trianglesNear(decal.position, decal.boundingRadius())) {
        const Triangle3 corners = level.corners(id);
        Box3 inBox;
        for (const glm::dvec3& corner : corners)
            inBox.add(transformPoint(boxFromWorld, corner));
        const std::optional<FaceId> face = level.faceOf(id);
        if (face && inBox.overlaps(Decal::box) && decal.marks(level, id.surface, unitOr(areaVector(corners), {})))
            faces[*face].push_back(corners);
    }
    return faces;
}

Rect texelsUnder(const FaceMap& map, const Decal& decal, const std::vector<Triangle3>& triangles)
{
    const glm::dmat4 worldFromBox = glm::inverse(decal.boxFromWorld());
    Box2 box;
    for (int corner = 0; corner < 8; ++corner)
        box.add(map.texelAt(transformPoint(worldFromBox, Decal::box.corner(corner))));
    Box2 marked;
    for (const Triangle3& triangle : triangles)
        for (const glm::dvec3& corner : triangle)
            marked.add(map.texelAt(corner));
    return map.texels().touchedBy(box.grown(1)).touchedBy(marked.grown(paintMargin));
}

/// The tile with the decal drawn over it, if that changes it.
std::optional<DecalImage::TilePtr> drawnOver(const Level& level, const Canvas& canvas, TileIndex index,
                                             const Decal& decal, const MipChain& image)
{
    const FaceMap& map = *canvas.map;
    const glm::dmat4 boxFromWorld = decal.boxFromWorld();
    DecalImage::Tile tile = canvas.decalLayer.copyOfTile(index);
    bool changed = false;
    for (const Span& span : map.triangles().rasterise(index.texels().clippedTo(map.texels()), paintMargin)) {
        const MappedTriangle triangle = map.mapped(level, span.triangle);
        if (!decal.marks(level, map.face().surface, triangle.normal))
            continue;
        const glm::dvec3 perX = glm::dmat3(boxFromWorld) * triangle.worldFromTexel[0];
        const glm::dvec3 perY = glm::dmat3(boxFromWorld) * triangle.worldFromTexel[1];
        const glm::dvec2 texelWidth(std::hypot(perX.x, perY.x), std::hypot(perX.y, perY.y));
        const float mipLevel = image.levelFor(perX, perY);
        glm::dvec3 point = transformPoint(boxFromWorld, triangle.worldAt(PixelGrid().centreOf(span.begin, span.y)));
        for (int x = span.begin; x < span.end; ++x, point += perX) {
            // The image's border is antialiased, and it fades over the last tenth of the depth. shaders/cursor.frag
            // previews the same.
            const glm::dvec2 border =
                glm::clamp((0.5 - glm::abs(glm::dvec2(point) - 0.5)) / texelWidth + 0.5, 0.0, 1.0);
            const double strength =
                border.x * border.y * std::clamp((1 - std::abs(point.z)) * 10, 0.0, 1.0) * decal.opacity;
            if (strength <= 0)
                continue;
            const glm::vec4 color = image.sample(point, mipLevel, {Wrap::Clamp, Wrap::Clamp}) * float(strength);
            if (byteFromUnit(color.a) == 0)
                continue;
            Rgba8& pixel = tile[index.offsetOf(x, span.y)];
            pixel = fromFilterable(color + toFilterable(pixel) * (1 - color.a));
            changed = true;
        }
    }
    return changed ? std::optional(canvas.decalLayer.share(tile)) : std::nullopt;
}

/// Draws the decal on the canvases in `edit`, adding those of `paint` that it changes. `only` may confine it.
void draw(const Level& level, const Paint& paint, const Decal& decal, MipCache& mips, PaintEdit& edit,
          const TileSets* only = nullptr)
{
    for (const auto& [face, triangles] : trianglesUnder(level, decal)) {
        if (only && !only->contains(face))
            continue;
        std::optional<Canvas> canvas =
            edit.canvases.contains(face) ? edit.canvases[face] : paint.canvasFor(level, face);
        if (!canvas)
            continue;
        std::vector<TileIndex> tiles;
        forEachTileInReach(texelsUnder(*canvas->map, decal, triangles), [&](TileIndex index) {
            if (!only || only->at(face).contains(index))
                tiles.push_back(index);
        });
        if (tiles.empty())
            continue;
        const MipChain& image = mips.chain(decal.image, TexelKind::PremultipliedColor);
        std::vector<std::optional<DecalImage::TilePtr>> drawn(tiles.size());
        parallelFor(tiles.size(), [&](std::size_t i) { drawn[i] = drawnOver(level, *canvas, tiles[i], decal, image); });

        for (std::size_t i = 0; i < tiles.size(); ++i)
            if (drawn[i])
                canvas->decalLayer.setTile(tiles[i], *drawn[i]);
        if (hasPaint(*canvas->map, canvas->decalLayer))
            edit.canvases[face] = std::move(*canvas);
    }
}

} // namespace

PaintEdit stampDecal(const Level& level, const Paint& paint, const Decal& decal)
{
    if (std::max(decal.sizeMetres.x, decal.sizeMetres.y) > Decal::maxSideMetres)
        throw Error(Tr::tr("the decal would be %L1 × %L2 m, and the limit is %3 m a side")
                        .arg(decal.sizeMetres.x)
                        .arg(decal.sizeMetres.y)
                        .arg(Decal::maxSideMetres));
    PaintEdit edit{.decals = paint.decals};
    edit.decals->push_back(decal);
    MipCache mips;
    draw(level, paint, decal, mips, edit);
    return edit;
}

PaintEdit setDecals(const Level& level, const Paint& paint, std::vector<Decal> decals)
{
    MipCache mips;
    return setDecals(level, paint, std::move(decals), mips);
}

PaintEdit setDecals(const Level& level, const Paint& paint, std::vector<Decal> decals, MipCache& mips)
{
    if (decals == paint.decals)
        return {};
    std::span<const Decal> gone = paint.decals;
    std::span<const Decal> come = decals;
    for (; !gone.empty() && !come.empty() && gone.front() == come.front(); come = come.subspan(1))
        gone = gone.subspan(1);
    for (; !gone.empty() && !come.empty() && gone.back() == come.back(); come = come.first(come.size() - 1))
        gone = gone.first(gone.size() - 1);

    PaintEdit edit;
    TileSets stale;
    for (const std::span<const Decal> changed : {gone, come}) {
        for (const Decal& decal : changed) {
            for (const auto& [face, triangles] : trianglesUnder(level, decal)) {
                const std::optional<Canvas> found =
                    edit.canvases.contains(face) ? edit.canvases[face] : paint.canvasFor(level, face);
                if (!found)
                    continue;
                edit.canvases[face] = *found;
                forEachTileInReach(texelsUnder(*found->map, decal, triangles),
                                   [&, id = face](TileIndex index) { stale[id].insert(index); });
            }
        }
    }

    redrawDecalTiles(level, decals, stale, mips, edit);
    for (auto& [face, canvas] : edit.canvases)
        canvas.dropEmptyDecalImages();
    edit.decals = std::move(decals);
    return edit;
}

void redrawDecalTiles(const Level& level, const std::vector<Decal>& decals, const TileSets& tiles, MipCache& mips,
                      PaintEdit& edit)
{
    for (const auto& [face, indices] : tiles) {
        Canvas& canvas = edit.canvases.at(face);
        for (const TileIndex index : indices)
            canvas.decalLayer.setTile(index, canvas.decalPixels.sharedTile(index));
    }
    for (const Decal& decal : decals)
        draw(level, {}, decal, mips, edit, &tiles);
}

std::set<SurfaceId> surfacesUnder(const Level& level, const Decal& decal)
{
    std::set<SurfaceId> surfaces;
    for (const auto& [face, triangles] : trianglesUnder(level, decal))
        surfaces.insert(face.surface);
    return surfaces;
}

PaintEdit redrawDecalLayers(const Level& level, const Paint& paint, const Progress& progress)
{
    PaintEdit edit{.canvases = paint.canvases};
    for (auto& [face, canvas] : edit.canvases)
        canvas.decalLayer = canvas.decalPixels;
    MipCache mips;
    for (std::size_t index = 0; index < paint.decals.size(); ++index) {
        progress.report(index, paint.decals.size());
        draw(level, paint, paint.decals[index], mips, edit);
    }
    return edit;
}

} // namespace daub
