#include "core/paint/brush/stroke.h"

#include "core/base/parallel.h"
#include "core/image/color.h"
#include "core/level/lods.h"
#include "core/paint/decal/decal_layer.h"
#include "core/paint/sight/brush_sight.h"

#include <cmath>

namespace daub {

namespace {

/// Sets each of `tiles` in `image` to what `make` gives for it, and says whether any differs from before.
template <class Pixel, class Make>
bool remake(TiledImage<Pixel>& image, const std::vector<TileIndex>& tiles, const Make& make)
{
    std::vector<typename TiledImage<Pixel>::Tile> made(tiles.size());
    parallelFor(tiles.size(), [&](std::size_t i) { made[i] = make(tiles[i]); });
    bool changed = false;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (made[i] != image.copyOfTile(tiles[i])) {
            image.setTile(tiles[i], image.share(made[i]));
            changed = true;
        }
    }
    return changed;
}

/// `pixels` with the linear `color` laid over them as strongly as `weights` say. With no colour, they are erased.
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

/// Compacts the tiles of `mask` that are not shared with `before`.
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
    : m_level(level),
      m_spreader(scope.reachesCopies ? std::make_optional<CopySpreader>(level, paint, scope) : std::nullopt),
      m_paint(m_spreader ? m_spreader->start() : paint), m_medium(medium), m_brush(std::move(brush)),
      m_scope(std::move(scope)), m_progress(std::move(progress)),
      m_erasesDerived(lowersMask() && paint.derives(*layer())),
      m_path(level, m_scope.visibility, withinCut(m_brush, m_scope.visibility.cutHeight),
             [this](const StrokePath::Segment& piece) { sweep(piece); })
{
    for (int lod = 0; lod < level.lodCount(); ++lod)
        m_lodViews.emplace_back(m_scope.visibility).lod = level.lod(lod);
    m_scope.visibility.lod = level.lod(m_scope.visibility.lod.index);
    if (m_brush.tip)
        m_tip = makeTip(*m_brush.tip);
    if (const auto* smoothing = std::get_if<Smoothing>(&medium)) {
        m_blur.emplace(level, m_scope.visibility, m_paint, smoothing->layer, m_brush.radiusMetres / 4);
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

void Stroke::sweep(const StrokePath::Segment& piece)
{
    const SurfacePoint& end = piece.end;
    const Dab dab{piece.brush, piece.from, piece.to, m_tip ? &*m_tip : nullptr, piece.axes};
    for (int lod = 0; lod < m_level.lodCount(); ++lod) {
        // A coarse level of detail may lie further from the visible one than a small brush reaches.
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

    const std::vector<FaceId> ids = facesUnder(sweep, nearby, lod);
    std::vector<std::optional<Face>*> faces(ids.size());
    for (std::size_t index = 0; index < ids.size(); ++index)
        faces[index] = &m_faces.try_emplace(m_faces.end(), ids[index])->second;
    std::vector<std::size_t> added(ids.size());
    parallelForBatches(ids.size(), 64, m_progress, [&](std::size_t index) {
        std::optional<Face>& face = *faces[index];
        if (!face)
            face = prepare(ids[index]);
        if (face)
            sweep.forEachTileOn(*face->canvas.map, [&](TileIndex tile) {
                face->waiting.emplace_back(tile, &sweep);
                ++added[index];
            });
    });
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (added[index] > 0 && std::cmp_equal(added[index], faces[index]->value().waiting.size()))
            m_waitingFaces.push_back(&faces[index]->value());
        m_waitingTiles += added[index];
    }
    constexpr std::size_t mostWaitingTiles = 100'000;
    if (m_waitingTiles + m_sweeps.size() * 100 > mostWaitingTiles)
        catchUp();
}

std::vector<FaceId> Stroke::facesUnder(const Sweep& sweep, const std::vector<TriangleId>& nearby, int lod) const
{
    const auto takesSweep = [&](SurfaceId surface) {
        const std::optional<Lod>& own = m_level.surface(surface).lod;
        return m_scope.takesPaint(surface) && (!m_object || m_object->contains(surface)) &&
               (own ? own->index : m_scope.visibility.lod.index) == lod;
    };
    std::vector<FaceId> faces;
    for (const TriangleId triangle : nearby) {
        const std::optional<FaceId> face = m_level.faceOf(triangle);
        if (face && (faces.empty() || face != faces.back()) && takesSweep(face->surface) &&
            !m_fullFaces.contains(*face) &&
            (m_brush.wrapsAround || sweep.sight.faces(m_level.corners(triangle), m_level.material(triangle.surface))))
            faces.push_back(*face);
    }
    std::ranges::sort(faces);
    faces.erase(std::ranges::unique(faces).begin(), faces.end());
    return faces;
}

std::optional<Stroke::Face> Stroke::prepare(FaceId id) const
{
    if (m_brush.flow.erase && !m_erasesDerived && !m_paint.canvases.contains(id))
        return {};
    std::optional<Canvas> canvas = m_paint.canvasFor(m_level, id);
    if (!canvas && !m_brush.flow.erase)
        checkSizeOfFace(m_level, id, m_paint.settings.texelsPerMetre);
    if (!canvas)
        return {};
    Face face{std::move(*canvas)};
    face.firstPixels = face.canvas.decalPixels;
    if (layer())
        face.firstMask = face.canvas.mask(*layer());
    if (std::holds_alternative<LayerId>(m_medium))
        face.weights = face.firstMask;
    if (m_erasesDerived)
        face.erasure = face.firstErasure = face.canvas.erasure(*layer());
    return face;
}

struct Stroke::TileJob {
    Face* face;
    std::span<const std::pair<TileIndex, const Sweep*>> waiting; ///< The queued sweeps of one tile.
    std::optional<Mask::Stored> weights;
    std::optional<Mask::Stored> erased;
};

void Stroke::catchUp()
{
    std::vector<TileJob> jobs;
    jobs.reserve(m_waitingTiles);
    for (Face* face : m_waitingFaces) {
        // Group the entries by tile, keeping the order of the sweeps. A single sweep lists each tile only once.
        if (m_sweeps.size() > 1)
            std::ranges::stable_sort(face->waiting, {}, [](const auto& entry) { return entry.first; });
        for (auto first = face->waiting.begin(), end = first; first != face->waiting.end(); first = end) {
            end = std::find_if(first, face->waiting.end(),
                               [&](const auto& entry) { return entry.first != first->first; });
            jobs.push_back({face, {first, end}});
        }
    }
    const std::size_t batch = std::clamp<std::size_t>(jobs.size() / 256, 4, 64);
    parallelForBatches(jobs.size(), batch, m_progress, [&](std::size_t index) { workOut(jobs[index]); });
    for (TileJob& job : jobs)
        take(job);
    for (Face* face : std::exchange(m_waitingFaces, {}))
        face->waiting.clear();
    m_sweeps.clear();
    m_waitingTiles = 0;
}

void Stroke::workOut(TileJob& job) const
{
    static const Mask zeros;
    const Face& face = *job.face;
    const TileIndex tile = job.waiting.front().first;
    Sweeps sweeps;
    for (const auto& [index, sweep] : job.waiting)
        sweeps.push_back(sweep);
    if (m_erasesDerived)
        job.erased = sweptTile({*face.canvas.map, face.firstErasure, face.erasure}, tile, sweeps);
    const Mask& first = std::holds_alternative<LayerId>(m_medium) ? face.firstMask : zeros;
    job.weights = sweptTile({*face.canvas.map, first, face.weights, lowersMask()}, tile, std::move(sweeps));
}

void Stroke::take(TileJob& job)
{
    Face& face = *job.face;
    const TileIndex tile = job.waiting.front().first;
    if (job.weights && layer() && !face.canvas.hasRoomFor(*layer())) {
        m_fullFaces.insert(face.canvas.map->face());
        job.weights.reset();
    }
    if (!job.weights && !job.erased)
        return;
    if (face.freshTiles.empty()) {
        m_freshFaces.push_back(&face);
        face.freshTiles.reserve(face.waiting.size());
    }
    face.freshTiles.push_back(tile);
    if (job.weights)
        face.weights.setTile(tile, std::move(*job.weights));
    if (job.erased)
        face.erasure.setTile(tile, std::move(*job.erased));
}

bool Stroke::applyWeights(Face& face) const
{
    if (const auto* pigment = std::get_if<Pigment>(&m_medium)) {
        std::optional<glm::vec4> color;
        if (!m_brush.flow.erase)
            color = linearFromSrgb(glm::vec4(pigment->color));
        return remake(face.canvas.decalPixels, face.freshTiles, [&](TileIndex index) {
            return tinted(face.firstPixels.copyOfTile(index), face.weights.copyOfTile(index), color);
        });
    }

    Mask mask = m_blur ? face.canvas.mask(*layer()) : face.weights;
    if (m_blur) {
        const FaceMap& map = *face.canvas.map;
        const auto smoothed = [&](TileIndex index) {
            const std::vector<std::uint32_t> nearby =
                map.triangles().overlapping(index.texels().box().grown(paintMargin));
            const MappedTriangle triangle =
                map.mapped(m_level, nearby.empty() ? m_level.largestTriangle(map.face()) : nearby.front());
            return mixed(face.firstMask.copyOfTile(index), m_blur->tile(map, index, triangle),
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

std::vector<const Stroke::Face*> Stroke::updateCanvases()
{
    catchUp();
    std::vector<const Face*> changed;
    PaintEdit decals;
    TileSets decalTiles;
    for (Face* face : std::exchange(m_freshFaces, {})) {
        std::vector<TileIndex>& tiles = face->freshTiles;
        std::ranges::sort(tiles);
        tiles.erase(std::ranges::unique(tiles).begin(), tiles.end());
        if (applyWeights(*face)) {
            face->isEdited = true;
            changed.push_back(face);
            if (!layer()) {
                decals.canvases[face->canvas.map->face()] = face->canvas;
                decalTiles[face->canvas.map->face()] = {tiles.begin(), tiles.end()};
            }
        }
        tiles.clear();
    }
    if (!layer())
        redrawDecalTiles(m_level, m_paint.decals, decalTiles, m_decalMips, decals);
    for (auto& [id, canvas] : decals.canvases)
        m_faces.at(id).value().canvas = std::move(canvas);
    return changed;
}

PaintEdit Stroke::takeEdit()
{
    PaintEdit edit;
    for (const Face* face : updateCanvases())
        edit.canvases.emplace(face->canvas.map->face(), face->canvas);
    return withCopies(std::move(edit));
}

PaintEdit Stroke::finish()
{
    m_path.lift();
    updateCanvases();
    PaintEdit edit;
    for (; !m_faces.empty(); m_faces.erase(m_faces.begin())) {
        auto& [id, face] = *m_faces.begin();
        if (!face || !face->isEdited)
            continue;
        Canvas& canvas = edit.canvases.emplace_hint(edit.canvases.end(), id, std::move(face->canvas))->second;
        if (layer())
            canvas.setMask(*layer(), withCompactTiles(canvas.mask(*layer()), face->firstMask));
        else
            canvas.dropEmptyDecalImages();
        if (m_erasesDerived)
            canvas.setErasure(*layer(), withCompactTiles(face->erasure, face->firstErasure));
    }
    return withCopies(std::move(edit));
}

} // namespace daub
