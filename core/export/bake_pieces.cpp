#include "core/export/bake_pieces.h"

#include "core/export/baked_maps.h"
#include "core/export/pieces.h"
#include "core/level/backdrops.h"
#include "core/material/blend.h"

#include <ranges>

namespace daub {

namespace {

enum class Showing { Nowhere, Partly, Fully };

/// Sorts the parts of one canvas into bare, plain and mixed ones.
class PartSorter {
public:
    static constexpr int bare = -1;

    PartSorter(const Level& level, const Paint& paint, const Canvas& canvas, const BakeFacts& facts)
        : m_level(level), m_canvas(canvas), m_facts(facts), m_material(level.material(canvas.map->face().surface))
    {
        for (const Layer& layer : paint.layers | std::views::reverse)
            if (!layer.isHidden && canvas.masks.contains(layer.id))
                m_layers.push_back(&layer);
    }

    /// The kind of a plain part is its position in `plainParts`.
    Need needOf(const Rect& texels)
    {
        // A piece that needs pixels gets them at full resolution.
        const Need mixed{.level = 0};
        const TileIndex tile{texels.min.x / tileSide, texels.min.y / tileSide};
        if (m_canvas.decalLayer.tile(tile))
            return mixed;
        const auto shows = [&](const Layer* layer) { return showingOf(*layer, tile) != Showing::Nowhere; };
        const auto top = std::ranges::find_if(m_layers, shows);
        if (top == m_layers.end())
            return {bare, 0};

        const Layer& layer = **top;
        const auto leavesRelief = [&](const Layer* lower) {
            return (lower->normalMap || lower->occlusionMap.image) && shows(lower);
        };
        if (showingOf(layer, tile) != Showing::Fully || !canBePlain(layer) || !hidesMaps(layer) ||
            (!layer.normalMap && std::any_of(top + 1, m_layers.end(), leavesRelief)))
            return mixed;
        const std::optional<PlainPart> part = plainPartOf(layer, texels);
        if (!part)
            return {.level = 0, .mayHaveKinds = true};
        if (std::ranges::count(plainParts, *part) == 0)
            plainParts.push_back(*part);
        return {int(std::ranges::find(plainParts, *part) - plainParts.begin()), 0};
    }

    std::vector<PlainPart> plainParts;

private:
    bool canBePlain(const Layer& layer) const
    {
        // An ordinary material has no variation. A backdrop does without, as its pixels would crowd out others.
        const bool needsVariation = layer.variation > 0 && !m_facts.backdrops.contains(m_canvas.map->face().surface);
        return m_facts.opaqueLayers.contains(layer.id) && m_material.alphaMode == AlphaMode::Opaque && !needsVariation;
    }

    Showing showingOf(const Layer& layer, TileIndex index) const
    {
        const Mask& mask = m_canvas.masks.at(layer.id);
        const Mask::Stored& tile = mask.tile(index);
        const auto [least, most] = tile ? std::ranges::minmax(tile.span()) : std::ranges::minmax({mask.background()});
        const auto strength = [&, width = 2 * unitFromByte(most - least) / float(1 << tile.level)](std::uint8_t weight,
                                                                                                   float rise) {
            return layerStrength(shiftedWeight(unitFromByte(weight), rise, float(layer.heightBlend)), width,
                                 float(layer.softness));
        };
        // Less than this changes no byte of an image.
        constexpr float unseen = 0.0005F;
        return strength(most, 1) < unseen         ? Showing::Nowhere
               : strength(least, -1) > 1 - unseen ? Showing::Fully
                                                  : Showing::Partly;
    }

    /// A plain part's first UVs are the layer's, so no base map that reads those UVs may show through the layer.
    bool hidesMaps(const Layer& layer) const
    {
        return std::ranges::all_of(m_material.maps, [&](const MaterialMap& map) {
            return fateOf(map) != MapFate::Resampled || (layer.normalMap && BakedRelief{true, true}.takesIn(map));
        });
    }

    std::optional<PlainPart> plainPartOf(const Layer& layer, const Rect& texels) const
    {
        const FaceMap& map = *m_canvas.map;
        const Projection projection = map.projectionOf(layer);
        if (projection == Projection::Uv)
            return PlainPart{layer.id};
        if (projection == Projection::Planar ||
            std::ranges::all_of(Layer::imagesOf(layer), [](const TexturePtr* image) { return !*image; }))
            return PlainPart{layer.id, map.planarFromObject()};

        // A triplanar layer is plain where a single projection has all the weight.
        const Surface& surface = m_level.surface(map.face().surface);
        std::optional<std::pair<int, bool>> side;
        for (const std::uint32_t triangle : map.triangles().overlapping(texels.box())) {
            for (const std::uint32_t vertex : surface.vertices(triangle)) {
                const glm::dvec3 normal =
                    unitOr(surface.worldNormal(vertex), unitOr(areaVector(surface.worldTriangle(triangle)), {}));
                const glm::vec3 shares = triplanarShares(normal);
                const int axis = shares.x > 0.5F ? 0 : shares.y > 0.5F ? 1 : 2;
                if (const std::pair own(axis, normal[axis] > 0);
                    shares[axis] < 0.998F || std::exchange(side, own).value_or(own) != own)
                    return {};
            }
        }
        if (!side)
            return {};
        return PlainPart{layer.id, triplanarAxes(side->first, side->second) * glm::dmat4x3(surface.worldFromObject)};
    }

    const Level& m_level;
    const Canvas& m_canvas;
    const BakeFacts& m_facts;
    const Material& m_material;
    std::vector<const Layer*> m_layers; ///< Topmost first.
};

} // namespace

BakeFacts::BakeFacts(const Level& level, const Paint& paint) : backdrops(backdropsOf(level))
{
    for (const Layer& layer : paint.layers)
        if (!layer.isHidden && layer.tint().a == 1 && layer.replacesAll() && !layer.glows() &&
            (!layer.texture || layer.alphaIs != AlphaMeaning::Opacity || layer.texture->isOpaque()))
            opaqueLayers.insert(layer.id);
}

std::vector<ExportPage> bakedAtlasPages(const Level& level, const Paint& paint, const Canvas& canvas,
                                        const BakeFacts& facts, PiecePrice price)
{
    std::vector<TileIndex> detailed;
    addTilesOf(canvas.decalLayer, detailed);
    for (const auto& [layer, mask] : canvas.masks)
        if (paint.shows(layer))
            addTilesOf(mask, detailed);

    PartSorter sorter(level, paint, canvas, facts);
    constexpr int apron = PageGrid::apron;
    const PieceRules rules{[&](const Rect& texels) { return sorter.needOf(texels); }, price, apron + 12,
                           std::min(paint.settings.maxImageSide, 2048)};
    std::vector<ExportPage> pages;
    for (const auto& [texels, need] : cutIntoPieces(*canvas.map, std::move(detailed), rules, maxExportPages)) {
        const Page page{{}, texels, texels.grown(apron).clippedTo(canvas.map->texels())};
        if (!need.kind)
            pages.push_back({paintOn(paint, canvas, page), &canvas, page.texels.size()});
        else if (need.kind != PartSorter::bare)
            pages.push_back(
                {{page, {sorter.plainParts[*need.kind].layer}}, &canvas, {}, 0, sorter.plainParts[*need.kind]});
    }
    return pages;
}

} // namespace daub
