#include "core/paint/stroke.h"

#include "core/base/parallel.h"
#include "core/image/color.h"
#include "core/level/lods.h"
#include "core/paint/brush_sight.h"
#include "core/paint/decal_layer.h"

#include <cmath>

namespace daub {

namespace {

/// Sets each of `tiles` in `image` to what `make` gives for it, and says whether any differs from before.
template <class Pixel, class Make>
bool remake(TiledImage<Pixel>& image, const std::set<TileIndex>& tiles, const Make& make)
{
    const std::vector<TileIndex> list(tiles.begin(), tiles.end());
    std::vector<typename TiledImage<Pixel>::Tile> made(list.size());
    parallelFor(list.size(), [&](std::size_t i) { made[i] = make(list[i]); });
    bool changed = false;
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (made[i] != image.copyOfTile(list[i])) {
            image.setTile(list[i], image.share(made[i]));
            changed = true;
        }
    }
    return changed;
}

/// `pixels` with `color`, which is linear, laid over them as strongly as `weights` say. With none they are erased.
DecalImage::Tile tinted(DecalImage::Tile pixels, const Mask::Tile& weights, std::optional<glm::vec4> color)
{
    for (int i = 0; i < tileTexels; ++i) {
        if (weights[i] == 0)
            continue;
        const float strength = unitFromByte(weights[i]) * (color ? color->a : 1);
        const glm::vec4 target = color ? glm::vec4(glm::vec3(*color), 1) : glm::vec4(0);
        pixels[i] = fromFilterable(glm::mix(toFilterable(pixels[i]), target, strength));
    }
    return pixels;
}

/// Only the tiles that `before` does not have are touched.
Mask withCompactTiles(Mask mask, const Mask& before)
{
    Mask(mask).forEachTileNotIn(before, [&](TileIndex index, const Mask::Stored& tile) {
        if (tile.level == 0)
            mask.setTile(index, compacted(tile));
    });
    return mask;
}

Mask::Tile mixed(Mask::Tile from, const Mask::Tile& to, const Mask::Tile& shares)
{
    for (int i = 0; i < tileTexels; ++i)
        from[i] = std::uint8_t((from[i] * (255 - shares[i]) + to[i] * shares[i] + 127) / 255);
    return from;
}

Brush withinCut(Brush brush, std::optional<double> cut)
{
    const Limit heights = brush.heightMetres.isOn ? brush.heightMetres : Limit{true, -1e30, 1e30};
    if (cut)
        brush.heightMetres = {true, heights.min, std::min(heights.max, *cut)};
    return brush;
}

} // namespace

Stroke::Stroke(const Level& level, const Paint& paint, const Medium& medium, Brush brush, Scope scope,
               Progress progress)
    : m_level(level), m_paint(paint), m_medium(medium), m_brush(std::move(brush)), m_scope(std::move(scope)),
      m_progress(std::move(progress)), m_erasesDerived(lowersMask() && paint.derives(*layer())),
      m_path(level, m_scope.visibility, withinCut(m_brush, m_scope.visibility.cutHeight),
             [this](const StrokePath::Piece& piece) { sweep(piece); })
{
    for (int lod = 0; lod < level.lodCount(); ++lod)
        m_lodViews.emplace_back(m_scope.visibility).lod = level.lod(lod);
    m_scope.visibility.lod = level.lod(m_scope.visibility.lod.index);
    if (m_brush.tip)
        m_tip = makeTip(*m_brush.tip);
    if (const auto* smoothing = std::get_if<Smoothing>(&medium)) {
        m_blur.emplace(level, m_scope.visibility, paint, smoothing->layer, m_brush.radiusMetres / 4);
        m_brush.flow.erase = false;
    }
}

std::optional<LayerId> Stroke::layer() const
{
    if (const auto* smoothing = std::get_if<Smoothing>(&m_medium))
        return smoothing->layer;
    if (const auto* layer = std::get_if<LayerId>(&m_medium))
        return *layer;
    return {};
}

void Stroke::dabAt(const SurfacePoint& point, double pressure)
{
    keepToObjectOf(point);
    m_path.dabAt(point, pressure);
}

void Stroke::lineTo(const SurfacePoint& point, double pressure)
{
    keepToObjectOf(point);
    m_path.lineTo(point, pressure);
}

void Stroke::keepToObjectOf(const SurfacePoint& point)
{
    if (m_brush.keepsToObject && !m_object)
        m_object = objectOf(m_level, point.triangle.surface);
}

void Stroke::sweep(const StrokePath::Piece& piece)
{
    const SurfacePoint& end = piece.end;
    const Dab dab{piece.brush, piece.from, piece.to, m_tip ? &*m_tip : nullptr, piece.axes};
    for (int lod = 0; lod < m_level.lodCount(); ++lod) {
        // A coarse level may lie further from the one that shows than a small brush reaches.
        const SurfacePoint landing = atLod(m_level, end, lod);
        Dab moved = dab;
        moved.from += landing.position - end.position;
        moved.to += landing.position - end.position;
        sweepLod(moved, landing, lod);
    }
}

void Stroke::sweepLod(const Dab& dab, const SurfacePoint& end, int lod)
{
    const double radius = dab.brush.radiusMetres;
    const glm::dvec3 centre = (dab.from + dab.to) / 2.0;
    const std::vector<TriangleId> nearby = m_level.rays().trianglesNear(
        centre, radius + glm::distance(dab.from, centre) + glm::distance(dab.to, end.position));
    const Sweep& sweep = m_sweeps.emplace_back(Sweep{dab, {m_level, m_lodViews[lod], end, radius, nearby}});

    std::set<FaceId> faces;
    for (const TriangleId triangle : nearby) {
        const std::optional<Lod>& own = m_level.surface(triangle.surface).lod;
        const std::optional<FaceId> face = m_level.faceOf(triangle);
        if (face && m_scope.takesPaint(face->surface) && (!m_object || m_object->contains(face->surface)) &&
            (own ? own->index : m_scope.visibility.lod.index) == lod &&
            (m_brush.wrapsAround || sweep.sight.faces(m_level.corners(triangle), m_level.material(triangle.surface))))
            faces.insert(*face);
    }

    for (const FaceId id : faces) {
        m_progress.throwIfCancelled();
        Face* face = prepare(id);
        for (const TileIndex tile : face ? sweep.tilesOn(*face->canvas.map) : std::vector<TileIndex>()) {
            face->waiting[tile].push_back(&sweep);
            ++m_waitingTiles;
        }
    }
    constexpr std::size_t mostWaitingTiles = 100'000;
    if (m_waitingTiles + m_sweeps.size() * 100 > mostWaitingTiles)
        catchUp();
}

void Stroke::catchUp()
{
    struct Job {
        Face* face;
        TileIndex tile;
        Sweeps sweeps;
        std::optional<Mask::Stored> result;
        std::optional<Mask::Stored> erased;
    };
    std::vector<Job> jobs;
    for (auto& [id, face] : m_faces)
        if (face)
            for (auto& [tile, sweeps] : std::exchange(face->waiting, {}))
                jobs.push_back({&*face, tile, std::move(sweeps)});
    // A soft tile is too little work to be handed to a core on its own.
    constexpr std::size_t batch = 4;
    parallelFor((jobs.size() + batch - 1) / batch, m_progress, [&](std::size_t index) {
        for (Job& job : std::span(jobs).subspan(index * batch, std::min(batch, jobs.size() - index * batch))) {
            const Face& face = *job.face;
            if (m_erasesDerived)
                job.erased = sweptTile({*face.canvas.map, face.firstErasure, face.erasure}, job.tile, job.sweeps);
            job.result = sweptTile({*face.canvas.map, face.firstWeights, face.weights, lowersMask()}, job.tile,
                                   std::move(job.sweeps));
        }
    });
    m_sweeps.clear();
    m_waitingTiles = 0;

    for (Job& job : jobs) {
        if (job.erased) {
            job.face->erasure.setTile(job.tile, std::move(*job.erased));
            job.face->freshTiles.insert(job.tile);
        }
        if (!job.result)
            continue;
        if (layer() && !job.face->canvas.hasRoomFor(*layer())) {
            m_fullFaces.insert(job.face->canvas.map->face());
            continue;
        }
        job.face->weights.setTile(job.tile, std::move(*job.result));
        job.face->freshTiles.insert(job.tile);
    }
}

Stroke::Face* Stroke::prepare(FaceId id)
{
    const auto [entry, isNew] = m_faces.try_emplace(id);
    if (isNew && (!m_brush.flow.erase || m_erasesDerived || m_paint.canvases.contains(id))) {
        if (const std::optional<Canvas> canvas = m_paint.canvasFor(m_level, id)) {
            const Mask weights = std::holds_alternative<LayerId>(m_medium) ? canvas->mask(*layer()) : Mask();
            const Mask erasure = m_erasesDerived ? canvas->erasure(*layer()) : Mask();
            entry->second = Face{*canvas, *canvas, weights, weights, erasure, erasure};
        }
    }
    return entry->second && !m_fullFaces.contains(id) ? &*entry->second : nullptr;
}

bool Stroke::applyWeights(Face& face) const
{
    if (const auto* pigment = std::get_if<Pigment>(&m_medium)) {
        std::optional<glm::vec4> color;
        if (!m_brush.flow.erase)
            color = linearFromSrgb(glm::vec4(pigment->color));
        return remake(face.canvas.decalPixels, face.freshTiles, [&](TileIndex index) {
            return tinted(face.original.decalPixels.copyOfTile(index), face.weights.copyOfTile(index), color);
        });
    }

    Mask mask = m_blur ? face.canvas.mask(*layer()) : face.weights;
    if (m_blur) {
        const FaceMap& map = *face.canvas.map;
        const Mask original = face.original.mask(*layer());
        const auto smoothed = [&](TileIndex index) {
            const std::vector<std::uint32_t> nearby =
                map.triangles().overlapping(index.texels().box().grown(paintMargin));
            const MappedTriangle triangle =
                map.mapped(m_level, nearby.empty() ? m_level.largestTriangle(map.face()) : nearby.front());
            return mixed(original.copyOfTile(index), m_blur->tile(map, index, triangle),
                         face.weights.copyOfTile(index));
        };
        if (!remake(mask, face.freshTiles, smoothed))
            return false;
    }
    if (m_erasesDerived)
        face.canvas.erasures[*layer()] = face.erasure;
    if (!m_erasesDerived || face.canvas.masks.contains(*layer()))
        face.canvas.masks[*layer()] = std::move(mask);
    return true;
}

PaintEdit Stroke::takeEdit()
{
    catchUp();
    PaintEdit edit;
    TileSets tiles;
    for (auto& [id, face] : m_faces) {
        if (!face || face->freshTiles.empty())
            continue;
        if (applyWeights(*face)) {
            face->isEdited = true;
            edit.canvases[id] = face->canvas;
            tiles[id] = std::move(face->freshTiles);
        }
        face->freshTiles = {};
    }
    if (!layer()) {
        redrawDecalTiles(m_level, m_paint.decals, tiles, m_decalMips, edit);
        for (const auto& [id, canvas] : edit.canvases)
            m_faces.at(id)->canvas = canvas;
    }
    return edit;
}

PaintEdit Stroke::finish()
{
    m_path.lift();
    takeEdit();
    PaintEdit edit;
    for (auto& [id, face] : m_faces) {
        if (!face || !face->isEdited)
            continue;
        Canvas& canvas = edit.canvases[id] = face->canvas;
        if (layer())
            canvas.setMask(*layer(), withCompactTiles(canvas.mask(*layer()), face->original.mask(*layer())));
        else
            canvas.dropEmptyDecalImages();
        if (m_erasesDerived)
            canvas.setErasure(*layer(), withCompactTiles(face->erasure, face->firstErasure));
    }
    return edit;
}

} // namespace daub
