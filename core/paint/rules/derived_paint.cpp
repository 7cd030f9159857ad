#include "core/paint/rules/derived_paint.h"

#include "core/paint/rules/fields/rule_weights.h"
#include "core/paint/rules/overlay.h"
#include "core/paint/rules/paths/path_weights.h"
#include "core/paint/rules/paths/ribbon.h"

namespace daub {

namespace {

/// The rules and paths of the visible layers, lowest layer first, and then the ribbons.
std::vector<DerivedPart::Source> sourcesOf(const Paint& paint)
{
    const double density = paint.settings.texelsPerMetre;
    std::vector<DerivedPart::Source> sources;
    for (const Layer& layer : paint.layers) {
        if (!layer.isHidden && !layer.rules.empty())
            sources.push_back({layer.id, layer.rules, density});
        for (const Path& path : paint.paths)
            if (!layer.isHidden && path.paints(layer.id))
                sources.push_back({layer.id, path, density});
    }
    for (const Path& path : paint.paths)
        if (path.ribbon)
            sources.push_back({{}, path, density});
    return sources;
}

bool isSameGrid(const FaceMapPtr& first, const FaceMapPtr& second)
{
    return first == second || (first && second && first->frame().size == second->frame().size &&
                               first->frame().texelFromObject == second->frame().texelFromObject);
}

/// Whether `canvas` has the same texel grid as its face's hand paint. True if the face has none.
bool liesOn(const Canvas& canvas, const Paint& paint)
{
    const auto hand = paint.canvases.find(canvas.map->face());
    return hand == paint.canvases.end() || isSameGrid(hand->second.map, canvas.map);
}

std::map<FaceId, Canvas> joined(const DerivedPaint::Parts& parts)
{
    std::map<FaceId, Canvas> canvases;
    for (const auto& part : parts) {
        for (const auto& [face, own] : part->canvases) {
            Canvas& canvas = canvases[face];
            canvas.map = own.map;
            for (const auto& [layer, mask] : own.masks)
                canvas.masks[layer] = MaskOverlay{mask, canvas.mask(layer), {}}.whole();
            canvas.decalLayer = PixelOverlay{own.decalLayer, canvas.decalLayer}.whole();
        }
    }
    return canvases;
}

QString nameOf(const DerivedPart& part, const Paint& paint)
{
    if (const auto* path = std::get_if<Path>(&part.source.shape))
        return Tr::tr("the path \"%1\"").arg(path->name);
    const Layer* layer = paint.findLayer(part.source.layer);
    return Tr::tr("the rules of \"%1\"").arg(layer ? layer->name : QString());
}

QString describeExcess(const DerivedPart& part, const Paint& paint)
{
    return Tr::tr("%1 would cover more than can be held at %2 texels/m")
        .arg(nameOf(part, paint), QLocale().toString(part.source.texelsPerMetre));
}

/// No rules can cover more tiles than this, since no canvas is longer than its face's bounding box.
double mostTilesOf(const Level& level, double texelsPerMetre)
{
    double tiles = 0;
    for (const FaceId face : level.faces())
        tiles += std::pow(std::ceil(2 * Region(level, face).radius() * texelsPerMetre / tileSide), 2);
    return tiles;
}

} // namespace

bool DerivedPart::fits(const Paint& paint, const Survey& survey) const
{
    return std::ranges::all_of(
        canvases, [&](const auto& entry) { return isSameGrid(entry.second.map, survey.mapOf(paint, entry.first)); });
}

DerivedPart derivePart(const DerivedPart::Source& source, const Survey& survey, const Paint& paint, Sharpness sharpness,
                       const Progress& progress)
try {
    DerivedPart part{source};
    const auto* path = std::get_if<Path>(&source.shape);
    if (path && path->ribbon) {
        for (auto& [map, pixels] : drawRibbon(*path, survey, paint, progress))
            part.canvases[map->face()] = {.map = map, .decalLayer = std::move(pixels)};
        return part;
    }
    const auto weightsFor = [&](double leastFadeMetres) {
        return path ? pathWeights(*path, survey, leastFadeMetres, progress.part(0, 0))
                    : ruleWeights(std::get<std::vector<Rule>>(source.shape), survey, leastFadeMetres, progress);
    };
    // A path is quick anyway, and may be narrower than a tile.
    const bool isCoarse = !path && sharpness != Sharpness::Full;
    FieldMasks made = masksOf(weightsFor, survey, paint, isCoarse ? sharpness : Sharpness::Full, progress);
    for (auto& [map, mask] : made.masks)
        part.canvases.emplace_hint(part.canvases.end(), map->face(), Canvas{map})->second.masks[source.layer] =
            std::move(mask);
    part.isDraft = isCoarse && made.finestLevel > 0;
    part.finestLevel = isCoarse ? 0 : made.finestLevel;
    part.isTooLarge = made.missesFaces;
    return part;
} catch (const TooMuchPaint&) {
    return {.source = source, .isTooLarge = true};
}

DerivedPaint DerivedPaint::following(const Paint& paint, Sharpness sharpness, const Progress& progress) const
{
    const std::vector<DerivedPart::Source> sources = sourcesOf(paint);
    DerivedPaint next = *this;
    next.m_parts.clear();
    for (const DerivedPart::Source& source : sources) {
        const Progress own = progress.part(double(next.m_parts.size()) / double(sources.size()),
                                           double(next.m_parts.size() + 1) / double(sources.size()));
        const auto known = find(source, paint, sharpness);
        next.m_parts.push_back(
            known ? known : std::make_shared<const DerivedPart>(derivePart(source, *m_survey, paint, sharpness, own)));
    }
    if (next.m_parts != m_parts)
        next.m_canvases = std::make_shared<const std::map<FaceId, Canvas>>(joined(next.m_parts));
    return next;
}

bool DerivedPaint::holdsFor(const Paint& paint, Sharpness sharpness) const
{
    return std::ranges::equal(sourcesOf(paint), m_parts, [&](const DerivedPart::Source& source, const auto& part) {
        return find(source, paint, sharpness) == part;
    });
}

std::shared_ptr<const DerivedPart> DerivedPaint::find(const DerivedPart::Source& source, const Paint& paint,
                                                      Sharpness sharpness) const
{
    const auto found = std::ranges::find_if(m_parts, [&](const auto& part) {
        return part->source == source && (!part->isDraft || sharpness != Sharpness::Full) &&
               part->fits(paint, *m_survey);
    });
    return found == m_parts.end() ? nullptr : *found;
}

bool DerivedPaint::fits(const Paint& paint, FaceId face) const
{
    return !m_canvases->contains(face) || liesOn(m_canvases->at(face), paint);
}

ComposedCanvas DerivedPaint::composed(const Paint& paint, FaceId face) const
{
    ComposedCanvas result{paint.canvases.contains(face) ? paint.canvases.at(face) : Canvas()};
    Canvas& canvas = result.canvas;
    if (const auto found = m_canvases->find(face); found != m_canvases->end() && liesOn(found->second, paint)) {
        const Canvas& derived = found->second;
        canvas.map = canvas.map ? canvas.map : derived.map;
        for (const Layer& layer : paint.layers) {
            if (!derived.masks.contains(layer.id))
                continue;
            Mask mask =
                MaskOverlay{canvas.mask(layer.id), derived.masks.at(layer.id), canvas.erasure(layer.id)}.whole();
            if (canvas.erasures.contains(layer.id) && !hasPaint(*canvas.map, mask))
                continue;
            if (canvas.hasRoomFor(layer.id))
                canvas.masks[layer.id] = std::move(mask);
            else
                result.isCrowded = true;
        }
        canvas.decalLayer = PixelOverlay{canvas.decalLayer, derived.decalLayer}.whole();
    }
    canvas.erasures.clear();
    return result;
}

bool DerivedPaint::recompose(Canvas& composed, const Canvas& hand, const std::set<TileIndex>& tiles) const
{
    const auto found = m_canvases->find(hand.map->face());
    if (found == m_canvases->end() || composed.map != hand.map)
        return false;
    const Canvas& derived = found->second;
    if (!std::ranges::all_of(derived.masks, [&](const auto& entry) { return composed.masks.contains(entry.first); }))
        return false;

    const auto redo = [&](auto& image, const auto& overlay) {
        for (const TileIndex index : tiles)
            if (auto tile = overlay.tile(index);
                !tile || !image.tile(index) || !std::ranges::equal(tile.span(), image.tile(index).span()))
                image.setTile(index, std::move(tile));
    };
    for (auto& [layer, mask] : composed.masks)
        redo(mask, MaskOverlay{hand.mask(layer), derived.mask(layer), hand.erasure(layer)});
    redo(composed.decalLayer, PixelOverlay{hand.decalLayer, derived.decalLayer});
    composed.reliefLayer = hand.reliefLayer;
    return true;
}

Paint DerivedPaint::flattened(const Paint& paint, Warnings& warnings) const
{
    Paint flat = paint;
    for (const auto& [face, canvas] : *m_canvases)
        flat.canvases.try_emplace(face);
    std::set<FaceId> crowded;
    for (auto& [face, canvas] : flat.canvases) {
        ComposedCanvas own = composed(paint, face);
        canvas = std::move(own.canvas);
        if (own.isCrowded)
            crowded.insert(face);
    }
    std::erase_if(flat.canvases, [](const auto& entry) { return entry.second.isBlank(); });

    if (!crowded.empty())
        warnings << describeCrowding(m_survey->level(), crowded);
    flat.paths.clear();
    for (Layer& layer : flat.layers) {
        warnings << (layer.isHidden ? Warnings() : unmatchedNames(m_survey->level(), layer));
        layer.rules.clear();
    }
    return flat;
}

QString DerivedPaint::refusal(const Paint& paint) const
{
    const auto part = std::ranges::find_if(m_parts, [](const auto& each) { return each->isTooLarge; });
    return part == m_parts.end() ? QString() : describeExcess(**part, paint);
}

QStringList DerivedPaint::notes(const Paint& paint) const
{
    QStringList notes;
    for (const auto& part : m_parts)
        if (part->finestLevel > 0)
            notes << Tr::tr("To keep its size down, the finest detail of %1 is %2 cm.")
                         .arg(nameOf(*part, paint),
                              QLocale().toString(100.0 * (1 << part->finestLevel) / part->source.texelsPerMetre, 'f',
                                                 1));
    return notes;
}

void checkNewRulesAndPaths(const Survey& survey, const Paint& before, const Paint& paint, const Progress& progress)
{
    std::vector<DerivedPart::Source> sources = sourcesOf(paint);
    std::erase_if(sources, [known = sourcesOf(before)](const DerivedPart::Source& source) {
        return std::ranges::count(known, source) > 0;
    });
    if (!sources.empty() && mostTilesOf(survey.level(), paint.settings.texelsPerMetre) <= maxFieldTiles)
        std::erase_if(sources, [](const DerivedPart::Source& source) { return source.layer != LayerId(); });
    for (const DerivedPart::Source& source : sources)
        if (const DerivedPart part = derivePart(source, survey, paint, Sharpness::Coarse, progress); part.isTooLarge)
            throw Error(Tr::tr("%1; lower the density").arg(describeExcess(part, paint)));
}

QString describeCrowding(const Level& level, const std::set<FaceId>& faces)
{
    QStringList objects;
    for (const FaceId face : faces)
        objects << level.surface(face.surface).name;
    return Tr::tr(
               "Rules or paths would put more than %1 layers on %n face(s) of %2, so the topmost are left out there.",
               nullptr, int(faces.size()))
        .arg(maxLayersPerFace)
        .arg(firstFew(objects));
}

} // namespace daub
