#include "core/paint/layer_edits.h"

namespace daub {

PaintEdit addLayer(const Paint& paint, Layer layer)
{
    layer.id = {1};
    for (const Layer& other : paint.layers)
        layer.id.value = std::max(layer.id.value, other.id.value + 1);
    PaintEdit edit{.layers = paint.layers};
    edit.layers->push_back(std::move(layer));
    return edit;
}

PaintEdit changeLayer(const Paint& paint, const Layer& layer)
{
    std::vector<Layer> layers = paint.layers;
    std::ranges::replace(layers, layer.id, layer, &Layer::id);
    return layers == paint.layers ? PaintEdit() : PaintEdit{.layers = std::move(layers)};
}

PaintEdit removeLayer(const Paint& paint, LayerId id)
{
    PaintEdit edit{.layers = paint.layers};
    std::erase_if(*edit.layers, [&](const Layer& layer) { return layer.id == id; });
    for (const auto& [face, canvas] : paint.canvases)
        if (canvas.masks.contains(id))
            edit.canvases.emplace(face, canvas).first->second.masks.erase(id);
    for (Patch& orphan : edit.orphans.emplace(paint.orphans))
        orphan.masks.erase(id);
    return edit;
}

PaintEdit clearLayer(const Paint& paint, LayerId id, const Scope& scope)
{
    PaintEdit edit = removeLayer(paint, id);
    edit.layers.reset();
    std::erase_if(edit.canvases, [&](const auto& entry) { return !scope.takesPaint(entry.first.surface); });
    if (std::ranges::none_of(paint.orphans, [&](const Patch& orphan) { return orphan.masks.contains(id); }))
        edit.orphans.reset();
    return edit;
}

PaintEdit duplicateLayer(const Paint& paint, LayerId id, const QString& name)
{
    Layer copy = *paint.findLayer(id);
    copy.name = unusedLayerName(paint, name);
    copy.isLocked = false;
    PaintEdit edit = addLayer(paint, copy);
    std::vector<Layer>& layers = *edit.layers;
    const LayerId copyId = layers.back().id;
    std::rotate(std::ranges::find(layers, id, &Layer::id) + 1, layers.end() - 1, layers.end());
    for (const auto& [face, canvas] : paint.canvases)
        if (canvas.masks.contains(id) && canvas.hasRoomFor(copyId))
            edit.canvases.emplace(face, canvas).first->second.masks[copyId] = canvas.mask(id);
    for (Patch& orphan : edit.orphans.emplace(paint.orphans))
        if (orphan.masks.contains(id) && orphan.masks.size() < maxLayersPerFace)
            orphan.masks[copyId] = orphan.masks.at(id);
    return edit;
}

PaintEdit moveLayer(const Paint& paint, LayerId id, std::size_t position)
{
    const Layer* moved = paint.findLayer(id);
    if (!moved)
        return {};
    std::vector<Layer> layers = paint.layers;
    std::erase(layers, *moved);
    layers.insert(layers.begin() + std::ptrdiff_t(std::min(position, layers.size())), *moved);
    return layers == paint.layers ? PaintEdit() : PaintEdit{.layers = std::move(layers)};
}

QString unusedLayerName(const Paint& paint, const QString& name)
{
    QString candidate = name;
    for (int number = 2; std::ranges::count(paint.layers, candidate, &Layer::name) > 0; ++number)
        candidate = name + ' ' + QString::number(number);
    return candidate;
}

} // namespace daub
