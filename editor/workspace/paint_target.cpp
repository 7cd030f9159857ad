#include "editor/workspace/paint_target.h"

namespace daub {

PaintTarget paintTargetAt(const Workspace& workspace, const Ray& ray)
{
    const Document& document = workspace.document;
    const std::optional<SurfacePoint> hit = workspace.scope.pick(ray);
    if (!hit)
        return {};
    const Level& level = document.level();
    const Deformation deformation = level.surface(hit->triangle.surface).deformation;
    if (!workspace.scope->takesPaint(hit->triangle.surface))
        return {.refusal = Tr::tr("This object is locked")};
    if (deformation == Deformation::Skin)
        return {.refusal = Tr::tr("A skinned mesh cannot be painted")};
    if (deformation == Deformation::Morph)
        return {.refusal = Tr::tr("A morphing mesh cannot be painted")};
    const std::optional<FaceId> face = level.faceOf(hit->triangle);
    if (!face)
        return {};
    const Paint& paint = document.paint();
    if (!paint.canvases.contains(*face) && isTooLargeToPaint(level, *face, paint.settings.texelsPerMetre))
        return {.refusal = Tr::tr("This face is too large to paint at this density")};
    return {hit, *face};
}

QString layerRefusal(const Workspace& workspace)
{
    const Layer* layer = workspace.activeLayer.get();
    if (!layer)
        return Tr::tr("Add a layer to paint with");
    if (layer->isHidden)
        return Tr::tr("The active layer is hidden");
    return layer->isLocked ? Tr::tr("The active layer is locked") : QString();
}

void reportFullFaces(Workspace& workspace, std::size_t count)
{
    if (count > 0)
        workspace.notices.tell(
            Tr::tr("Faces skipped because they already hold %1 layers: %2. Erase a layer there to make room.")
                .arg(maxLayersPerFace)
                .arg(count));
}

QString faceNote(const Workspace& workspace, FaceId face, bool erases)
{
    const auto canvas = workspace.paint().canvases.find(face);
    if (!erases && canvas != workspace.paint().canvases.end() && !canvas->second.hasRoomFor(workspace.activeLayer->id))
        return Tr::tr("This face already holds %1 layers").arg(maxLayersPerFace);
    return {};
}

} // namespace daub
