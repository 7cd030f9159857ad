#include "core/export/include/record_writer.h"
#include "core/paint/canvas/mask_nodes.h"

namespace daub {

namespace {

/// A mask's weights at the nodes of a piece.
GrayBitmap nodesOfPiece(const Mask& mask, const MaskAtlas::Chart& piece)
{
    GrayBitmap nodes(piece.pixels(), mask.background());
    forEachTileIn(piece.texels, [&](TileIndex index) {
        if (!mask.tile(index))
            return;
        // The plan has passed over a fine tile only if it lies beside the face.
        const Mask::Stored tile = compacted(mask.tile(index));
        const glm::ivec2 first = (index.texels().min - piece.texels.min) >> piece.level;
        const Rect part = Rect{first, first + nodesAt(piece.level)}.clippedTo(nodes.rect());
        if (tile.level == 0)
            return;
        const MaskNodes own(tile, 0, piece.level);
        for (int y = part.min.y; y < part.max.y; ++y)
            std::copy_n(&own.weights[std::size_t(y - first.y) * own.side()], part.size().x, &nodes.at(first.x, y));
    });
    return nodes;
}

/// One image of a sheet. `imageOf` gives a canvas's part in it, or null.
template <class Pixel, class ImageOf>
Bitmap<Pixel> sheetImage(const Sheet& sheet, const std::vector<MaskAtlas::Chart>& pieces, const ImageOf& imageOf)
{
    Bitmap<Pixel> pixels(sheet.size);
    for (const auto& [item, corner, area] : sheet.places) {
        const MaskAtlas::Chart& piece = pieces[item];
        const TiledImage<Pixel>* image = piece.canvas ? imageOf(*piece.canvas) : nullptr;
        if (!image)
            continue;
        if constexpr (std::is_integral_v<Pixel>) {
            if (piece.level > 0) {
                placeInSheet(pixels, area, nodesOfPiece(*image, piece), corner);
                continue;
            }
        }
        // The gutter holds the piece's real neighbouring texels, so that no seam shows in the mips.
        const glm::ivec2 shift = piece.texels.min - corner;
        const Rect texels = Rect{area.min + shift, area.max + shift}.clippedTo(piece.canvas->map->texels());
        placeInSheet(pixels, area, image->copyOf(texels), texels.min - shift);
    }
    return pixels;
}

/// A record with only its layers.
SplatRecord addMaskSheet(RecordWriter& writer, const MaskAtlas& atlas, const MaskAtlas::MaskSheet& sheet,
                         const QString& stem)
{
    std::vector<RecordWriter::LayerPaint> layers;
    for (const MaskAtlas::Slot& slot : sheet.slots) {
        const auto maskOf = [layer = slot.layer](const Canvas& canvas) {
            return canvas.masks.contains(layer) ? &canvas.masks.at(layer) : nullptr;
        };
        layers.push_back({slot.layer, slot.weight, [&atlas, &sheet, maskOf] {
                              return sheetImage<std::uint8_t>(sheet, atlas.maskCharts, maskOf);
                          }});
    }
    SplatRecord record;
    writer.addLayers(record, stem, sheet.size, layers);
    return record;
}

/// A record with only its decals.
SplatRecord addDecalSheet(RecordWriter& writer, const MaskAtlas& atlas, const Sheet& sheet, const QString& stem)
{
    const auto colors = [&] {
        return sheetImage<Rgba8>(sheet, atlas.decalCharts, [](const Canvas& canvas) { return &canvas.decalLayer; });
    };
    const std::function relief = [&](int plane) {
        return sheetImage<std::uint8_t>(sheet, atlas.decalCharts,
                                        [&](const Canvas& canvas) { return &canvas.reliefLayer.planes[plane]; });
    };
    SplatRecord record;
    writer.addDecals(record, stem, sheet.size, colors, atlas.reliefPlanes, relief);
    return record;
}

} // namespace

std::vector<PageBinding> addAtlasRecords(RecordWriter& writer, const ExportPlan& plan, const ExportOptions& options)
{
    const MaskAtlas& atlas = plan.atlas;
    std::vector<SplatRecord> layers(atlas.maskSheets.size());
    for (std::size_t sheet = 0; sheet < layers.size(); ++sheet)
        layers[sheet] = addMaskSheet(writer, atlas, atlas.maskSheets[sheet], 'a' + QString::number(sheet));
    std::vector<SplatRecord> decals(atlas.decalSheets.size());
    for (std::size_t sheet = 0; sheet < decals.size(); ++sheet)
        decals[sheet] = addDecalSheet(writer, atlas, atlas.decalSheets[sheet], 'a' + QString::number(sheet));

    // Godot's shaders cannot interpolate at the centroid, so they need to know where each piece ends.
    const auto pieceSetOf = [&](const MaskAtlas::Look& look) {
        constexpr int lastSetInGodot = 7;
        const int set = look.firstUvSet + (decals.empty() ? 3 : 4);
        return options.isForGodot() && set <= lastSetInGodot ? std::optional(set) : std::nullopt;
    };
    const auto recordOf = [&](const MaskAtlas::Look& look) {
        SplatRecord record = decals.empty() ? SplatRecord() : decals[look.decalSheet];
        record.layers = layers[look.maskSheet].layers;
        record.maskArray = layers[look.maskSheet].maskArray;
        record.maskUv = uvSemantic(look.firstUvSet);
        record.planarUv = uvSemantic(look.firstUvSet + 1);
        record.tilingUv = uvSemantic(look.firstUvSet + 2);
        record.decalUv = decals.empty() ? "" : uvSemantic(look.firstUvSet + 3);
        if (const std::optional<int> set = pieceSetOf(look))
            record.pieceUv = uvSemantic(*set);
        record.texelsPerMetre = plan.paint->settings.texelsPerMetre;
        return record;
    };

    std::map<MaskAtlas::Look, int> materials;
    std::vector<PageBinding> bindings;
    for (const ExportPage& page : plan.pages) {
        const auto& [maskChart, decalChart, look] = atlas.cells[page.number];
        if (const std::size_t number = materials.size(); !materials.contains(look))
            materials[look] = writer.addMaterial(look.baseMaterial, number, recordOf(look));

        const FaceMap& map = *page.canvas->map;
        PageBinding& binding = bindings.emplace_back(PageBinding{materials[look]});
        binding.uvSets[look.firstUvSet] = {
            map.fromObject(atlas.maskCharts[maskChart].uvFromTexel(atlas.maskSheets[look.maskSheet].size))};
        binding.uvSets[look.firstUvSet + 1] = {map.planarFromObject()};
        binding.uvSets[look.firstUvSet + 2].fromObject[3] = {int(map.automaticTiling()), map.metresPerUv()};
        if (!decals.empty())
            binding.uvSets[look.firstUvSet + 3] = {
                map.fromObject(atlas.decalCharts[decalChart].uvFromTexel(atlas.decalSheets[look.decalSheet].size))};
        if (const std::optional<int> set = pieceSetOf(look))
            binding.uvSets[*set] = {UvMapping::ofPage(page).fromObject};
    }
    return bindings;
}

} // namespace daub
