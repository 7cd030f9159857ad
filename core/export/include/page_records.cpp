#include "core/export/include/record_writer.h"

namespace daub {

namespace {

glm::dmat3x2 planarFromMask(const ExportPage& page)
{
    const Box2 texels = page.page.texels.box();
    return page.canvas->map->planarFromTexel() *
           glm::dmat3({texels.size().x, 0, 0}, {0, texels.size().y, 0}, {texels.min, 1});
}

template <class Pixel>
Bitmap<Pixel> pageImage(const TiledImage<Pixel>& image, const ExportPage& page)
{
    return resampled(image, page.page.texels, page.imageSize);
}

RecordLayer addPageLayer(RecordWriter& writer, const Layer& layer, const ExportPage& page, const QString& stem)
{
    const FaceMap& map = *page.canvas->map;
    RecordLayer entry = writer.addLayer(layer, stem);
    entry.mask = writer.addMask(stem, [&] { return pageImage(page.canvas->masks.at(layer.id), page); }, layer.name);
    // The layer's size is folded into its scale, where every reader finds it.
    entry.material.sizeMetres /= layer.scale;
    entry.material.scale = map.repeatsOf(layer);
    if (map.overridesUvs(layer))
        entry.planarUv = planarFromMask(page);
    entry.isTriplanar = map.projectionOf(layer) == Projection::Triplanar;
    entry.isAutomatic = layer.tiling == Tiling::Auto;
    return entry;
}

} // namespace

std::vector<PageBinding> addPageRecords(RecordWriter& writer, const Level& level, const ExportPlan& plan)
{
    std::vector<PageBinding> bindings;
    for (const ExportPage& page : plan.pages) {
        const QString stem = 'f' + QString::number(page.number);
        const Surface& surface = level.surface(page.face().surface);
        const int uvSet = std::max(int(surface.mesh->uvSets.size()), 2);
        SplatRecord record{.face = page.number, .maskUv = uvSemantic(uvSet)};
        for (const LayerId id : page.layers)
            record.layers.push_back(addPageLayer(writer, *plan.paint->findLayer(id), page,
                                                 stem + "_layer" + QString::number(record.layers.size() + 1)));
        const std::function relief = [&](int plane) { return pageImage(page.canvas->reliefLayer.planes[plane], page); };
        if (page.hasDecal)
            writer.addDecals(
                record, stem, [&] { return pageImage(page.canvas->decalLayer, page); },
                page.hasDecalRelief ? relief : nullptr);
        bindings.push_back(
            {writer.addMaterial(surface.material, page.number, record), {{uvSet, UvMapping::ofPage(page)}}});
    }
    return bindings;
}

} // namespace daub
