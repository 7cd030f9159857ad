#include "core/exchange/page_baker.h"

#include "core/base/parallel.h"
#include "core/exchange/map_resampling.h"
#include "core/image/color.h"
#include "core/image/padding.h"
#include "core/level/gltf_materials.h"
#include "core/paint/blend.h"

namespace daub {

namespace {

/// Pixels this near the face are baked; the rest are padded.
constexpr double bakeMarginPixels = 1.5;

bool finishMayVary(const Material& material, const Paint& paint, const PaintedPage& page)
{
    const auto differs = [&](LayerId layer) { return float(paint.findLayer(layer)->roughness) != material.roughness; };
    return !material.unlit && (material.metallic > 0 || material.map(MapRole::MetallicRoughness) ||
                               std::ranges::any_of(page.layers, differs));
}

using Looks = std::array<SurfaceLook, tileSide>;

/// One layer on one page.
class LayerBaker {
public:
    LayerBaker(const Layer& layer, const ExportPage& page, MipCache& mips)
        : m_layer(layer), m_map(*page.canvas->map), m_tint(linearFromSrgb(glm::vec4(layer.color))),
          m_mask(resampled(page.canvas->masks.at(layer.id), page.page.texels, page.imageSize)),
          m_texture(layer.texture ? &mips.chain(layer.texture, TexelKind::Color) : nullptr)
    {
    }

    void blend(const PixelRun& run, const Span& span, Looks& looks) const
    {
        const std::uint8_t* row = m_mask.row(span.y);
        const std::uint8_t* above = m_mask.row(std::max(span.y - 1, 0));
        const std::uint8_t* below = m_mask.row(std::min(span.y + 1, m_mask.height() - 1));
        const glm::dmat3x2 uvFromPixel = tiling(run);
        const float level = m_texture ? m_texture->levelFor(uvFromPixel[0], uvFromPixel[1]) : 0;
        for (int pixel = 0, x = span.begin; x < span.end; ++pixel, ++x) {
            // A GPU takes fwidth to one side or the other. The mean of both leans to neither.
            const int change = std::abs(row[std::min(x + 1, m_mask.width() - 1)] - row[std::max(x - 1, 0)]) +
                               std::abs(below[x] - above[x]);
            if (row[x] == 0 && change == 0)
                continue;
            const float strength =
                layerStrength(unitFromByte(row[x]), float(change) / (2 * 255), float(m_layer.softness));
            if (strength <= 0)
                continue;
            const glm::vec4 color =
                m_texture ? m_texture->sample(uvFromPixel[2] + uvFromPixel[0] * double(pixel), level) * m_tint : m_tint;
            blendLayer(looks[pixel], color, float(m_layer.roughness), strength);
        }
    }

private:
    /// Tiling coordinates from (pixels along the run, rows, 1).
    glm::dmat3x2 tiling(const PixelRun& run) const
    {
        const Triangle2 uvs =
            run.corners([&](std::uint32_t vertex) { return glm::dvec2(run.surface.mesh->uv(0, vertex)); });
        const glm::dmat3x2 uvFromTexel = m_map.tilesPlanar(m_layer.tiling)
                                             ? m_map.planarFromTexel()
                                             : glm::dmat3x2(uvs[0], uvs[1], uvs[2]) * run.triangle.weightsFromTexel;
        return uvFromTexel * glm::dmat3({run.step.x, 0, 0}, {0, run.step.y, 0}, {run.firstTexel, 1}) * m_layer.scale;
    }

    const Layer& m_layer;
    const FaceMap& m_map;
    glm::vec4 m_tint{};
    GrayBitmap m_mask;
    const MipChain* m_texture;
};

class PageBaker {
public:
    PageBaker(const Level& level, const Paint& paint, const ExportPage& page, MipCache& mips)
        : m_level(level), m_page(page), m_map(*page.canvas->map), m_material(level.material(page.face().surface)),
          m_known(page.imageSize)
    {
        for (const LayerId layer : page.layers)
            m_layers.emplace_back(*paint.findLayer(layer), page, mips);
        if (page.hasDecal)
            m_decal = resampled(page.canvas->decalLayer, page.page.texels, page.imageSize);
        m_baked.color = ColorBitmap(page.imageSize);
        if (finishMayVary(m_material, paint, page))
            m_baked.metallicRoughness = ColorBitmap(page.imageSize);
        for (const MaterialMap& map : m_material.maps) {
            const MapFate fate = fateOf(map);
            if (fate == MapFate::Resampled)
                m_baked.maps[map.place] = ColorBitmap(page.imageSize);
            if (fate == MapFate::Resampled || fate == MapFate::Blended)
                m_chains[&map] = &mips.chain(map.texture, map.texelKind());
        }
    }

    BakedPage bake(const Progress& progress)
    {
        std::vector<Rect> tiles;
        forEachTileIn(m_known.rect(),
                      [&](TileIndex index) { tiles.push_back(index.texels().clippedTo(m_known.rect())); });
        std::vector<Box2> finishes(tiles.size());
        parallelFor(tiles.size(), [&](std::size_t index) {
            progress.throwIfCancelled();
            for (const Span& span : m_map.triangles().rasterise(tiles[index], bakeMarginPixels, m_page.pixelGrid()))
                bakeSpan(span, finishes[index]);
        });

        Box2 finish;
        for (const Box2& ofTile : finishes)
            finish.add(ofTile);
        if (finish.isEmpty())
            finish.add(glm::dvec2(m_material.roughness, m_material.metallic));
        if (std::max(finish.size().x, finish.size().y) < 0.5 / 255) {
            m_baked.metallicRoughness = {};
            // Rounding may have left them just outside glTF's range.
            m_baked.roughness = float(std::clamp(finish.centre().x, 0.0, 1.0));
            m_baked.metallic = float(std::clamp(finish.centre().y, 0.0, 1.0));
        } else {
            pad(m_baked.metallicRoughness, m_known);
        }
        pad(m_baked.color, m_known);
        for (auto& [place, image] : m_baked.maps)
            pad(image, m_known);
        return std::move(m_baked);
    }

private:
    /// `finish` grows to hold the span's (roughness, metallic).
    void bakeSpan(const Span& span, Box2& finish)
    {
        const PixelRun run(m_level, m_map, m_page.pixelGrid(), span);
        Looks looks = baseLooks(run);
        for (const LayerBaker& layer : m_layers)
            layer.blend(run, span, looks);
        for (int pixel = 0, x = span.begin; x < span.end; ++pixel, ++x) {
            SurfaceLook& look = looks[pixel];
            if (!m_decal.isEmpty() && m_decal.at(x, span.y).a != 0)
                blendDecal(look, toFilterable(m_decal.at(x, span.y)));
            m_baked.color.at(x, span.y) = encode(glm::vec4(look.albedo, 1), Encoding::Srgb);
            if (!m_baked.metallicRoughness.isEmpty()) {
                m_baked.metallicRoughness.at(x, span.y) = {255, byteFromUnit(look.roughness),
                                                           byteFromUnit(look.metallic), 255};
                finish.add(glm::dvec2(look.roughness, look.metallic));
            }
        }
        std::fill_n(&m_known.at(span.begin, span.y), run.count, 1);
        for (const auto& [map, chain] : m_chains)
            if (const auto image = m_baked.maps.find(map->place); image != m_baked.maps.end())
                resampleMap(run, m_map, m_material, *map, *chain, &image->second.at(span.begin, span.y));
    }

    Looks baseLooks(const PixelRun& run) const
    {
        Looks looks;
        looks.fill({m_material.baseColor, m_material.roughness, m_material.metallic});
        if (const MaterialMap* map = m_material.map(MapRole::BaseColor)) {
            const MapSampler sample(run, *map, *m_chains.at(map));
            for (int pixel = 0; pixel < run.count; ++pixel)
                looks[pixel].albedo *= glm::vec3(sample(pixel));
        }
        if (const std::vector<glm::vec4>& colors = run.surface.mesh->colors; !colors.empty()) {
            const auto corners = run.corners([&](std::uint32_t vertex) { return glm::vec3(colors[vertex]); });
            for (int pixel = 0; pixel < run.count; ++pixel)
                looks[pixel].albedo *= interpolate(corners, run.weights(pixel));
        }
        if (const MaterialMap* map = m_material.map(MapRole::MetallicRoughness)) {
            const MapSampler sample(run, *map, *m_chains.at(map));
            for (int pixel = 0; pixel < run.count; ++pixel) {
                const glm::vec4 value = sample(pixel);
                looks[pixel].roughness *= value.g;
                looks[pixel].metallic *= value.b;
            }
        }
        return looks;
    }

    const Level& m_level;
    const ExportPage& m_page;
    const FaceMap& m_map;
    const Material& m_material;
    std::vector<LayerBaker> m_layers;
    ColorBitmap m_decal;
    std::map<const MaterialMap*, const MipChain*> m_chains;
    GrayBitmap m_known;
    BakedPage m_baked;
};

} // namespace

MapFate fateOf(const MaterialMap& map)
{
    const bool isBase = map.role == MapRole::BaseColor || map.role == MapRole::MetallicRoughness;
    if (isBase)
        return map.texture ? MapFate::Blended : MapFate::Dropped;
    // The first goes with its extension, and the second holds directions in the old tangent frame.
    if (map.place.find(specularGlossinessExtension) != std::string::npos || map.place.ends_with("/anisotropyTexture"))
        return MapFate::Dropped;
    if (map.uvSet != 0)
        return MapFate::Kept;
    return map.texture ? MapFate::Resampled : MapFate::Dropped;
}

int mostBakedImages(const Material& material, const Paint& paint, const PaintedPage& page)
{
    return 1 + int(finishMayVary(material, paint, page)) +
           int(std::ranges::count(material.maps, MapFate::Resampled, fateOf));
}

BakedPage bakePage(const Level& level, const Paint& paint, const ExportPage& page, MipCache& mips,
                   const Progress& progress)
{
    return PageBaker(level, paint, page, mips).bake(progress);
}

} // namespace daub
