#include "core/paint/stroke.h"

#include "core/base/parallel.h"
#include "core/image/color.h"
#include "core/level/lods.h"
#include "core/paint/brush_sight.h"
#include "core/paint/decal_layer.h"

#include <cmath>

namespace daub {

namespace {

/// The tiles of a canvas that the brush may reach on its way from `from` to `to`.
std::vector<TileIndex> tilesInReach(const FaceMap& map, glm::dvec3 from, glm::dvec3 to, double radiusMetres)
{
    const glm::dvec2 density = map.texelsPerMetre();
    const double reach = radiusMetres * std::max(density.x, density.y) + 1;
    const glm::dvec3 start(map.texelAt(from), 0);
    const glm::dvec3 end(map.texelAt(to), 0);
    Box2 area;
    area.add(start);
    area.add(end);

    std::vector<TileIndex> tiles;
    forEachTileInReach(map.texels().touchedBy(area.grown(reach)), [&](TileIndex index) {
        const glm::dvec3 centre(index.texels().box().centre(), 0);
        if (glm::distance(centre, closestPointOnSegment(centre, start, end)) < reach + tileSide * 0.71 &&
            index.texels().box().distanceTo(area.centre()) < reach + glm::distance(start, end) / 2)
            tiles.push_back(index);
    });
    return tiles;
}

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

Mask::Tile mixed(Mask::Tile from, const Mask::Tile& to, const Mask::Tile& shares)
{
    for (int i = 0; i < tileTexels; ++i)
        from[i] = std::uint8_t((from[i] * (255 - shares[i]) + to[i] * shares[i] + 127) / 255);
    return from;
}

} // namespace

Stroke::Stroke(const Level& level, const Paint& paint, const Medium& medium, Brush brush, Scope scope)
    : m_level(level), m_paint(paint), m_medium(medium), m_brush(std::move(brush)), m_scope(std::move(scope))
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
    if (const std::optional<double> cut = m_scope.visibility.cutHeight) {
        const Limit heights = m_brush.heightMetres.isOn ? m_brush.heightMetres : Limit{true, -1e30, 1e30};
        m_brush.heightMetres = {true, heights.min, std::min(heights.max, *cut)};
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
    sweep(point.position, point.position, point, pressure);
    m_position = point.position;
    m_pressure = pressure;
    m_metresToNextDab = m_brush.pressed(pressure).spacingMetres();
}

void Stroke::lineTo(const SurfacePoint& point, double pressure)
{
    if (!m_position) {
        dabAt(point, pressure);
        return;
    }
    const glm::dvec3 start = *std::exchange(m_position, point.position);
    const double startPressure = std::exchange(m_pressure, pressure);
    const double length = glm::distance(start, point.position);
    const double stepMetres = std::max(m_brush.radiusMetres / 2, 0.01);
    const auto at = [&](double share) { return glm::mix(start, point.position, share); };
    const auto sweepTo = [&](double from, double to) {
        // Searching from just above the line keeps to the side of the surface that the stroke is on.
        const std::optional<SurfacePoint> below =
            to == 1 ? point
                    : m_level.rays().nearest(at(to) + point.normal * 0.002, m_brush.radiusMetres + stepMetres,
                                             m_scope.visibility);
        if (below)
            sweep(at(from), at(to), *below, glm::mix(startPressure, pressure, to));
    };

    if (m_tip) {
        for (; m_metresToNextDab <= length; m_metresToNextDab += m_brush.pressed(pressure).spacingMetres())
            sweepTo(m_metresToNextDab / length, m_metresToNextDab / length);
        m_metresToNextDab -= length;
        return;
    }
    // What the brush sees changes as it moves, so a long line goes in steps, each with its own point of view.
    const auto steps =
        std::int64_t(std::ceil(std::max({length / stepMetres, std::abs(pressure - startPressure) * 32, 1.0})));
    for (std::int64_t step = 0; step < steps; ++step)
        sweepTo(double(step) / double(steps), double(step + 1) / double(steps));
}

void Stroke::sweep(glm::dvec3 from, glm::dvec3 to, const SurfacePoint& end, double pressure)
{
    constexpr double goldenAngle = 2.399963;
    const Dab dab{m_brush.pressed(pressure), from, to, m_tip ? &*m_tip : nullptr,
                  turned(uprightAxes(end.normal), m_brush.turnsTip ? goldenAngle * m_dabs++ : 0)};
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
    const BrushSight sight(m_level, m_lodViews[lod], end, radius, nearby);

    std::set<FaceId> faces;
    for (const TriangleId triangle : nearby) {
        const std::optional<Lod>& own = m_level.surface(triangle.surface).lod;
        const std::optional<FaceId> face = m_level.faceOf(triangle);
        if (face && m_scope.takesPaint(face->surface) && (own ? own->index : m_scope.visibility.lod.index) == lod)
            faces.insert(*face);
    }

    struct Job {
        Face* face;
        TileIndex tile;
        std::vector<Span>* unknownSpans;
        std::optional<Mask::TilePtr> result;
    };
    std::vector<Job> jobs;
    for (const FaceId id : faces) {
        Face* face = prepare(id);
        if (!face)
            continue;
        for (const TileIndex tile : tilesInReach(*face->canvas.map, dab.from, dab.to, radius)) {
            const auto [spans, isNew] = face->spans.try_emplace(tile);
            jobs.push_back({face, tile, isNew ? &spans->second : nullptr});
        }
    }

    parallelFor(jobs.size(), [&](std::size_t index) {
        Job& job = jobs[index];
        const FaceMap& map = *job.face->canvas.map;
        if (job.unknownSpans)
            *job.unknownSpans = map.triangles().rasterise(job.tile.texels().clippedTo(map.texels()), paintMargin);
        job.result = paintTile(*job.face, job.tile, dab, sight);
    });

    for (Job& job : jobs) {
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
    if (isNew && (!m_brush.flow.erase || m_paint.canvases.contains(id))) {
        if (const std::optional<Canvas> canvas = m_paint.canvasFor(m_level, id)) {
            const Mask weights = std::holds_alternative<LayerId>(m_medium) ? canvas->mask(*layer()) : Mask();
            entry->second = Face{*canvas, *canvas, weights, weights};
        }
    }
    return entry->second && !m_fullFaces.contains(id) ? &*entry->second : nullptr;
}

std::optional<Mask::TilePtr> Stroke::paintTile(const Face& face, TileIndex index, const Dab& dab,
                                               const BrushSight& sight) const
{
    const FaceMap& map = *face.canvas.map;
    const std::vector<Span>& spans = face.spans.at(index);
    const Surface& surface = m_level.surface(map.face().surface);
    const Material& material = m_level.material(map.face().surface);
    const double texelMetres = 1 / map.texelsPerMetre().x;
    const Flow flow{dab.brush.flow.opacity, dab.brush.flow.erase && std::holds_alternative<LayerId>(m_medium)};

    const Mask::Tile before = face.firstWeights.copyOfTile(index);
    Mask::Tile now = face.weights.copyOfTile(index);
    TileSight tileSight(sight, map, index, spans);
    struct Target {
        DabOnTriangle dab;
        bool isFacing;
        bool needsRays;
    };
    TriangleMemo<Target> targets;
    bool changed = false;
    for (const Span& whole : spans) {
        const Target& target = targets.get(whole.triangle, [&] {
            const MappedTriangle triangle = map.mapped(m_level, whole.triangle);
            return Target{{dab, surface, triangle, texelMetres},
                          m_brush.wrapsAround || sight.faces(triangle.world, material),
                          !m_brush.wrapsAround && sight.needsRays(triangle)};
        });
        const Span span = target.isFacing ? target.dab.reach(whole) : Span();
        const int count = span.end - span.begin;
        if (count <= 0)
            continue;
        std::array<float, tileSide> coverage;
        target.dab.cover(span, std::span(coverage).first(count));

        // More coverage only ever moves a weight further from where it began, so the furthest is the one to keep.
        const std::uint8_t* first = &before[index.offsetOf(span.begin, span.y)];
        const std::span current(&now[index.offsetOf(span.begin, span.y)], count);
        std::array<std::uint8_t, tileSide> wanted;
        for (int i = 0; i < count; ++i) {
            const std::uint8_t weight = flow.applied(first[i], coverage[i]);
            wanted[i] = flow.erase ? std::min(weight, current[i]) : std::max(weight, current[i]);
        }
        if (target.needsRays)
            tileSight.keepUnseen(target.dab.triangle(), span, current.data(), wanted.data());
        changed = changed || !std::equal(current.begin(), current.end(), wanted.begin());
        std::copy_n(wanted.begin(), count, current.begin());
    }
    return changed ? std::optional(face.weights.share(now)) : std::nullopt;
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
            const MappedTriangle triangle = map.mapped(m_level, face.spans.at(index).front().triangle);
            return mixed(original.copyOfTile(index), m_blur->tile(map, index, triangle),
                         face.weights.copyOfTile(index));
        };
        if (!remake(mask, face.freshTiles, smoothed))
            return false;
    }
    face.canvas.masks[*layer()] = std::move(mask);
    return true;
}

PaintEdit Stroke::takeEdit()
{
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
    takeEdit();
    PaintEdit edit;
    for (auto& [id, face] : m_faces) {
        if (!face || !face->isEdited)
            continue;
        Canvas& canvas = edit.canvases[id] = face->canvas;
        if (layer())
            canvas.setMask(*layer(), canvas.mask(*layer()));
        else
            canvas.dropEmptyDecalImages();
    }
    return edit;
}

} // namespace daub
