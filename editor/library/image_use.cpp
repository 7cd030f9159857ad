#include "editor/library/image_use.h"

#include "editor/decals/decal_editing.h"
#include "editor/workspace/paint_target.h"

#include <QFileInfo>

namespace daub {

bool looksLikeDecal(const Texture& image)
{
    return std::ranges::any_of(image.pixels.pixels(), [](Rgba8 pixel) { return pixel.a < 128; });
}

void useAsLayer(Workspace& workspace, const TexturePtr& image)
{
    const std::vector<Layer>& layers = workspace.paint().layers;
    const auto known = std::ranges::find_if(
        layers, [&](const Layer& layer) { return layer.texture && layer.texture->bytes == image->bytes; });
    if (known != layers.end())
        workspace.setActiveLayer(known->id);
    else if (workspace.document().hasLevel())
        workspace.addLayer({.name = QFileInfo(image->name).completeBaseName(), .texture = image});
    Q_EMIT workspace.panelWanted("layersPanel");
}

void useAsDecal(Workspace& workspace, const TexturePtr& image)
{
    workspace.changeSettings([&](ToolSettings& settings) { settings.decalImage = image; });
    Q_EMIT workspace.toolWanted("decal");
}

void dropOnLevel(Workspace& workspace, const TexturePtr& image, const Ray& ray)
{
    const PaintTarget target = paintTargetAt(workspace, ray);
    if (!target.point) {
        Q_EMIT workspace.noticed(target.refusal.isEmpty() ? Tr::tr("Drop the image on the level to paint with it")
                                                          : target.refusal);
        return;
    }
    Document& document = workspace.document();
    if (looksLikeDecal(*image)) {
        addDecal(workspace, Tr::tr("Stamp Decal"),
                 placeDecal(document.level(), *target.point, image, workspace.settings().decal));
        Q_EMIT workspace.toolWanted("editDecal");
        return;
    }
    useAsLayer(workspace, image);
    if (const QString refusal = layerRefusal(workspace); !refusal.isEmpty()) {
        Q_EMIT workspace.noticed(refusal);
        return;
    }
    Fill fill = fillFaces(document.level(), document.paint(), {target.face}, workspace.activeLayer()->id, {});
    document.edit(Tr::tr("Fill"), std::move(fill.edit));
    reportFullFaces(workspace, fill.fullFaces);
}

} // namespace daub
