#include "core/paint/paint.h"

#include <QScopeGuard>

namespace daub {

namespace {

/// Calls `visit` with the members of a PaintEdit and of a Paint for each part that an edit replaces as a whole.
template <class Visit>
void forEachPart(const Visit& visit)
{
    visit(&PaintEdit::settings, &Paint::settings);
    visit(&PaintEdit::layers, &Paint::layers);
    visit(&PaintEdit::decals, &Paint::decals);
    visit(&PaintEdit::orphans, &Paint::orphans);
    visit(&PaintEdit::paths, &Paint::paths);
    visit(&PaintEdit::fills, &Paint::fills);
    visit(&PaintEdit::copyRoles, &Paint::copyRoles);
}

} // namespace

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

bool PaintEdit::isEmpty() const
{
    bool hasPart = !canvases.empty();
    forEachPart([&](auto part, auto) { hasPart = hasPart || (this->*part).has_value(); });
    return !hasPart;
}

void PaintEdit::fillFrom(PaintEdit other)
{
    forEachPart([&](auto part, auto) {
        if (!(this->*part))
            this->*part = std::move(other.*part);
    });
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

    forEachPart([&](auto ofEdit, auto ofPaint) {
        if (auto& part = edit.*ofEdit)
            std::swap(paint.*ofPaint, *part);
    });
    for (auto place = places.begin(); auto& [face, canvas] : edit.canvases)
        std::swap((*place++)->second, canvas);
}

PaintEdit applyEdit(Paint& paint, PaintEdit edit)
{
    swapEdit(paint, edit);
    return edit;
}

void dropErasures(const Paint& paint, LayerId layer, PaintEdit& edit)
{
    const auto holds = [layer](const auto& owner) { return owner.erasures.contains(layer); };
    for (const auto& [face, canvas] : paint.canvases)
        if (holds(canvas))
            edit.canvases.try_emplace(face, canvas).first->second.erasures.erase(layer);
    if (std::ranges::any_of(paint.orphans, holds))
        for (Patch& orphan : edit.orphans.emplace(paint.orphans))
            orphan.erasures.erase(layer);
}

} // namespace daub
