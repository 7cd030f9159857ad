#include "core/paint/rules/freezing.h"

#include "core/paint/decal/decal_layer.h"
#include "core/paint/edits/layer_edits.h"
#include "core/paint/rules/overlay.h"
#include "core/paint/rules/paths/path_edits.h"

namespace daub {

namespace {

/// Turns what `source` produces into hand paint. `rest` is the edit that removes the source.
Fill frozen(const DerivedPart::Source& source, const Survey& survey, const Paint& paint, PaintEdit rest,
            const Progress& progress)
{
    const DerivedPart part = derivePart(source, survey, paint, Sharpness::Full, progress);
    if (part.isTooLarge)
        throw Error(Tr::tr("it would cover more than can be held at %L1 texels/m").arg(source.texelsPerMetre));

    const Paint after{.layers = rest.layers.value_or(paint.layers), .paths = rest.paths.value_or(paint.paths)};
    rest.canvases.clear();
    Fill result{std::move(rest)};
    TileSets redrawn;
    for (const auto& [face, derived] : part.canvases) {
        Canvas& canvas = result.edit.canvases[face] =
            paint.canvases.contains(face) ? paint.canvases.at(face) : Canvas{derived.map};
        canvas.decalPixels = PixelOverlay{canvas.decalPixels, derived.decalLayer}.whole();
        derived.decalLayer.forEachTile([&, id = face](TileIndex index, const auto&) { redrawn[id].insert(index); });
        for (const auto& [layer, mask] : derived.masks) {
            if (canvas.hasRoomFor(layer))
                canvas.setMask(layer, MaskOverlay{canvas.mask(layer), mask, canvas.erasure(layer)}.whole());
            else
                ++result.fullFaces;
        }
    }
    MipCache mips;
    redrawDecalTiles(survey.level(), paint.decals, redrawn, mips, result.edit);

    if (!after.derives(source.layer))
        dropErasures(paint, source.layer, result.edit);
    return result;
}

} // namespace

Fill freezeRules(const Survey& survey, const Paint& paint, LayerId layer, const Progress& progress)
{
    Layer plain = *paint.findLayer(layer);
    const DerivedPart::Source source{layer, std::exchange(plain.rules, {}), paint.settings.texelsPerMetre};
    return plain == *paint.findLayer(layer) ? Fill()
                                            : frozen(source, survey, paint, changeLayer(paint, plain), progress);
}

Fill mergePath(const Survey& survey, const Paint& paint, const Path& path, const Progress& progress)
{
    return frozen({path.ribbon ? LayerId() : path.layer, path, paint.settings.texelsPerMetre}, survey, paint,
                  removePath(paint, path.id), progress);
}

} // namespace daub
