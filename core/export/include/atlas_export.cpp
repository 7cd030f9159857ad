#include "core/export/include/atlas_export.h"

#include "core/image/padding.h"
#include "core/image/png.h"
#include "core/paint/mask_nodes.h"

namespace daub {

namespace {

/// A mask's weights at the nodes of a piece.
GrayBitmap nodesOfPiece(const Mask& mask, const MaskAtlas::Piece& piece)
{
    GrayBitmap nodes(piece.pixels(), mask.background());
    forEachTileIn(piece.texels, [&](TileIndex index) {
        if (!mask.tile(index))
            return;
        // The plan has passed over a fine tile only if it lies beside the face.
        const Mask::Stored tile = compacted(mask.tile(index));
        const glm::ivec2 first = (index.texels().min - piece.texels.min) >> piece.level;
        const Rect part = Rect{first, first + nodesAt(piece.level)}.clippedTo(nodes.rect());
        for (int y = part.min.y; tile.level > 0 && y < part.max.y; ++y)
            for (int x = part.min.x; x < part.max.x; ++x)
                nodes.at(x, y) = tile.at((x - first.x) << piece.level, (y - first.y) << piece.level);
    });
    return nodes;
}

/// One image of a sheet. `imageOf` gives a canvas's part in it, or null.
template <class Pixel, class ImageOf>
Bitmap<Pixel> sheetImage(const Sheet& sheet, const std::vector<MaskAtlas::Piece>& pieces, const ImageOf& imageOf)
{
    Bitmap<Pixel> pixels(sheet.size);
    for (const auto& [item, corner, area] : sheet.places) {
        const MaskAtlas::Piece& piece = pieces[item];
        const TiledImage<Pixel>* image = piece.canvas ? imageOf(*piece.canvas) : nullptr;
        if (!image)
            continue;
        if constexpr (std::is_integral_v<Pixel>) {
            if (piece.level > 0) {
                placeInSheet(pixels, area, nodesOfPiece(*image, piece), corner);
                continue;
            }
        }
        // The gutter holds what is really beside it, so that no seam shows in the mips.
        const glm::ivec2 shift = piece.texels.min - corner;
        const Rect texels = Rect{area.min + shift, area.max + shift}.clippedTo(piece.canvas->map->texels());
        placeInSheet(pixels, area, image->copyOf(texels), texels.min - shift);
    }
    return pixels;
}

std::vector<RecordLayer> addMaskSheet(SidecarWriter& sidecars, const ExportPlan& plan,
                                      const MaskAtlas::MaskSheet& sheet, const QString& stem)
{
    std::vector<RecordLayer> entries;
    for (const MaskAtlas::Slot& slot : sheet.slots) {
        const QString name = stem + "_layer" + QString::number(entries.size() + 1);
        RecordLayer& entry = entries.emplace_back(sidecars.addLayer(*plan.paint->findLayer(slot.layer), name));
        entry.weight = slot.weight;
        if (slot.weight)
            continue;
        entry.mask = sidecars.add(name + "_mask.png", [&plan, &sheet, layer = slot.layer] {
            const auto maskOf = [&](const Canvas& canvas) {
                return canvas.masks.contains(layer) ? &canvas.masks.at(layer) : nullptr;
            };
            return encodePng(sheetImage<std::uint8_t>(sheet, plan.atlas.maskPieces, maskOf), QString());
        });
    }
    return entries;
}

/// Its colour, and then the planes of its relief.
QStringList addDecalSheet(SidecarWriter& sidecars, const MaskAtlas& atlas, const Sheet& sheet, const QString& stem)
{
    QStringList paths{sidecars.add(stem + "_decal.png", [&] {
        const auto colorsOf = [](const Canvas& canvas) { return &canvas.decalLayer; };
        return encodePng(withColorUnderClearPixels(sheetImage<Rgba8>(sheet, atlas.decalPieces, colorsOf)),
                         PngChannels::Rgba);
    })};
    for (int plane = 0; atlas.hasDecalRelief && plane < DecalRelief::PlaneCount; ++plane) {
        paths << sidecars.add(stem + "_decal_relief" + QString::number(plane + 1) + ".png", [&, plane] {
            const auto planeOf = [&](const Canvas& canvas) { return &canvas.reliefLayer.planes[plane]; };
            return encodePng(sheetImage<std::uint8_t>(sheet, atlas.decalPieces, planeOf), QString());
        });
    }
    return paths;
}

} // namespace

std::vector<PageBinding> addMaskAtlas(GltfAsset& asset, const Level& level, const ExportPlan& plan,
                                      const QString& folder, SideFiles& files, const Progress& progress)
{
    const MaskAtlas& atlas = plan.atlas;
    SidecarWriter sidecars(atlasRecordVersion);
    std::vector<std::vector<RecordLayer>> layers(atlas.maskSheets.size());
    for (std::size_t sheet = 0; sheet < layers.size(); ++sheet)
        layers[sheet] = addMaskSheet(sidecars, plan, atlas.maskSheets[sheet], folder + "/a" + QString::number(sheet));
    std::vector<QStringList> decals(atlas.decalSheets.size());
    for (std::size_t sheet = 0; sheet < decals.size(); ++sheet)
        decals[sheet] =
            addDecalSheet(sidecars, atlas, atlas.decalSheets[sheet], folder + "/a" + QString::number(sheet));

    const auto recordOf = [&](const MaskAtlas::Look& look) {
        SplatRecord record{.version = atlasRecordVersion,
                           .maskUv = uvSemantic(look.firstUvSet),
                           .layers = layers[look.maskSheet],
                           .planarUv = uvSemantic(look.firstUvSet + 1),
                           .tilingUv = uvSemantic(look.firstUvSet + 2),
                           .texelsPerMetre = plan.paint->settings.texelsPerMetre};
        if (!decals.empty()) {
            record.decal = decals[look.decalSheet].front();
            record.decalRelief = decals[look.decalSheet].mid(1);
            record.decalUv = uvSemantic(look.firstUvSet + 3);
        }
        return record;
    };

    std::map<MaskAtlas::Look, int> materials;
    std::vector<PageBinding> bindings;
    for (const ExportPage& page : plan.pages) {
        const auto& [maskPiece, decalPiece, look] = atlas.cells[page.number];
        if (const std::size_t number = materials.size(); !materials.contains(look))
            materials[look] = addRecordMaterial(asset, level, look.baseMaterial, number, recordOf(look));

        const FaceMap& map = *page.canvas->map;
        PageBinding& binding = bindings.emplace_back(PageBinding{materials[look]});
        binding.uvSets[look.firstUvSet] = {
            map.fromObject(atlas.maskPieces[maskPiece].uvFromTexel(atlas.maskSheets[look.maskSheet].size))};
        binding.uvSets[look.firstUvSet + 1] = {map.planarFromObject()};
        binding.uvSets[look.firstUvSet + 2].fromObject[3] = {int(map.automaticTiling()), map.metresPerUv()};
        if (!decals.empty())
            binding.uvSets[look.firstUvSet + 3] = {
                map.fromObject(atlas.decalPieces[decalPiece].uvFromTexel(atlas.decalSheets[look.decalSheet].size))};
    }
    sidecars.encode(files, progress);
    return bindings;
}

} // namespace daub
