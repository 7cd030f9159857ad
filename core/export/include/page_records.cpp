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

/// A version 1 record says how each layer tiles on its own face.
void setTiling(RecordLayer& entry, const Layer& layer, const ExportPage& page)
{
    const FaceMap& map = *page.canvas->map;
    // The layer's size is folded into its scale, where every reader finds it.
    entry.material.sizeMetres /= layer.scale;
    entry.material.scale = map.repeatsOf(layer);
    if (map.overridesUvs(layer))
        entry.planarUv = planarFromMask(page);
    entry.isTriplanar = map.projectionOf(layer) == Projection::Triplanar;
    entry.isAutomatic = layer.tiling == Tiling::Auto;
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
        std::vector<RecordWriter::LayerPaint> layers;
        layers.reserve(page.layers.size());
        for (const LayerId id : page.layers)
            layers.push_back({id, {}, [&page, id] { return pageImage(page.canvas->masks.at(id), page); }});
        writer.addLayers(record, stem, page.imageSize, layers);
        for (std::size_t slot = 0; slot < layers.size(); ++slot)
            setTiling(record.layers[slot], *plan.paint->findLayer(page.layers[slot]), page);
        const std::function relief = [&](int plane) { return pageImage(page.canvas->reliefLayer.planes[plane], page); };
        if (page.hasDecal)
            writer.addDecals(
                record, stem, page.imageSize, [&] { return pageImage(page.canvas->decalLayer, page); },
                page.reliefPlanes, relief);
        bindings.push_back(
            {writer.addMaterial(surface.material, page.number, record), {{uvSet, UvMapping::ofPage(page)}}});
    }
    return bindings;
}

} // namespace daub
