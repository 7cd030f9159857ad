#include "editor/library/image_use.h"

#include "editor/workspace/paint_target.h"

#include <QFileInfo>

namespace daub {

namespace {

bool looksLikeDecal(const Texture& image)
{
    return std::ranges::any_of(image.pixels.pixels(), [](Rgba8 pixel) { return pixel.a < 128; });
}

} // namespace

void ImageUse::asLayer(const TexturePtr& image)
{
    const std::vector<Layer>& layers = m_workspace.paint().layers;
    const auto known = std::ranges::find_if(
        layers, [&](const Layer& layer) { return layer.texture && layer.texture->bytes == image->bytes; });
    if (known != layers.end())
        m_workspace.activeLayer.choose(known->id);
    else if (m_workspace.document.hasLevel())
        m_workspace.activeLayer.add({.name = QFileInfo(image->name).completeBaseName(), .texture = image});
    m_painting.showLayers();
}

void ImageUse::asItLooks(const TexturePtr& image)
{
    looksLikeDecal(*image) ? asDecal(image) : asLayer(image);
}

void ImageUse::dropOnLevel(const TexturePtr& image, const Ray& ray)
{
    const PaintTarget target = paintTargetAt(m_workspace, ray);
    if (!target.point) {
        m_workspace.notices.tell(target.refusal.isEmpty() ? Tr::tr("Drop the image on the level to paint with it")
                                                          : target.refusal);
        return;
    }
    if (looksLikeDecal(*image)) {
        m_decals.stamp(image, *target.point);
        return;
    }
    asLayer(image);
    if (const QString refusal = layerRefusal(m_workspace); !refusal.isEmpty()) {
        m_workspace.notices.tell(refusal);
        return;
    }
    Document& document = m_workspace.document;
    Fill fill = fillFaces(document.level(), document.paint(), {target.face}, m_workspace.activeLayer.id(), {});
    document.edit(Tr::tr("Fill"), std::move(fill.edit));
    reportFullFaces(m_workspace, fill.fullFaces);
}

} // namespace daub
