#include "core/paint/fill.h"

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

} // namespace daub
