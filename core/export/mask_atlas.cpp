#include "core/export/mask_atlas.h"

#include "core/base/parallel.h"
#include "core/export/packing.h"
#include "core/export/pieces.h"
#include "core/paint/canvas/mask_nodes.h"

namespace daub {

namespace {

struct FacePieces {
    const Canvas* canvas = nullptr;
    std::set<LayerId> layers;
    std::vector<Piece> masks;
    std::vector<Piece> decals;
    std::size_t layerSet = 0;
};

TileIndex firstTileOf(const Rect& texels)
{
    return {texels.min.x / tileSide, texels.min.y / tileSide};
}

std::vector<Piece> maskPiecesOf(const Canvas& canvas, const std::set<LayerId>& layers, PiecePrice price)
{
    // The weights may also jump between a tile that is not stored and the next that is.
    std::vector<TileIndex> detailed;
    for (const LayerId layer : layers) {
        const Mask& mask = canvas.masks.at(layer);
        mask.forEachTile([&](TileIndex index, const auto&) {
            detailed.push_back(index);
            for (const TileIndex before : {TileIndex{index.x - 1, index.y}, TileIndex{index.x, index.y - 1}})
                if (before.x >= 0 && before.y >= 0 && !mask.tile(before))
                    detailed.push_back(before);
        });
    }
    const auto needOf = [&](const Rect& texels) {
        Need need{.kind = 0};
        const TileIndex index = firstTileOf(texels);
        for (const LayerId layer : layers) {
            const Mask& mask = canvas.masks.at(layer);
            const Mask::Stored& tile = mask.tile(index);
            if (const int level = seamlessLevel(*canvas.map, mask, index, compacted(tile)); tile || level == 0)
                need = {{}, std::min(need.level, level)};
        }
        return need;
    };
    return cutIntoPieces(*canvas.map, std::move(detailed), {needOf, price, 3}, maxExportPages);
}

std::vector<Piece> decalPiecesOf(const Canvas& canvas, PiecePrice price)
{
    std::vector<TileIndex> detailed;
    addTilesOf(canvas.decalLayer, detailed);
    const auto needOf = [&](const Rect& texels) {
        return canvas.decalLayer.tile(firstTileOf(texels)) ? Need{.level = 0} : Need{.kind = 0};
    };
    return cutIntoPieces(*canvas.map, std::move(detailed), {needOf, price, 8}, maxExportPages);
}

/// Merges the faces' layers into few sets of up to eight, and assigns each face its set.
std::vector<std::set<LayerId>> joinLayerSets(std::vector<FacePieces>& faces)
{
    std::map<std::set<LayerId>, std::size_t> homes;
    for (const FacePieces& face : faces)
        homes.try_emplace(face.layers);
    std::vector<decltype(homes)::value_type*> order;
    order.reserve(homes.size());
    for (auto& home : homes)
        order.push_back(&home);
    std::ranges::stable_sort(order, std::greater(), [](const auto* home) { return home->first.size(); });

    std::vector<std::set<LayerId>> sets;
    for (auto* home : order) {
        const auto missingFrom = [&](const std::set<LayerId>& set) {
            const std::size_t missing =
                std::ranges::count_if(home->first, [&](LayerId layer) { return !set.contains(layer); });
            return set.size() + missing <= maxLayersPerFace ? missing : SIZE_MAX;
        };
        auto best = std::ranges::min_element(sets, {}, missingFrom);
        if (best == sets.end() || missingFrom(*best) == SIZE_MAX)
            best = sets.emplace(sets.end());
        best->insert(home->first.begin(), home->first.end());
        home->second = best - sets.begin();
    }
    for (FacePieces& face : faces)
        face.layerSet = homes.at(face.layers);
    return sets;
}

std::vector<MaskAtlas::Slot> slotsOf(const Paint& paint, const std::set<LayerId>& layers, std::size_t set,
                                     const std::vector<FacePieces>& faces)
{
    std::vector<MaskAtlas::Slot> slots;
    for (const Layer& layer : paint.layers) {
        if (!layers.contains(layer.id))
            continue;
        std::set<int> weights;
        for (const FacePieces& face : faces) {
            const auto mask = face.canvas->masks.find(layer.id);
            if (face.layerSet == set)
                weights.insert(mask == face.canvas->masks.end() ? 0
                               : mask->second.hasTiles()        ? -1
                                                                : mask->second.background());
        }
        slots.push_back({layer.id, weights.size() == 1 && !weights.contains(-1)
                                       ? std::optional<std::uint8_t>(*weights.begin())
                                       : std::nullopt});
    }
    return slots;
}

class AtlasBuilder {
public:
    AtlasBuilder(std::vector<ExportPage>& pages, std::size_t layerSets) : m_pages(pages), m_maskItems(layerSets)
    {
        atlas.decalCharts.emplace_back();
    }

    void add(const FacePieces& face)
    {
        std::vector<std::size_t> decalCharts;
        for (const Piece& piece : face.decals) {
            decalCharts.push_back(piece.need.kind ? 0 : atlas.decalCharts.size());
            if (!piece.need.kind)
                atlas.decalCharts.push_back({face.canvas, piece.texels});
        }
        atlas.reliefPlanes = std::max(atlas.reliefPlanes, face.canvas->reliefLayer.neededPlanes());
        for (const Piece& piece : face.masks) {
            const std::size_t maskChart = addMaskPiece(face, piece);
            for (std::size_t index = 0; index < face.decals.size(); ++index) {
                const Rect texels = piece.texels.clippedTo(face.decals[index].texels);
                if (texels.isEmpty())
                    continue;
                m_pages.push_back({{{{}, texels, texels}, {face.layers.begin(), face.layers.end()}},
                                   face.canvas,
                                   {},
                                   m_pages.size()});
                atlas.cells.push_back({maskChart, decalCharts[index]});
            }
        }
        if (m_pages.size() > maxExportPages)
            throw TooManyPieces();
    }

    void packMasks(std::size_t layerSet, const std::vector<MaskAtlas::Slot>& slots)
    {
        for (Sheet& sheet : packItems(std::move(m_maskItems[layerSet]))) {
            notePlaces(sheet, atlas.maskSheets.size(), atlas.maskCharts);
            atlas.maskSheets.push_back({std::move(sheet), slots});
        }
    }

    void packDecals()
    {
        std::vector<PackItem> items;
        for (std::size_t index = 0; atlas.decalCharts.size() > 1 && index < atlas.decalCharts.size(); ++index)
            items.push_back({index, atlas.decalCharts[index].pixels(), MaskAtlas::lastDecalMip});
        atlas.decalSheets = packItems(std::move(items));
        for (std::size_t index = 0; index < atlas.decalSheets.size(); ++index)
            notePlaces(atlas.decalSheets[index], index, atlas.decalCharts);
    }

    MaskAtlas atlas;

private:
    static void notePlaces(const Sheet& sheet, std::size_t number, std::vector<MaskAtlas::Chart>& pieces)
    {
        for (const Sheet::PackedRect& place : sheet.places)
            std::tie(pieces[place.item].sheet, pieces[place.item].corner) = std::tie(number, place.corner);
    }

    /// Adds a chart for the piece and returns its index. Uniform pieces with equal weights share one chart.
    std::size_t addMaskPiece(const FacePieces& face, const Piece& piece)
    {
        const std::size_t number = atlas.maskCharts.size();
        if (piece.need.kind) {
            std::map<LayerId, int> weights;
            for (const LayerId layer : face.layers)
                weights[layer] = face.canvas->masks.at(layer).background();
            if (const auto [known, isNew] = m_evenPieces.try_emplace({face.layerSet, weights}, number); !isNew)
                return known->second;
        }
        atlas.maskCharts.push_back({face.canvas, piece.need.kind ? Rect() : piece.texels, piece.need.level});
        m_maskItems[face.layerSet].push_back({number, atlas.maskCharts.back().pixels(), MaskAtlas::lastMaskMip});
        return number;
    }

    std::vector<ExportPage>& m_pages;
    std::vector<std::vector<PackItem>> m_maskItems; ///< By layer set.
    std::map<std::pair<std::size_t, std::map<LayerId, int>>, std::size_t> m_evenPieces;
};

} // namespace

glm::ivec2 MaskAtlas::Chart::pixels() const
{
    return texels.isEmpty() ? glm::ivec2(1) : pixelsFor(texels, level);
}

glm::dmat3x2 MaskAtlas::Chart::uvFromTexel(glm::ivec2 sheetSize) const
{
    // The centre of the chart's first pixel is the centre of its first texel.
    const double scale = texels.isEmpty() ? 0 : 1.0 / (1 << level);
    const glm::dvec2 pixel = 1.0 / glm::dvec2(sheetSize);
    return {{scale * pixel.x, 0},
            {0, scale * pixel.y},
            (glm::dvec2(corner) + 0.5 - (glm::dvec2(texels.min) + 0.5) * scale) * pixel};
}

qint64 MaskAtlas::gpuBytes(int bytesPerDecalTexel) const
{
    qint64 bytes = 0;
    for (const MaskSheet& sheet : maskSheets)
        bytes += daub::gpuBytes(sheet.size,
                                int(std::ranges::count_if(sheet.slots, [](const Slot& slot) { return !slot.weight; })));
    for (const Sheet& sheet : decalSheets)
        bytes += daub::gpuBytes(sheet.size, bytesPerDecalTexel + reliefPlanes);
    return bytes;
}

MaskAtlas layOutMaskAtlas(const Level& level, const Paint& paint, PiecePrice price, std::vector<ExportPage>& pages,
                          const Progress& progress)
{
    std::vector<FacePieces> faces;
    for (const auto& [id, canvas] : paint.canvases) {
        FacePieces face{&canvas};
        for (const auto& [layer, mask] : canvas.masks)
            if (paint.shows(layer))
                face.layers.insert(layer);
        if (!face.layers.empty() || !canvas.decalLayer.isBlank())
            faces.push_back(std::move(face));
    }
    parallelFor(faces.size(), progress, [&](std::size_t index) {
        faces[index].masks = maskPiecesOf(*faces[index].canvas, faces[index].layers, price);
        faces[index].decals = decalPiecesOf(*faces[index].canvas, price);
    });

    const std::vector<std::set<LayerId>> sets = joinLayerSets(faces);
    AtlasBuilder builder(pages, sets.size());
    for (const FacePieces& face : faces)
        builder.add(face);
    for (std::size_t set = 0; set < sets.size(); ++set)
        builder.packMasks(set, slotsOf(paint, sets[set], set, faces));
    builder.packDecals();

    MaskAtlas& atlas = builder.atlas;
    for (const ExportPage& page : pages) {
        const Surface& surface = level.surface(page.face().surface);
        MaskAtlas::Cell& cell = atlas.cells[page.number];
        cell.look = {surface.material, std::max(int(surface.mesh->uvSets.size()), 2),
                     atlas.maskCharts[cell.maskChart].sheet, atlas.decalCharts[cell.decalChart].sheet};
    }
    return std::move(atlas);
}

} // namespace daub
