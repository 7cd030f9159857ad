#include "core/paint/brush/fill.h"

#include "core/level/lods.h"
#include "core/paint/transfer/copy_spreader.h"

#include <algorithm>

namespace daub {

namespace {

/// The faces of other levels of detail whose middle lies on one of `faces`, which belong to the level `shown`.
std::vector<FaceId> facesAtOtherLods(const Level& level, const std::vector<FaceId>& faces, int shown)
{
    std::set<SurfaceId> surfaces;
    for (const FaceId face : faces)
        if (level.surface(face.surface).lod)
            surfaces.insert(face.surface);
    std::vector<FaceId> found;
    for (const SurfaceId surface : withAllLods(level, surfaces)) {
        if (level.surface(surface).lod->showsAt(shown))
            continue;
        for (const FaceId face : level.faces(surface)) {
            const TriangleId largest{surface, level.largestTriangle(face)};
            const Triangle3 corners = level.corners(largest);
            const SurfacePoint middle{largest, interpolate(corners, glm::dvec3(1.0 / 3)),
                                      unitOr(areaVector(corners), {})};
            const std::optional<FaceId> under = level.faceOf(atLod(level, middle, shown).triangle);
            if (under && std::ranges::binary_search(faces, *under))
                found.push_back(face);
        }
    }
    return found;
}

} // namespace

std::vector<FaceId> facesToFill(const Level& level, const Paint& paint, FaceId clicked, FillExtent extent,
                                const Scope& scope)
{
    const Surface& origin = level.surface(clicked.surface);
    const std::optional<double> cut = scope.visibility.cutHeight;
    const auto isOutOfScope = [&](FaceId face) {
        const auto isAboveCut = [&](std::uint32_t triangle) {
            return boundsOf(level.corners({face.surface, triangle})).min.y > *cut;
        };
        return !scope.takesPaint(face.surface) || (cut && std::ranges::all_of(level.triangles(face), isAboveCut));
    };
    const int shown =
        origin.lod && !origin.lod->showsAt(scope.visibility.lod.index) ? origin.lod->index : scope.visibility.lod.index;
    std::vector<FaceId> faces = extent == FillExtent::Face ? std::vector{clicked} : level.faces();
    std::erase_if(faces, [&](FaceId face) {
        const Surface& surface = level.surface(face.surface);
        const bool isAlike =
            extent == FillExtent::Material ? surface.material == origin.material : surface.node == origin.node;
        return !isAlike || (surface.lod && !surface.lod->showsAt(shown)) || isOutOfScope(face);
    });
    std::ranges::sort(faces);
    std::ranges::remove_copy_if(facesAtOtherLods(level, faces, shown), std::back_inserter(faces), isOutOfScope);
    if (!scope.reachesCopies)
        return faces;

    std::set<FaceId> all(faces.begin(), faces.end());
    std::set<FaceId> repeated;
    for (const FaceId face : faces)
        if (!repeated.contains(face))
            for (const SurfaceId fellow : fellowsOf(level, paint, scope, face.surface))
                repeated.merge(facesOnCopy(level, face, fellow));
    all.merge(repeated);
    return {all.begin(), all.end()};
}

Fill fillFaces(const Level& level, const Paint& paint, const std::vector<FaceId>& faces, LayerId layer,
               const Flow& flow)
{
    Fill fill;
    const bool erasesDerived = flow.erase && paint.derives(layer);
    for (const FaceId face : faces) {
        std::optional<Canvas> canvas = flow.erase && !erasesDerived && !paint.canvases.contains(face)
                                           ? std::nullopt
                                           : paint.canvasFor(level, face);
        if (!canvas && !flow.erase)
            checkSizeOfFace(level, face, paint.settings.texelsPerMetre);
        if (!canvas)
            continue;
        if (!flow.erase && !canvas->hasRoomFor(layer)) {
            ++fill.fullFaces;
            continue;
        }
        const std::optional<Mask> mask = filledMask(canvas->mask(layer), flow);
        const std::optional<Mask> erasure =
            erasesDerived ? filledMask(canvas->erasure(layer), {flow.opacity}) : std::nullopt;
        if (mask)
            canvas->setMask(layer, *mask);
        if (erasure)
            canvas->setErasure(layer, *erasure);
        if (mask || erasure)
            fill.edit.canvases[face] = std::move(*canvas);
    }
    return fill;
}

Fill fillFrom(const Level& level, const Paint& paint, FaceId clicked, FillExtent extent, const Scope& scope,
              LayerId layer, const Flow& flow)
{
    const std::vector<FaceId> faces = facesToFill(level, paint, clicked, extent, scope);
    Fill fill = fillFaces(level, paint, faces, layer, flow);
    std::map<SurfaceId, std::size_t> faceCounts;
    for (const FaceId face : faces)
        ++faceCounts[face.surface];

    WholeFills fills = paint.fills;
    for (const auto& [surface, count] : faceCounts) {
        if (scope.reachesCopies)
            noteShared(paint, {surface}, fill.edit);
        // The height cut may have spared a part of the surface.
        if (extent == FillExtent::Face || count < level.faces(surface).size())
            continue;
        WholeFill& whole = fills[{surface, layer}];
        whole.weight = flow.applied(whole.weight, 1);
        if (!flow.erase)
            (extent == FillExtent::Object ? whole.isOfObject : whole.isOfMaterial) = true;
        if (whole.weight == 0)
            fills.erase({surface, layer});
    }
    if (fills != paint.fills)
        fill.edit.fills = std::move(fills);
    return fill;
}

std::optional<Mask> filledMask(const Mask& before, const Flow& flow)
{
    Mask after(flow.applied(before.background(), 1));
    if (!before.hasTiles() && after.background() == before.background())
        return {};
    before.forEachTile([&](TileIndex index, const Mask::Stored& tile) {
        Mask::Tile weights;
        std::ranges::transform(tile.span(), weights.begin(),
                               [&](std::uint8_t weight) { return flow.applied(weight, 1); });
        after.setTile(index, after.share(weights.data(), tile.level));
    });
    return after;
}

} // namespace daub
