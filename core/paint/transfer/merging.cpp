#include "core/paint/transfer/merging.h"

#include "core/paint/canvas/mask_nodes.h"

namespace daub {

namespace {

template <class Pixel>
Pixel merged(Pixel own, Pixel before, Pixel after)
{
    if (before == after || own == before)
        return before == after ? own : after;
    if constexpr (std::is_integral_v<Pixel>)
        return after > before ? std::max(own, after) : std::min(own, after);
    else
        return after;
}

template <class Pixel>
void merge(TiledImage<Pixel>& own, const TiledImage<Pixel>& before, const TiledImage<Pixel>& after)
{
    if (own.isSharedWith(before)) {
        own = after;
        return;
    }
    std::set<TileIndex> tiles;
    const auto note = [&](TileIndex index, const auto&) { tiles.insert(index); };
    const bool isFill = before.background() != after.background();
    before.forEachTileNotIn(isFill ? TiledImage<Pixel>() : after, note);
    after.forEachTileNotIn(isFill ? TiledImage<Pixel>() : before, note);
    if (isFill)
        own.forEachTile(note);

    TiledImage<Pixel> result =
        isFill ? TiledImage<Pixel>(merged(own.background(), before.background(), after.background())) : own;
    const bool haveOneBackground = !isFill && own.background() == before.background();
    for (const TileIndex index : tiles) {
        if (haveOneBackground && own.tile(index) == before.tile(index)) {
            result.setTile(index, after.tile(index));
            continue;
        }
        auto texels = own.copyOfTile(index);
        const auto from = before.copyOfTile(index);
        const auto to = after.copyOfTile(index);
        for (int texel = 0; texel < tileTexels; ++texel)
            texels[texel] = merged(texels[texel], from[texel], to[texel]);
        if constexpr (std::is_integral_v<Pixel>)
            result.setTile(index, compacted(result.share(texels)));
        else
            result.setTile(index, result.share(texels));
    }
    own = std::move(result);
}

} // namespace

HandPaint withChange(HandPaint own, const HandPaint& before, const HandPaint& after)
{
    const std::map<LayerId, Mask> earlier = own.masks;
    own.forEachImage([](auto& image, const auto& from, const auto& to) { merge(image, from, to); }, before, after);
    for (auto* list : {&own.masks, &own.erasures})
        std::erase_if(*list, [](const auto& entry) { return entry.second.isBlank(); });
    std::size_t count = own.masks.size();
    std::erase_if(own.masks, [&](const auto& entry) {
        const bool isOneTooMany = count > maxLayersPerFace && !earlier.contains(entry.first);
        count -= isOneTooMany ? 1 : 0;
        return isOneTooMany;
    });
    return own;
}

} // namespace daub
