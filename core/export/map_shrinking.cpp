#include "core/export/map_shrinking.h"

#include "core/image/shrinking.h"

namespace daub {

namespace {

/// Maps are not shrunk below this, since they would no longer show what they are.
constexpr int smallestMapSide = 64;

/// Calls `visit(image, kind)` for each image that an export may write whole: the maps of layers and of mesh decals.
template <class Visit>
void forEachWholeImage(Paint& paint, bool decalsAsMeshes, const Visit& visit)
{
    for (Layer& layer : paint.layers) {
        const TexelKind color =
            layer.alphaIs == AlphaMeaning::Opacity ? TexelKind::PremultipliedColor : TexelKind::Color;
        for (TexturePtr* image : Layer::imagesOf(layer))
            if (*image && !layer.isHidden)
                visit(*image, image == &layer.texture       ? color
                              : image == &layer.emissionMap ? TexelKind::Color
                                                            : TexelKind::Data);
    }
    for (Decal& decal : paint.decals) {
        if (!decal.isMesh() && !decalsAsMeshes)
            continue;
        visit(decal.image, TexelKind::PremultipliedColor);
        if (decal.finish.normalMap)
            visit(decal.finish.normalMap, TexelKind::Data);
        if (decal.finish.emissionMap)
            visit(decal.finish.emissionMap, TexelKind::Color);
    }
}

void shrinkWholeImages(Paint& paint, bool decalsAsMeshes, int side)
{
    std::map<std::pair<TexturePtr, TexelKind>, TexturePtr> shrunk;
    forEachWholeImage(paint, decalsAsMeshes, [&](TexturePtr& image, TexelKind kind) {
        // An image that several layers share stays one image.
        image = shrunk.try_emplace({image, kind}, shrunkTo(image, side, kind)).first->second;
    });
}

} // namespace

void shrinkLayerMaps(Paint& paint, int side)
{
    Paint onlyLayers{.layers = std::move(paint.layers)};
    shrinkWholeImages(onlyLayers, false, side);
    paint.layers = std::move(onlyLayers.layers);
}

std::optional<int> halveLargestImages(Paint& paint, bool decalsAsMeshes)
{
    int side = 0;
    forEachWholeImage(paint, decalsAsMeshes, [&](const TexturePtr& image, TexelKind) {
        side = std::max({side, image->size().x / 2, image->size().y / 2});
    });
    if (side < smallestMapSide)
        return {};
    shrinkWholeImages(paint, decalsAsMeshes, side);
    return side;
}

} // namespace daub
