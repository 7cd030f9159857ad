#include "core/paint/transfer/copy_spreader.h"

#include "core/paint/decal/decal_layer.h"
#include "core/paint/transfer/merging.h"
#include "core/paint/transfer/resampling.h"

namespace daub {

namespace {

bool areSameFace(const Level& level, FaceId first, FaceId second)
{
    const std::span own = level.triangles(first);
    const std::span theirs = level.triangles(second);
    return own.size() == theirs.size() && (own.data() == theirs.data() || std::ranges::equal(own, theirs));
}

/// Whether the canvas has only fills, which look the same on any texels.
bool isPlain(const Canvas& canvas)
{
    const auto hasTiles = [](const auto& entry) { return entry.second.hasTiles(); };
    return canvas.decalLayer.isBlank() && std::ranges::none_of(canvas.masks, hasTiles) &&
           std::ranges::none_of(canvas.erasures, hasTiles);
}

} // namespace

HandPaint seenOnCopy(const Level& level, const Canvas& canvas, const FaceMap& map)
{
    HandPaint images = HandPaint::of(canvas);
    if (areSameFace(level, canvas.map->face(), map.face())) {
        if (canvas.map->frame().hasTexelsOf(map.frame()))
            return images;
        if (isPlain(canvas))
            return images.backgrounds(map.frame().size);
    }
    constexpr SourceId painted{0};
    constexpr SourceId bare{1};
    const Surface& surface = level.surface(map.face().surface);
    Cover cover;
    for (const std::uint32_t triangle : level.triangles(map.face())) {
        const bool isPainted = level.faceOf({canvas.map->face().surface, triangle}) == canvas.map->face();
        CoverPiece& piece =
            cover.pieces.emplace_back(triangle, surface.worldTriangle(triangle), isPainted ? painted : bare);
        std::ranges::transform(surface.vertices(triangle), piece.sourceTexels.begin(), [&](std::uint32_t vertex) {
            return canvas.map->frame().texelFromObject * glm::dvec4(surface.mesh->positions[vertex], 1);
        });
    }
    return assembled(level, map, images.backgrounds(map.frame().size), std::move(cover),
                     {{painted, images}, {bare, HandPaint{images.size}}});
}

FaceMapPtr mapOnCopy(const Level& level, const Paint& paint, const Canvas& canvas, FaceId face)
{
    const FaceId from = canvas.map->face();
    const bool takesItsTexels = areSameFace(level, from, face) &&
                                level.surface(from.surface).mirrored == level.surface(face.surface).mirrored &&
                                (!paint.canvases.contains(face) || isPlain(paint.canvases.at(face)));
    if (takesItsTexels) {
        const CanvasFrame& frame = canvas.map->frame();
        FaceMapPtr map =
            from == face ? canvas.map
                         : std::make_shared<const FaceMap>(level, face, CanvasFrame{frame.texelFromObject, frame.size});
        // A copy of a very different size needs texels of its own, to keep the density.
        const glm::dvec2 ratio = map->texelsPerMetre() / canvas.map->texelsPerMetre();
        if (std::min(ratio.x, ratio.y) > 0.7 && std::max(ratio.x, ratio.y) < 1 / 0.7)
            return map;
    }
    return paint.canvasFor(level, face).value_or(Canvas()).map;
}

std::set<FaceId> facesOnCopy(const Level& level, FaceId face, SurfaceId copy)
{
    if (const FaceId same{copy, face.firstTriangle}; areSameFace(level, face, same))
        return {same};
    std::set<FaceId> faces;
    for (const std::uint32_t triangle : level.triangles(face))
        if (const std::optional<FaceId> found = level.faceOf({copy, triangle}))
            faces.insert(*found);
    return faces;
}

CopySpreader::CopySpreader(const Level& level, Paint start, Scope scope)
    : m_level(level), m_start(std::move(start)), m_scope(std::move(scope))
{
}

PaintEdit CopySpreader::spread(PaintEdit edit)
{
    std::map<std::vector<SurfaceId>, std::set<FaceId>> families;
    for (const auto& [face, canvas] : edit.canvases) {
        m_marked[face] = canvas;
        const std::vector<SurfaceId> fellows = fellowsOf(m_level, m_start, m_scope, face.surface);
        std::set<FaceId>& faces = families[fellows];
        for (const SurfaceId fellow : fellows.size() > 1 ? std::span(fellows) : std::span<const SurfaceId>())
            faces.merge(facesOnCopy(m_level, face, fellow));
    }
    for (const auto& [fellows, faces] : families) {
        spreadTo(faces, fellows, edit);
        noteShared(m_start, fellows, edit);
    }
    if (edit.copyRoles)
        m_start.copyRoles = *edit.copyRoles;
    return edit;
}

std::vector<const Canvas*> CopySpreader::marksFor(FaceId face, const std::vector<SurfaceId>& fellows) const
{
    std::vector<const Canvas*> marks;
    for (const auto& [marked, canvas] : m_marked)
        if (std::ranges::binary_search(fellows, marked.surface) &&
            facesOnCopy(m_level, marked, face.surface).contains(face))
            marks.push_back(&canvas);
    return marks;
}

HandPaint CopySpreader::withMarks(HandPaint own, const FaceMap& map, const std::vector<const Canvas*>& marks) const
{
    for (const Canvas* mark : marks) {
        const auto before = m_start.canvases.find(mark->map->face());
        own = withChange(std::move(own),
                         before == m_start.canvases.end() ? HandPaint() : seenOnCopy(m_level, before->second, map),
                         seenOnCopy(m_level, *mark, map));
    }
    return own;
}

void CopySpreader::spreadTo(const std::set<FaceId>& faces, const std::vector<SurfaceId>& fellows, PaintEdit& edit)
{
    /// Copies that start alike end alike, and share the result.
    struct Outcome {
        FaceMapPtr map;
        HandPaint before;
        Canvas after;
    };
    std::multimap<std::uint32_t, Outcome> outcomes;
    TileSets redrawn;
    for (const FaceId face : faces) {
        const std::vector<const Canvas*> marks = marksFor(face, fellows);
        FaceMapPtr& map = m_maps[face];
        if (map = map ? map : mapOnCopy(m_level, m_start, *marks.front(), face); !map)
            continue;
        const Canvas start = m_start.canvases.contains(face) ? m_start.canvases.at(face) : Canvas();
        HandPaint before = HandPaint::of(start);
        before.size = map->frame().size;

        const auto [first, end] = outcomes.equal_range(face.firstTriangle);
        auto outcome = std::find_if(first, end, [&](const auto& entry) {
            return entry.second.map->frame().hasTexelsOf(map->frame()) && entry.second.before.isSharedWith(before) &&
                   areSameFace(m_level, entry.second.map->face(), face);
        });
        if (outcome == end)
            outcome = outcomes.insert({face.firstTriangle, {map, before, withMarks(before, *map, marks).on(map)}});

        Canvas& canvas = edit.canvases[face] = outcome->second.after;
        std::tie(canvas.map, canvas.decalLayer, canvas.reliefLayer) =
            std::tie(map, start.decalLayer, start.reliefLayer);
        const auto redraw = [&](TileIndex index, const auto&) { redrawn[face].insert(index); };
        canvas.decalPixels.forEachTileNotIn(start.decalPixels, redraw);
        start.decalPixels.forEachTileNotIn(canvas.decalPixels, redraw);
    }
    if (!redrawn.empty())
        redrawDecalTiles(m_level, m_start.decals, redrawn, m_mips, edit);
}

} // namespace daub
