#include "core/paint/stroke.h"

#include "core/base/parallel.h"
#include "core/paint/brush_sight.h"

#include <cmath>

namespace daub {

namespace {

/// The brush's coverage around a segment that starts at the origin. Its rim is antialiased over one texel.
class Capsule {
public:
    Capsule(glm::vec3 along, const Brush& brush, double texelMetres)
        : m_along(along), m_projection(along / std::max(glm::dot(along, along), 1e-20F)),
          m_outer(float(brush.radiusMetres + texelMetres / 2)),
          m_steepness(float(1 / (brush.radiusMetres * (1 - brush.hardness) + texelMetres)))
    {
    }

    float coverage(glm::vec3 point) const
    {
        const float distance = glm::length(point - m_along * toUnit(glm::dot(point, m_projection)));
        const float t = toUnit((m_outer - distance) * m_steepness);
        return t * t * (3 - 2 * t);
    }

private:
    static float toUnit(float value) { return std::min(std::max(0.0F, value), 1.0F); }

    glm::vec3 m_along{};
    glm::vec3 m_projection{};
    float m_outer;
    float m_steepness;
};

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
    forEachTileIn(map.texels().touchedBy(area.grown(reach)), [&](TileIndex index) {
        const glm::dvec3 centre(index.texels().box().centre(), 0);
        if (glm::distance(centre, closestPointOnSegment(centre, start, end)) < reach + tileSide * 0.71)
            tiles.push_back(index);
    });
    return tiles;
}

} // namespace

Stroke::Stroke(const Level& level, const Paint& paint, LayerId layer, const Brush& brush)
    : m_level(level), m_paint(paint), m_layer(layer), m_brush(brush)
{
}

void Stroke::dabAt(const SurfacePoint& point)
{
    sweep({point.position, point.position}, point);
    m_position = point.position;
}

void Stroke::lineTo(const SurfacePoint& point)
{
    // What the brush sees changes as it moves, so a long line goes in steps, each with its own point of view.
    const glm::dvec3 start = m_position.value_or(point.position);
    const double stepMetres = std::max(m_brush.radiusMetres / 2, 0.01);
    const auto steps = std::int64_t(std::ceil(glm::distance(start, point.position) / stepMetres));
    for (std::int64_t step = 1; step < steps; ++step) {
        const Segment segment{glm::mix(start, point.position, double(step - 1) / double(steps)),
                              glm::mix(start, point.position, double(step) / double(steps))};
        // Searching from just above the line keeps to the side of the surface that the stroke is on.
        if (const auto below =
                m_level.rays().nearest(segment.to + point.normal * 0.002, m_brush.radiusMetres + stepMetres))
            sweep(segment, *below);
    }
    sweep({steps > 1 ? glm::mix(start, point.position, double(steps - 1) / double(steps)) : start, point.position},
          point);
    m_position = point.position;
}

void Stroke::sweep(const Segment& segment, const SurfacePoint& end)
{
    const glm::dvec3 centre = (segment.from + segment.to) / 2.0;
    const double reach =
        m_brush.radiusMetres + glm::distance(segment.from, centre) + glm::distance(segment.to, end.position);
    const std::vector<TriangleId> nearby = m_level.rays().trianglesNear(centre, reach);
    const BrushSight sight(m_level, end, m_brush.radiusMetres, nearby);

    std::set<FaceId> faces;
    for (const TriangleId triangle : nearby)
        if (const std::optional<FaceId> face = m_level.faceOf(triangle))
            faces.insert(*face);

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
        for (const TileIndex tile : tilesInReach(*face->canvas.map, segment.from, segment.to, m_brush.radiusMetres)) {
            const auto [spans, isNew] = face->spans.try_emplace(tile);
            jobs.push_back({face, tile, isNew ? &spans->second : nullptr});
        }
    }

    parallelFor(jobs.size(), [&](std::size_t index) {
        Job& job = jobs[index];
        const FaceMap& map = *job.face->canvas.map;
        if (job.unknownSpans)
            *job.unknownSpans = map.triangles().rasterise(job.tile.texels().clippedTo(map.texels()), paintMargin);
        job.result = paintTile(*job.face, job.tile, segment, sight);
    });

    for (Job& job : jobs) {
        if (!job.result)
            continue;
        if (!job.face->canvas.hasRoomFor(m_layer)) {
            m_fullFaces.insert(job.face->canvas.map->face());
            continue;
        }
        job.face->now.setTile(job.tile, std::move(*job.result));
        job.face->changed = true;
        job.face->reported = false;
    }
}

Stroke::Face* Stroke::prepare(FaceId id)
{
    const auto [entry, isNew] = m_faces.try_emplace(id);
    if (isNew && (!m_brush.flow.erase || m_paint.canvases.contains(id))) {
        if (const std::optional<Canvas> canvas = m_paint.canvasFor(m_level, id))
            entry->second = Face{*canvas, canvas->mask(m_layer), canvas->mask(m_layer)};
    }
    return entry->second && !m_fullFaces.contains(id) ? &*entry->second : nullptr;
}

std::optional<Mask::TilePtr> Stroke::paintTile(const Face& face, TileIndex index, const Segment& segment,
                                               const BrushSight& sight) const
{
    const FaceMap& map = *face.canvas.map;
    const std::vector<Span>& spans = face.spans.at(index);
    const Material& material = m_level.material(map.face().surface);
    const Capsule capsule(segment.to - segment.from, m_brush, 1 / map.texelsPerMetre().x);
    const Flow flow = m_brush.flow;
    const bool castsRays = !m_brush.wrapsAround && sight.needsRays();
    const Mask::Tile before = face.before.copyOfTile(index);
    Mask::Tile now = face.now.copyOfTile(index);
    TileSight tileSight(sight, map, index, spans);

    bool changed = false;
    std::optional<std::uint32_t> current;
    MappedTriangle triangle;
    for (const Span& span : spans) {
        if (std::exchange(current, span.triangle) != span.triangle)
            triangle = map.mapped(m_level, span.triangle);
        if (!m_brush.wrapsAround && !sight.faces(triangle, material))
            continue;

        const glm::vec3 first = triangle.worldAt(PixelGrid().centreOf(span.begin, span.y)) - segment.from;
        const glm::vec3 step = interpolate(triangle.world, triangle.weightsFromTexel[0]);
        const int offset = index.offsetOf(span.begin, span.y);
        const int count = span.end - span.begin;
        // More coverage only ever moves a weight further from where it began, so the furthest is the one to keep.
        std::array<std::uint8_t, tileSide> wanted;
        for (int i = 0; i < count; ++i) {
            const std::uint8_t weight = flow.applied(before[offset + i], capsule.coverage(first + step * float(i)));
            wanted[i] = flow.erase ? std::min(weight, now[offset + i]) : std::max(weight, now[offset + i]);
        }
        for (int i = 0; castsRays && i < count; ++i)
            if (wanted[i] != now[offset + i] && !tileSight.sees(triangle, span.begin + i, span.y))
                wanted[i] = now[offset + i];
        changed = changed || !std::equal(wanted.begin(), wanted.begin() + count, now.begin() + offset);
        std::copy_n(wanted.begin(), count, now.begin() + offset);
    }
    return changed ? std::optional(face.now.share(now)) : std::nullopt;
}

PaintEdit Stroke::takeEdit()
{
    PaintEdit edit;
    for (auto& [id, face] : m_faces) {
        if (!face || std::exchange(face->reported, true))
            continue;
        face->canvas.masks[m_layer] = face->now;
        edit.canvases[id] = face->canvas;
    }
    return edit;
}

PaintEdit Stroke::finish()
{
    PaintEdit edit;
    for (auto& [id, face] : m_faces) {
        if (!face || !face->changed)
            continue;
        face->canvas.setMask(m_layer, face->now);
        edit.canvases[id] = face->canvas;
    }
    return edit;
}

} // namespace daub
