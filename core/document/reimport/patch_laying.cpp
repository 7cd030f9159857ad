#include "core/document/reimport/patch_laying.h"

#include "core/base/parallel.h"
#include "core/paint/transfer/merging.h"

namespace daub {

namespace {

std::map<FaceId, Cover> coversOn(const Level& level, const LoosePaint& loose, const std::set<SurfaceId>& surfaces,
                                 const Box3& around, const Progress& progress)
{
    std::vector<FaceId> faces;
    for (const SurfaceId id : surfaces)
        if (level.bounds(id).overlaps(around))
            std::ranges::copy(level.faces(id), std::back_inserter(faces));
    std::vector<Cover> found(faces.size());
    parallelFor(faces.size(), progress, [&](std::size_t index) {
        const std::span triangles = level.triangles(faces[index]);
        found[index] = loose.coverOf(faces[index], {triangles.begin(), triangles.end()}, progress);
    });
    std::map<FaceId, Cover> covers;
    for (std::size_t index = 0; index < faces.size(); ++index)
        if (!found[index].pieces.empty())
            covers[faces[index]] = std::move(found[index]);
    return covers;
}

/// What the patches put on a face. Paint that covers most of the face runs on to its edges.
HandPaint paintUnder(const Level& level, const FaceMap& map, Cover cover, const std::vector<Patch>& patches,
                     const Progress& progress)
{
    std::map<SourceId, HandPaint> sources;
    std::map<SourceId, double> areas;
    double bareArea = 0;
    for (const Triangle3& triangle : level.cornersOf(map.face()))
        bareArea += areaOf(triangle);
    for (const CoverPiece& piece : cover.pieces) {
        sources.try_emplace(piece.source, patches[piece.source.value]);
        areas[piece.source] += areaOf(piece.world);
        bareArea -= areaOf(piece.world);
    }
    const auto [lead, leadArea] = *std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; });
    const bool isMostlyBare = bareArea > leadArea;
    if (isMostlyBare)
        cover.gapMetres = 0;
    const HandPaint start = (isMostlyBare ? HandPaint() : sources.at(lead)).backgrounds(map.frame().size);
    return assembled(level, map, start, std::move(cover), sources, {}, progress);
}

} // namespace

void addLooseTriangles(const Patch& patch, SourceId source, std::vector<LooseTriangle>& loose)
{
    loose.reserve(loose.size() + patch.triangles.size());
    for (std::uint32_t number = 0; const Triangle3& corners : patch.triangles)
        loose.push_back({corners, unitOr(areaVector(corners), {}), patch.texelsOf(corners), source, number++});
}

std::optional<Patch> partOfPatch(const Patch& patch, const TriangleList& numbers)
{
    Patch part{static_cast<const HandPaint&>(patch), patch.object, std::vector<Triangle3>(numbers.size()),
               patch.texelFromWorld};
    std::ranges::transform(numbers, part.triangles.begin(),
                           [&](std::uint32_t number) { return patch.triangles[number]; });
    return part.trim() ? std::optional(std::move(part)) : std::nullopt;
}

LaidPatches layPatches(const Level& level, const Paint& paint, const std::vector<Patch>& patches,
                       const std::set<SurfaceId>& surfaces, double reachMetres, const Progress& progress)
{
    std::vector<LooseTriangle> triangles;
    Box3 bounds;
    for (SourceId id; id.value < patches.size(); ++id.value) {
        addLooseTriangles(patches[id.value], id, triangles);
        bounds.add(patches[id.value].bounds());
    }
    const auto kinship = [&](SourceId, SurfaceId id) { return surfaces.contains(id) ? Kinship::Own : Kinship::None; };
    const LoosePaint loose(level, triangles, kinship, reachMetres);
    const std::map<FaceId, Cover> covers =
        coversOn(level, loose, surfaces, bounds.grown(reachMetres), progress.part(0, 0.5));
    std::map<SourceId, Landing> landings = loose.landings(covers, [](SourceId id) { return id.value; });

    LaidPatches laid;
    std::set<SourceId> refused;
    for (std::size_t done = 0; const auto& [face, cover] : covers) {
        progress.part(0.5, 1).report(done++, covers.size());
        const std::optional<Canvas> canvas = paint.canvasFor(level, face);
        const HandPaint over =
            canvas ? HandPaint::of(paintUnder(level, *canvas->map, cover, patches, progress).on(canvas->map))
                   : HandPaint();
        const HandPaint both = canvas ? withChange(HandPaint::of(*canvas), {}, over) : HandPaint();
        if (canvas &&
            std::ranges::all_of(over.masks, [&](const auto& entry) { return both.masks.contains(entry.first); }))
            laid.edit.canvases[face] = both.on(canvas->map);
        else
            std::ranges::transform(cover.pieces, std::inserter(refused, refused.end()), &CoverPiece::source);
    }
    for (SourceId id; id.value < patches.size(); ++id.value)
        if (refused.contains(id))
            laid.leftOvers.push_back(patches[id.value]);
        else if (std::optional<Patch> rest = partOfPatch(patches[id.value], landings[id].lost))
            laid.leftOvers.push_back(std::move(*rest));
    return laid;
}

} // namespace daub
