#include "core/paint/edits/texture_replacement.h"

#include "core/paint/decal/decal_layer.h"

namespace daub {

bool isOlderVersion(const TexturePtr& texture, const Texture& fresh)
{
    return texture && texture->path == fresh.path && texture->bytes != fresh.bytes;
}

std::vector<TexturePtr> imagesOf(const Paint& paint)
{
    std::vector<TexturePtr> images;
    for (const Layer& layer : paint.layers) {
        for (const TexturePtr* image : Layer::imagesOf(layer))
            images.push_back(*image);
        std::ranges::transform(layer.rules, std::back_inserter(images), &Rule::image);
    }
    for (const Decal& decal : paint.decals)
        images.insert(images.end(), {decal.image, decal.finish.normalMap, decal.finish.emissionMap});
    for (const Path& path : paint.paths)
        images.push_back(path.ribbon);
    std::erase(images, nullptr);
    return images;
}

bool usesOlderVersion(const Paint& paint, const Texture& fresh)
{
    return std::ranges::any_of(imagesOf(paint), [&](const TexturePtr& image) { return isOlderVersion(image, fresh); });
}

PaintEdit replaceTexture(const Level& level, const Paint& paint, const TexturePtr& fresh)
{
    std::vector<Decal> decals = paint.decals;
    std::vector<Decal> changed;
    for (Decal& decal : decals) {
        for (TexturePtr* image : {&decal.image, &decal.finish.normalMap, &decal.finish.emissionMap}) {
            if (*image && (*image)->path == fresh->path) {
                *image = fresh;
                changed.push_back(decal);
            }
        }
    }
    MipCache mips;
    PaintEdit edit = changed.empty() ? PaintEdit() : redrawUnder(level, paint, std::move(decals), changed, mips);

    std::vector<Layer> layers = paint.layers;
    const auto refresh = [&](TexturePtr& image) { image = isOlderVersion(image, *fresh) ? fresh : image; };
    for (Layer& layer : layers) {
        for (TexturePtr* image : Layer::imagesOf(layer))
            refresh(*image);
        std::ranges::for_each(layer.rules, refresh, &Rule::image);
    }
    if (layers != paint.layers)
        edit.layers = std::move(layers);

    std::vector<Path> paths = paint.paths;
    std::ranges::for_each(paths, refresh, &Path::ribbon);
    if (paths != paint.paths)
        edit.paths = std::move(paths);
    return edit;
}

} // namespace daub
