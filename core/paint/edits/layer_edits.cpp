#include "core/paint/edits/layer_edits.h"

namespace daub {

namespace {

/// Sets the others' liesOverDecals so that the decals are one row of the stack, and `id` stays on its side of it.
void placeDecalsBy(std::vector<Layer>& layers, LayerId id)
{
    const auto ruling = std::ranges::find(layers, id, &Layer::id);
    for (Layer& layer : ruling->liesOverDecals ? std::span(ruling, layers.end()) : std::span(layers.begin(), ruling))
        layer.liesOverDecals = ruling->liesOverDecals;
}

} // namespace

PaintEdit addLayer(const Paint& paint, Layer layer)
{
    layer.id = {1};
    for (const Layer& other : paint.layers)
        layer.id.value = std::max(layer.id.value, other.id.value + 1);
    layer.liesOverDecals = layer.liesOverDecals || (!paint.layers.empty() && paint.layers.back().liesOverDecals);
    PaintEdit edit{.layers = paint.layers};
    edit.layers->push_back(std::move(layer));
    return edit;
}

PaintEdit changeLayer(const Paint& paint, const Layer& layer)
{
    std::vector<Layer> layers = paint.layers;
    std::ranges::replace(layers, layer.id, layer, &Layer::id);
    if (layers == paint.layers)
        return {};
    placeDecalsBy(layers, layer.id);
    PaintEdit edit{.layers = std::move(layers)};
    const std::vector<Rule>& earlier = paint.findLayer(layer.id)->rules;
    const bool keepsARule =
        std::ranges::find_first_of(earlier, layer.rules, {}, &Rule::kind, &Rule::kind) != earlier.end();
    if (!keepsARule && std::ranges::none_of(paint.paths, [&](const Path& path) { return path.paints(layer.id); }))
        dropErasures(paint, layer.id, edit);
    return edit;
}

PaintEdit addLayersFrom(const Paint& paint, const std::vector<Layer>& layers)
{
    Paint grown{.layers = paint.layers};
    for (Layer layer : layers) {
        const auto namesake = std::ranges::find(grown.layers, layer.name, &Layer::name);
        if (namesake != grown.layers.end() && std::cmp_less(namesake - grown.layers.begin(), paint.layers.size())) {
            layer.id = namesake->id;
            layer.liesOverDecals = namesake->liesOverDecals;
            *namesake = layer;
        } else {
            applyEdit(grown, addLayer(grown, layer));
        }
    }
    PaintEdit edit;
    for (const Layer& layer : grown.layers)
        if (paint.derives(layer.id) && !Paint{.layers = grown.layers, .paths = paint.paths}.derives(layer.id))
            dropErasures(paint, layer.id, edit);
    if (grown.layers != paint.layers)
        edit.layers = std::move(grown.layers);
    return edit;
}

PaintEdit removeLayer(const Paint& paint, LayerId id)
{
    PaintEdit edit = clearLayer(paint, id, {});
    std::erase_if(edit.layers.emplace(paint.layers), [&](const Layer& layer) { return layer.id == id; });
    std::erase_if(edit.paths.emplace(paint.paths), [&](const Path& path) { return path.paints(id); });
    return edit;
}

PaintEdit clearLayer(const Paint& paint, LayerId id, const Scope& scope)
{
    const auto holds = [id](const auto& owner) { return owner.masks.contains(id) || owner.erasures.contains(id); };
    const auto clear = [id](auto& owner) {
        owner.masks.erase(id);
        owner.erasures.erase(id);
    };
    PaintEdit edit;
    for (const auto& [face, canvas] : paint.canvases)
        if (holds(canvas) && scope.takesPaint(face.surface))
            clear(edit.canvases[face] = canvas);
    if (std::ranges::any_of(paint.orphans, holds))
        std::ranges::for_each(edit.orphans.emplace(paint.orphans), clear);
    if (edit.orphans)
        std::erase_if(*edit.orphans, [](const Patch& orphan) { return orphan.isBlank(); });
    const auto isCleared = [&](const auto& fill) {
        return fill.first.second == id && scope.takesPaint(fill.first.first);
    };
    if (std::ranges::any_of(paint.fills, isCleared))
        std::erase_if(edit.fills.emplace(paint.fills), isCleared);
    return edit;
}

PaintEdit duplicateLayer(const Paint& paint, LayerId id, const QString& name)
{
    Layer copy = *paint.findLayer(id);
    copy.name = unusedName(paint.layers, name);
    copy.isLocked = false;
    PaintEdit edit = addLayer(paint, copy);
    std::vector<Layer>& layers = *edit.layers;
    const LayerId copyId = layers.back().id;
    layers.back().liesOverDecals = copy.liesOverDecals;
    std::rotate(std::ranges::find(layers, id, &Layer::id) + 1, layers.end() - 1, layers.end());
    const auto copyOn = [&](auto& owner) {
        if (owner.masks.contains(id) && owner.masks.size() < maxLayersPerFace)
            owner.masks[copyId] = owner.masks.at(id);
        if (owner.erasures.contains(id))
            owner.erasures[copyId] = owner.erasures.at(id);
    };
    for (const auto& [face, canvas] : paint.canvases)
        if (canvas.masks.contains(id) || canvas.erasures.contains(id))
            copyOn(edit.canvases[face] = canvas);
    std::ranges::for_each(edit.orphans.emplace(paint.orphans), copyOn);
    WholeFills& fills = edit.fills.emplace(paint.fills);
    for (const auto& [key, fill] : paint.fills)
        if (key.second == id)
            fills[{key.first, copyId}] = fill;

    std::vector<Path>& paths = edit.paths.emplace(paint.paths);
    for (Path path : paint.paths) {
        if (path.paints(id)) {
            std::tie(path.name, path.layer, path.id) =
                std::tuple(unusedName(paths, path.name), copyId, PathId::unique());
            paths.push_back(std::move(path));
        }
    }
    return edit;
}

PaintEdit moveLayer(const Paint& paint, LayerId id, std::size_t position)
{
    const Layer* moved = paint.findLayer(id);
    if (!moved)
        return {};
    std::vector<Layer> layers = paint.layers;
    std::erase(layers, *moved);
    const auto place = layers.insert(layers.begin() + std::ptrdiff_t(std::min(position, layers.size())), *moved);
    if (place != layers.begin() && place[-1].liesOverDecals)
        place->liesOverDecals = true;
    else if (place + 1 != layers.end() && !place[1].liesOverDecals)
        place->liesOverDecals = false;
    return layers == paint.layers ? PaintEdit() : PaintEdit{.layers = std::move(layers)};
}

std::vector<LayerId> stackOf(const Paint& paint)
{
    std::vector<LayerId> rows(paint.layers.size());
    std::ranges::transform(paint.layers, rows.begin(), &Layer::id);
    rows.insert(rows.begin() + std::ranges::count(paint.layers, false, &Layer::liesOverDecals), decalsRow);
    return rows;
}

PaintEdit restack(const Paint& paint, const std::vector<LayerId>& rows)
{
    DAUB_EXPECT(std::ranges::is_permutation(rows, stackOf(paint)));
    std::vector<Layer> layers;
    bool isOverDecals = false;
    for (const LayerId row : rows) {
        if (row == decalsRow)
            isOverDecals = true;
        else
            layers.emplace_back(*paint.findLayer(row)).liesOverDecals = isOverDecals;
    }
    return layers == paint.layers ? PaintEdit() : PaintEdit{.layers = std::move(layers)};
}

} // namespace daub
