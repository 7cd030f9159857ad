#include "core/paint/fill.h"

#include <algorithm>

namespace daub {

PaintEdit fillCanvas(Canvas canvas, LayerId layer, const Flow& flow)
{
    const Mask before = canvas.mask(layer);
    Mask after(flow.applied(before.background(), 1));
    if (!before.hasTiles() && after.background() == before.background())
        return {};

    before.forEachTile([&](TileIndex index, Mask::Tile tile) {
        for (std::uint8_t& weight : tile)
            weight = flow.applied(weight, 1);
        after.setTile(index, after.share(tile));
    });
    canvas.setMask(layer, std::move(after));
    return {.canvases = {{canvas.map->face(), canvas}}};
}

std::vector<FaceId> facesToFill(const Level& level, FaceId clicked, FillExtent extent, const Scope& scope)
{
    const Surface& origin = level.surface(clicked.surface);
    const auto shows = [&](FaceId face) {
        return !scope.visibility.cutHeight || std::ranges::any_of(level.triangles(face), [&](std::uint32_t triangle) {
            return scope.visibility.shows(face.surface, boundsOf(level.corners({face.surface, triangle})).min.y);
        });
    };
    std::vector<FaceId> faces = extent == FillExtent::Face ? std::vector{clicked} : level.faces();
    std::erase_if(faces, [&](FaceId face) {
        const Surface& surface = level.surface(face.surface);
        const bool isAlike =
            extent == FillExtent::Material ? surface.material == origin.material : surface.node == origin.node;
        return !isAlike || !scope.takesPaint(face.surface) || !shows(face);
    });
    return faces;
}

Fill fillFaces(const Level& level, const Paint& paint, const std::vector<FaceId>& faces, LayerId layer,
               const Flow& flow)
{
    Fill fill;
    for (const FaceId face : faces) {
        if (flow.erase && !paint.canvases.contains(face))
            continue;
        const std::optional<Canvas> canvas = paint.canvasFor(level, face);
        if (canvas && canvas->hasRoomFor(layer))
            fill.edit.fillFrom(fillCanvas(*canvas, layer, flow));
        else if (canvas && !flow.erase)
            ++fill.fullFaces;
    }
    return fill;
}

} // namespace daub
