#include "core/paint/canvas/canvas.h"

#include "core/paint/canvas/hand_paint.h"

namespace daub {

namespace {

bool isPainted(std::uint8_t weight)
{
    return weight != 0;
}
bool isPainted(Rgba8 pixel)
{
    return pixel.a != 0;
}

template <class Pixel>
bool tileHasPaint(const FaceMap& map, const TiledImage<Pixel>& image, TileIndex index, const Rect& area)
{
    const Rect part = index.texels().clippedTo(area);
    const auto isSet = [](Pixel pixel) { return isPainted(pixel); };
    const StoredTile<Pixel>& stored = image.tile(index);
    if (!stored || (stored.level > 0 && std::ranges::all_of(stored.span(), isSet)))
        return (stored || isPainted(image.background())) && map.triangles().covers(part.box());
    // Most tiles show their paint in the middle of a triangle, or else at one of a few texels.
    if (const std::optional<glm::dvec2> middle = map.triangles().middleWithin(part.box()))
        if (const glm::ivec2 texel = glm::ivec2(*middle) - index.texels().min; isPainted(stored.at(texel.x, texel.y)))
            return true;
    for (const int step : {8, 1}) {
        const PixelGrid grid{glm::dvec2(part.min) + 0.5 - step / 2.0, glm::dvec2(step)};
        const glm::ivec2 first = part.min - index.texels().min;
        for (const Span& span : map.triangles().rasterise({{0, 0}, (part.size() + step - 1) / step}, 0.5 / step, grid))
            for (int x = span.begin; x < span.end; ++x)
                if (isPainted(stored.at(first.x + x * step, first.y + span.y * step)))
                    return true;
    }
    return false;
}

template <class Pixel>
void compareImages(const TiledImage<Pixel>& before, const TiledImage<Pixel>& after, CanvasChange& change)
{
    change.whole |= before.background() != after.background();
    after.forEachTileNotIn(before, [&](TileIndex index, const auto&) { change.tiles.insert(index); });
    before.forEachTileNotIn(after, [&](TileIndex index, const auto& tile) {
        change.tiles.insert(index);
        change.bytesReplaced += tile.span().size_bytes();
    });
}

using Masks = std::map<LayerId, Mask>;

void setMaskIn(Masks& masks, const FaceMap& map, LayerId layer, Mask mask)
{
    if (hasPaint(map, mask))
        masks[layer] = std::move(mask);
    else
        masks.erase(layer);
}

void compareMasks(const Masks& before, const Masks& after, CanvasChange& change)
{
    change.whole |= before.size() != after.size();
    for (const auto& [layer, mask] : before) {
        change.whole |= !after.contains(layer);
        compareImages(mask, HandPaint::maskOrBlank(after, layer), change);
    }
}

} // namespace

void forEachTileInReach(const Rect& texels, const std::function<void(TileIndex)>& visit)
{
    constexpr qint64 mostTexels = qint64(1) << 33;
    if (!texels.isEmpty() && qint64(texels.size().x) * texels.size().y > mostTexels)
        throw Error(Tr::tr("a dab or a decal would cover more than the limit of %L1 texels").arg(mostTexels));
    forEachTileIn(texels, visit);
}

Mask Canvas::mask(LayerId layer) const
{
    return HandPaint::maskOrBlank(masks, layer);
}

void Canvas::setMask(LayerId layer, Mask mask)
{
    DAUB_EXPECT(map != nullptr);
    setMaskIn(masks, *map, layer, std::move(mask));
}

Mask Canvas::erasure(LayerId layer) const
{
    return HandPaint::maskOrBlank(erasures, layer);
}

void Canvas::setErasure(LayerId layer, Mask erasure)
{
    setMaskIn(erasures, *map, layer, std::move(erasure));
}

void Canvas::dropEmptyDecalImages()
{
    for (const auto& [image, relief] : {std::pair(&decalPixels, &reliefPixels), {&decalLayer, &reliefLayer}}) {
        if (!hasPaint(*map, *image)) {
            *image = {};
            *relief = {};
        }
    }
}

template <class Pixel>
bool hasPaint(const FaceMap& map, const TiledImage<Pixel>& image, const Rect& area)
{
    if (image.isBlank() || !map.triangles().covers(area.box()))
        return false;
    if (!image.hasTiles())
        return true;
    for (int y = area.min.y / tileSide; y * tileSide < area.max.y; ++y)
        for (int x = area.min.x / tileSide; x * tileSide < area.max.x; ++x)
            if (tileHasPaint(map, image, {x, y}, area))
                return true;
    return false;
}

template <class Pixel>
bool hasPaint(const FaceMap& map, const TiledImage<Pixel>& image)
{
    if (isPainted(image.background()))
        return hasPaint(map, image, map.texels());
    // Only stored tiles can hold paint, and a large canvas has millions of others.
    bool found = false;
    image.forEachTile(
        [&](TileIndex index, const auto&) { found = found || tileHasPaint(map, image, index, map.texels()); });
    return found;
}

template bool hasPaint(const FaceMap&, const Mask&, const Rect&);
template bool hasPaint(const FaceMap&, const DecalImage&, const Rect&);
template bool hasPaint(const FaceMap&, const Mask&);
template bool hasPaint(const FaceMap&, const DecalImage&);

CanvasChange compare(const Canvas& before, const Canvas& after)
{
    CanvasChange change;
    change.whole = before.map != after.map;
    compareMasks(before.masks, after.masks, change);
    compareMasks(before.erasures, after.erasures, change);
    compareImages(before.decalPixels, after.decalPixels, change);
    compareImages(before.decalLayer, after.decalLayer, change);
    for (int plane = 0; plane < DecalRelief::PlaneCount; ++plane)
        compareImages(before.reliefLayer.planes[plane], after.reliefLayer.planes[plane], change);
    return change;
}

} // namespace daub
