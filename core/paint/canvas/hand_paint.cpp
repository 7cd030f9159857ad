#include "core/paint/canvas/hand_paint.h"

namespace daub {

HandPaint HandPaint::of(const Canvas& canvas)
{
    return {canvas.map ? canvas.map->frame().size : glm::ivec2(0), canvas.masks, canvas.erasures, canvas.decalPixels,
            canvas.reliefPixels};
}

Canvas HandPaint::on(FaceMapPtr map) const
{
    Canvas canvas{.map = std::move(map), .decalPixels = decalPixels, .reliefPixels = reliefPixels};
    for (const auto& [layer, mask] : masks)
        canvas.setMask(layer, mask);
    for (const auto& [layer, erasure] : erasures)
        canvas.setErasure(layer, erasure);
    canvas.wipeDecals();
    canvas.dropEmptyDecalImages();
    return canvas;
}

bool HandPaint::isSharedWith(const HandPaint& other) const
{
    bool isShared = size == other.size;
    HandPaint(*this).forEachImage(
        [&](const auto& own, const auto& theirs) { isShared = isShared && own.isSharedWith(theirs); }, other);
    return isShared;
}

std::set<TileIndex> HandPaint::storedTiles() const
{
    std::set<TileIndex> tiles;
    HandPaint(*this).forEachImage(
        [&](const auto& image) { image.forEachTile([&](TileIndex index, const auto&) { tiles.insert(index); }); });
    return tiles;
}

HandPaint HandPaint::backgrounds(glm::ivec2 newSize) const
{
    HandPaint plain{newSize};
    plain.forEachImage([]<class Image>(Image& own, const Image& full) { own = Image(full.background()); }, *this);
    return plain;
}

const Mask& HandPaint::maskOrBlank(const std::map<LayerId, Mask>& list, LayerId layer)
{
    static const Mask blank;
    const auto found = list.find(layer);
    return found == list.end() ? blank : found->second;
}

void HandPaint::addLayersOf(const std::map<LayerId, Mask>& from, std::map<LayerId, Mask>& to)
{
    for (const auto& [layer, mask] : from)
        to.try_emplace(layer);
}

} // namespace daub
