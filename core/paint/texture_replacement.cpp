#include "core/paint/texture_replacement.h"

#include "core/paint/decal_layer.h"

namespace daub {

bool isOlderVersion(const TexturePtr& texture, const Texture& fresh)
{
    return texture && texture->path == fresh.path && texture->bytes != fresh.bytes;
}

bool usesOlderVersion(const Paint& paint, const Texture& fresh)
{
    const auto isOlder = [&](const TexturePtr& texture) { return isOlderVersion(texture, fresh); };
    return std::ranges::any_of(paint.layers, isOlder, &Layer::texture) ||
           std::ranges::any_of(paint.decals, isOlder, &Decal::image);
}

PaintEdit replaceTexture(const Level& level, const Paint& paint, const TexturePtr& fresh)
{
    std::vector<Decal> decals = paint.decals;
    std::vector<Decal> changed;
    for (Decal& decal : decals) {
        if (decal.image->path != fresh->path)
            continue;
        decal.image = fresh;
        changed.push_back(decal);
    }
    MipCache mips;
    PaintEdit edit = changed.empty() ? PaintEdit() : redrawUnder(level, paint, std::move(decals), changed, mips);

    std::vector<Layer> layers = paint.layers;
    for (Layer& layer : layers)
        if (isOlderVersion(layer.texture, *fresh))
            layer.texture = fresh;
    if (layers != paint.layers)
        edit.layers = std::move(layers);
    return edit;
}

} // namespace daub
