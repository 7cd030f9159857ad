#include "editor/library/image_use.h"

#include "editor/workspace/materials.h"
#include "editor/workspace/paint_target.h"

namespace daub {

namespace {

bool looksLikeDecal(const Layer& material)
{
    return material.texture && !material.isWhole() && material.alphaIs == AlphaMeaning::Opacity &&
           std::ranges::any_of(material.texture->copyOfPixels().pixels(), [](Rgba8 pixel) { return pixel.a < 128; });
}

} // namespace

void ImageUse::asLayer(const Layer& material)
{
    const std::vector<Layer>& layers = m_workspace.paint().layers;
    const auto known = std::ranges::find_if(layers, [&](const Layer& layer) {
        return !material.isWhole() && layer.rules.empty() && layer.texture && material.texture &&
               layer.texture->bytes == material.texture->bytes;
    });
    if (known != layers.end())
        m_workspace.activeLayer.choose(known->id);
    else if (m_workspace.document.hasLevel())
        m_workspace.activeLayer.add(newLayerOf(material));
    m_painting.showLayers();
}

void ImageUse::asItLooks(const Layer& material)
{
    looksLikeDecal(material) ? asDecal(material) : asLayer(material);
}

void ImageUse::dropOnLevel(const Layer& material, const Ray& ray)
{
    const PaintTarget target = paintTargetAt(m_workspace, ray);
    if (!target.point) {
        m_workspace.notices.tell(target.refusal.isEmpty() ? Tr::tr("Drop the image on the level to paint with it")
                                                          : target.refusal);
        return;
    }
    if (looksLikeDecal(material)) {
        asDecal(material);
        m_decals.stampAt(*target.point);
        return;
    }
    asLayer(material);
    if (!material.rules.empty())
        return;
    if (const QString refusal = layerRefusal(m_workspace); !refusal.isEmpty()) {
        m_workspace.notices.tell(refusal);
        return;
    }
    Document& document = m_workspace.document;
    Fill fill = fillFrom(document.level(), document.paint(), target.face, FillExtent::Face, *m_workspace.scope,
                         m_workspace.activeLayer.id(), {});
    document.edit(m_workspace.activeLayer.step(Tr::tr("Fill")), std::move(fill.edit));
    m_workspace.notices.tell(Tr::tr("One face is filled. The Fill tool (G) can also fill a whole object."));
    reportFullFaces(m_workspace, fill.fullFaces);
}

} // namespace daub
