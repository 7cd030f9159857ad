#include "core/paint/rules/overlay.h"

#include "core/image/color.h"
#include "core/paint/canvas/mask_nodes.h"

namespace daub {

namespace {

std::uint8_t overlaid(int added, int derived, int erased)
{
    return std::uint8_t(added + ((255 - added) * derived * (255 - erased) + 255 * 255 / 2) / (255 * 255));
}

} // namespace

Mask MaskOverlay::whole() const
{
    if (derived.isBlank() || (added.background() == 255 && !added.hasTiles()))
        return added;
    const bool keepsDerived = added.background() == 0 && erased.background() == 0;
    Mask result =
        keepsDerived ? derived : Mask(overlaid(added.background(), derived.background(), erased.background()));
    const auto redo = [&](TileIndex index, const auto&) { result.setTile(index, tile(index)); };
    added.forEachTile(redo);
    erased.forEachTile(redo);
    if (!keepsDerived)
        derived.forEachTile(redo);
    return result;
}

Mask::Stored MaskOverlay::tile(TileIndex index) const
{
    if (!derived.tile(index) && derived.background() == 0)
        return added.tile(index);
    const Mask result(overlaid(added.background(), derived.background(), erased.background()));
    int level = coarsestLevel;
    for (const Mask* mask : {&added, &derived, &erased})
        level = mask->tile(index) ? std::min(level, mask->tile(index).level) : level;

    const auto combine = [&](const auto& valuesOf) {
        auto values = valuesOf(added);
        const auto under = valuesOf(derived);
        const auto gone = valuesOf(erased);
        for (int value = 0, count = Mask::Stored::countAt(level); value < count; ++value)
            values[value] = overlaid(values[value], under[value], gone[value]);
        return result.share(values.data(), level);
    };
    if (level == 0)
        return combine([&](const Mask& mask) { return mask.copyOfTile(index); });
    return combine([&](const Mask& mask) { return MaskNodes(mask.tile(index), mask.background(), level).weights; });
}

DecalImage PixelOverlay::whole() const
{
    DecalImage result = upper;
    lower.forEachTile([&](TileIndex index, const auto&) { result.setTile(index, tile(index)); });
    return result;
}

DecalImage::Stored PixelOverlay::tile(TileIndex index) const
{
    if (!upper.tile(index) || !lower.tile(index))
        return upper.tile(index) ? upper.tile(index) : lower.tile(index);
    DecalImage::Tile pixels;
    std::ranges::transform(
        upper.tile(index).span(), lower.tile(index).span(), pixels.begin(), [](Rgba8 over, Rgba8 under) {
            return over.a == 0 ? under
                   : under.a == 0
                       ? over
                       : fromFilterable(toFilterable(over) + toFilterable(under) * (1 - unitFromByte(over.a)));
        });
    return upper.share(pixels);
}

} // namespace daub
