#include "core/document/records/page_import.h"

#include "core/image/decoding.h"
#include "core/image/mip_chain.h"
#include "core/paint/pages.h"

namespace daub {

namespace {

Mask maskOf(const GrayBitmap& image, glm::ivec2 size, std::uint8_t background = 0)
{
    Mask own(background);
    own.paste(image, {});
    if (size == image.size())
        return own;
    Mask scaled(background);
    scaled.paste(resampled(own, image.rect(), size), {});
    return scaled;
}

/// `rect` is the part of the mask space that `image` covers.
DecalImage decalOf(ColorBitmap image, const Box2& rect, glm::ivec2 size)
{
    const Box2 area{rect.min * glm::dvec2(size), rect.max * glm::dvec2(size)};
    const Rect texels = Rect{{0, 0}, size}.touchedBy({glm::round(area.min), glm::round(area.max)});
    if (texels.size() != image.size() ||
        glm::distance(area.min, texels.box().min) + glm::distance(area.max, texels.box().max) > 0.01) {
        const MipChain chain(image, TexelKind::PremultipliedColor);
        const float level = chain.levelFor({1 / area.size().x, 0}, {0, 1 / area.size().y});
        image = ColorBitmap(texels.size());
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.at(x, y) = fromFilterable(
                    chain.sample((glm::dvec2(texels.min + glm::ivec2(x, y)) + 0.5 - area.min) / area.size(), level,
                                 {Wrap::Clamp, Wrap::Clamp}));
    }
    std::ranges::transform(image.pixels(), image.row(0), [](Rgba8 pixel) { return pixel.a == 0 ? Rgba8() : pixel; });
    DecalImage decal;
    decal.paste(image, texels.min);
    return decal;
}

template <class Pixel>
TiledImage<Pixel> movedTo(glm::ivec2 corner, const TiledImage<Pixel>& image, glm::ivec2 size)
{
    if (corner == glm::ivec2(0))
        return image;
    TiledImage<Pixel> moved(image.background());
    moved.paste(image.copyOf({{0, 0}, size}), corner);
    return moved;
}

} // namespace

PagePaint::PagePaint(const SplatRecord& record, const RecordImages& images)
{
    for (const RecordImages::LayerImages& layer : images.layers)
        size = glm::max(size, layer.mask.size());
    if (!images.decal.isEmpty()) {
        if (images.layers.empty())
            size = glm::clamp(glm::round(glm::dvec2(images.decal.size()) / record.decalRect.size()), 1.0,
                              double(maxImageSide));
        decal = decalOf(images.decal, record.decalRect, size);
    }
    for (const RecordImages::LayerImages& layer : images.layers)
        layers.push_back({layer.layer, maskOf(layer.mask, size)});
    for (std::size_t plane = 0; plane < images.decalRelief.size(); ++plane)
        decalRelief.planes[plane] = maskOf(images.decalRelief[plane], size, DecalRelief::neutral[plane]);
    for (const RecordLayer& layer : record.layers) {
        isAutomaticallyTriplanar |= layer.isTriplanar && layer.isAutomatic;
        planarUv = planarUv ? planarUv : layer.planarUv;
    }
}

LooseCanvas pageCanvas(const Level& level, const Surface& surface, MaskedFace face, const PagePaint& page)
{
    if (page.planarUv) {
        const glm::dvec2 step = 1.0 / glm::dvec2(page.size);
        face.frame.planarFromTexel =
            *page.planarUv * glm::dmat3({step.x, 0, 0}, {0, step.y, 0}, {-glm::dvec2(face.maskCorner) * step, 1});
    }
    const FaceId id{*level.findSurface(surface.node, surface.primitive), face.triangles.front()};
    if (page.isAutomaticallyTriplanar) {
        face.frame.automaticTiling = FaceTiling::Triplanar;
    } else if (!page.layers.empty()) {
        // A layer that was automatic and is not triplanar shows that this face's whole region had good UVs.
        const FaceMap alone(level, id, face.frame);
        const Projection first = alone.projectionOf(page.layers.front().layer);
        if (alone.projectionOf({}) == Projection::Triplanar && first == Projection::Uv)
            face.frame.automaticTiling = FaceTiling(first);
    }
    LooseCanvas loose{
        {std::make_shared<const FaceMap>(level, id, face.frame), {}, movedTo(face.maskCorner, page.decal, page.size)}};
    for (int plane = 0; plane < DecalRelief::PlaneCount; ++plane)
        loose.canvas.reliefPixels.planes[plane] = movedTo(face.maskCorner, page.decalRelief.planes[plane], page.size);
    loose.canvas.wipeDecals();
    for (const auto& [layer, mask] : page.layers)
        loose.entries.push_back({layer, movedTo(face.maskCorner, mask, page.size)});
    return loose;
}

} // namespace daub
