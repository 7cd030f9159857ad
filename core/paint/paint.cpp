#include "core/paint/paint.h"

#include <QScopeGuard>

namespace daub {

const Layer* Paint::findLayer(LayerId id) const
{
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
}

bool Paint::derives(LayerId id) const
{
    return (findLayer(id) && !findLayer(id)->rules.empty()) ||
           std::ranges::any_of(paths, [id](const Path& path) { return path.paints(id); });
}

const Layer* Paint::layerAt(const Canvas& canvas, glm::dvec3 point) const
{
    const Layer* found = nullptr;
    int greatest = 1;
    for (const Layer& layer : layers) {
        const int weight = std::min<int>(canvas.mask(layer.id).at(canvas.map->texelUnder(point)), 128);
        if (!layer.isHidden && weight >= greatest) {
            found = &layer;
            greatest = weight;
        }
    }
    return found;
}

std::optional<Canvas> Paint::canvasFor(const Level& level, FaceId face) const
{
    if (const auto found = canvases.find(face); found != canvases.end())
        return found->second;
    const std::optional<CanvasFrame> frame = fitFrame(level, face, settings.texelsPerMetre);
    return frame ? std::optional(Canvas{std::make_shared<const FaceMap>(level, face, *frame)}) : std::nullopt;
}

void PaintEdit::fillFrom(PaintEdit other)
{
    if (!settings)
        settings = other.settings;
    if (!layers)
        layers = std::move(other.layers);
    if (!decals)
        decals = std::move(other.decals);
    if (!orphans)
        orphans = std::move(other.orphans);
    if (!paths)
        paths = std::move(other.paths);
    canvases.merge(other.canvases);
}

void swapEdit(Paint& paint, PaintEdit& edit)
{
    // Allocate a map entry for each canvas first, so that nothing can fail once the swap has begun.
    std::vector<decltype(paint.canvases)::iterator> places;
    places.reserve(edit.canvases.size());
    const auto dropBlanks = qScopeGuard([&] {
        for (const auto place : places)
            if (place->second.isBlank())
                paint.canvases.erase(place);
    });
    for (const auto& [face, canvas] : edit.canvases)
        places.push_back(
            paint.canvases.try_emplace(places.empty() ? paint.canvases.begin() : std::next(places.back()), face));

    if (edit.settings)
        std::swap(paint.settings, *edit.settings);
    if (edit.layers)
        std::swap(paint.layers, *edit.layers);
    if (edit.orphans)
        std::swap(paint.orphans, *edit.orphans);
    if (edit.paths)
        std::swap(paint.paths, *edit.paths);
    if (edit.decals)
        std::swap(paint.decals, *edit.decals);
    for (auto place = places.begin(); auto& [face, canvas] : edit.canvases)
        std::swap((*place++)->second, canvas);
}

PaintEdit applyEdit(Paint& paint, PaintEdit edit)
{
    swapEdit(paint, edit);
    return edit;
}

} // namespace daub
