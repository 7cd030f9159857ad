#include "core/export/bake/page_baker.h"

#include "core/base/parallel.h"
#include "core/base/wide_loops.h"
#include "core/export/bake/layer_baker.h"
#include "core/export/bake/map_resampling.h"
#include "core/export/baked_maps.h"
#include "core/gltf/material_reader.h"
#include "core/image/color.h"
#include "core/image/padding.h"

namespace daub {

namespace {

/// Pixels this near the face are baked; the rest are padded.
constexpr double bakeMarginPixels = 1.5;

/// Sets each of `surfaces` to `plain`, with the albedo multiplied by the matching texel.
DAUB_WIDE_LOOPS void setTextured(const MaterialSample plain, std::span<const glm::vec4> texels,
                                 MaterialSample* surfaces)
{
    for (const glm::vec4& texel : texels)
        *surfaces++ = {plain.albedo * glm::vec3(texel), plain.roughness, plain.metallic};
}

DAUB_WIDE_LOOPS void blendDecalPixels(std::span<const Rgba8> pixels, SpanOf<MaterialSample>& surfaces)
{
    // Most spans have no decal pixels, which this detects without a branch for each pixel.
    std::uint32_t bits = 0;
    for (const Rgba8 color : pixels)
        bits |= std::bit_cast<std::uint32_t>(color);
    for (std::size_t pixel = 0; bits != 0 && pixel < pixels.size(); ++pixel)
        if (pixels[pixel].a != 0)
            blendDecal(surfaces[pixel], toFilterable(pixels[pixel]));
}

class PageBaker {
public:
    PageBaker(const Level& level, const Paint& paint, const ExportPage& page, BakeMips& mips)
        : m_level(level), m_page(page), m_map(*page.canvas->map), m_material(level.material(page.face().surface)),
          m_relief(reliefOf(m_material, paint, page)), m_known(page.imageSize)
    {
        for (const LayerId layer : page.layers)
            m_layers.emplace_back(*paint.findLayer(layer), mips.ofLayers.at(layer), page, m_relief);
        m_tracksRelief = m_relief != BakedRelief() || page.reliefPlanes > 0 ||
                         std::ranges::any_of(m_layers, &LayerBaker::needsRelief);
        if (page.hasDecal)
            m_decal.emplace(page.canvas->decalLayer, page);
        for (int plane = 0; plane < page.reliefPlanes; ++plane)
            m_decalRelief.emplace_back(page.canvas->reliefLayer.planes[plane], page);

        m_baked.color = ColorBitmap(page.imageSize);
        m_baked.hasOcclusion = m_relief.hasOcclusion;
        if (m_relief.hasNormals)
            m_baked.maps[normalPlace] = ColorBitmap(page.imageSize);
        if (m_relief.hasGlow) {
            m_baked.maps[emissionPlace] = ColorBitmap(page.imageSize);
            m_baked.glowStrength = brightestGlow(m_material, paint);
        }
        if (finishMayVary(m_material, paint, page))
            m_baked.metallicRoughness = ColorBitmap(page.imageSize);
        for (const MaterialMap& map : m_material.maps) {
            const MapFate fate = map.texture && m_relief.takesIn(map) ? MapFate::Blended : fateOf(map);
            if (fate == MapFate::Resampled)
                m_baked.maps[map.place] = ColorBitmap(page.imageSize);
            if (fate == MapFate::Resampled || fate == MapFate::Blended)
                m_chains[&map] = &mips.cache.chain(map.texture, map.texelKind());
        }
    }

    BakedPage bake(const Progress& progress)
    {
        std::vector<Box2> finishes((m_known.height() + tileSide - 1) / tileSide);
        parallelFor(finishes.size(), [&](std::size_t strip) {
            progress.throwIfCancelled();
            const StripPaint paint = paintOf(int(strip));
            TriangleMemo<MappedTriangle> triangles;
            for (const std::vector<Span>& row : rowsOf(int(strip)))
                for (const Span& span : row)
                    bakeSpan(triangles.get(span.triangle, [&] { return m_map.mapped(m_level, span.triangle); }), span,
                             paint, finishes[strip]);
        });

        Box2 finish;
        for (const Box2& ofStrip : finishes)
            finish.add(ofStrip);
        if (finish.isEmpty())
            finish.add(glm::dvec2(m_material.roughness, m_material.metallic));
        if (std::max(finish.size().x, finish.size().y) < 0.5 / 255 && !m_relief.hasOcclusion) {
            m_baked.metallicRoughness = {};
            // Rounding may have left the factors just outside glTF's range.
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
    /// The paint in a row of tiles.
    struct StripPaint {
        std::vector<LayerBaker::MaskRows> masks;
        std::optional<PageRows<Rgba8>> decal;
        std::vector<LayerBaker::MaskRows> decalRelief;
    };

    StripPaint paintOf(int strip) const
    {
        const int begin = strip * tileSide;
        StripPaint paint;
        for (const LayerBaker& layer : m_layers)
            paint.masks.push_back(layer.maskFor(begin, begin + tileSide));
        if (m_decal)
            paint.decal = m_decal->rows(begin, begin + tileSide);
        for (const PageImage<std::uint8_t>& plane : m_decalRelief)
            paint.decalRelief.push_back(plane.rows(begin, begin + tileSide));
        return paint;
    }

    /// The spans of a row of tiles. Going along whole rows keeps to the order of the images in memory.
    std::array<std::vector<Span>, tileSide> rowsOf(int strip) const
    {
        std::array<std::vector<Span>, tileSide> rows;
        for (TileIndex tile{0, strip}; tile.x * tileSide < m_known.width(); ++tile.x)
            for (const Span& span : m_map.triangles().rasterise(tile.texels().clippedTo(m_known.rect()),
                                                                bakeMarginPixels, m_page.pixelGrid()))
                rows[span.y % tileSide].push_back(span);
        return rows;
    }

    /// `finish` grows to hold the span's (roughness, metallic).
    void bakeSpan(const MappedTriangle& triangle, const Span& span, const StripPaint& paint, Box2& finish)
    {
        const PixelRun run(m_level.surface(m_map.face().surface), triangle, m_page.pixelGrid(), span);
        SpanSamples samples;
        blendPaint(run, span, paint, samples);
        const SpanOf<MaterialSample>& surfaces = samples.surfaces;

        std::array<glm::vec3, tileSide> albedos;
        std::ranges::transform(std::span(surfaces).first(run.count), albedos.begin(), &MaterialSample::albedo);
        encodeOpaque(std::span(albedos).first(run.count), &m_baked.color.at(span.begin, span.y));
        if (m_material.alphaMode != AlphaMode::Opaque)
            setBaseAlpha(run, &m_baked.color.at(span.begin, span.y));
        for (int pixel = 0; pixel < run.count && !m_baked.metallicRoughness.isEmpty(); ++pixel) {
            const MaterialSample& surface = surfaces[pixel];
            m_baked.metallicRoughness.at(span.begin + pixel, span.y) = {
                byteFromUnit(m_relief.hasOcclusion ? samples.reliefs[pixel].occlusion : 1),
                byteFromUnit(surface.roughness), byteFromUnit(surface.metallic), 255};
            finish.add(glm::dvec2(surface.roughness, surface.metallic));
        }
        std::fill_n(&m_known.at(span.begin, span.y), run.count, 1);
        if (m_relief.hasGlow)
            encodeGlow(run, samples.glows, &m_baked.maps.at(emissionPlace).at(span.begin, span.y));
        if (m_relief.hasNormals) {
            SpanOf<glm::vec3> normals;
            std::ranges::transform(std::span(samples.reliefs).first(run.count), normals.begin(), &ReliefSample::normal);
            encodeNormals(run, m_map, samples.meshNormals, normals,
                          &m_baked.maps.at(normalPlace).at(span.begin, span.y));
        }
        for (const auto& [map, chain] : m_chains)
            if (const auto image = m_baked.maps.find(map->place);
                image != m_baked.maps.end() && !m_relief.takesIn(*map))
                resampleMap(run, m_map, m_material, *map, *chain, &image->second.at(span.begin, span.y));
    }

    /// Sampling is most of the work, so what lies under a layer that hides it all is left out.
    void blendPaint(const PixelRun& run, const Span& span, const StripPaint& paint, SpanSamples& samples) const
    {
        std::array<LayerBaker::Strengths, maxLayersPerFace> strengths;
        std::size_t lowest = m_layers.size();
        bool showsBase = true;
        while (lowest > 0 && showsBase) {
            --lowest;
            m_layers[lowest].measure(paint.masks[lowest], span, strengths.at(lowest));
            showsBase = !strengths[lowest].hidesAll;
        }
        if (showsBase)
            sampleBase(run, samples.surfaces);
        else
            samples.surfaces.fill({}); // The base is mixed in with a share of 0, so it must be finite.
        if (m_tracksRelief)
            sampleBaseRelief(run, showsBase, samples);
        else if (std::ranges::any_of(m_layers, &LayerBaker::needsNormals))
            run.normals(samples.meshNormals);
        if (m_relief.hasGlow)
            samples.glows.fill({});
        std::size_t layer = lowest;
        for (; layer < m_layers.size() && !m_layers[layer].liesOverDecals(); ++layer)
            m_layers[layer].blend(run, strengths[layer], m_tracksRelief, samples);
        if (paint.decal)
            blendDecals(run, span, paint, samples);
        for (; layer < m_layers.size(); ++layer)
            m_layers[layer].blend(run, strengths[layer], m_tracksRelief, samples);
    }

    void blendDecals(const PixelRun& run, const Span& span, const StripPaint& paint, SpanSamples& samples) const
    {
        if (!paint.decalRelief.empty())
            addDecalRelief(run, span, paint, samples);
        const std::span pixels(paint.decal->row(span.y) + span.begin, run.count);
        blendDecalPixels(pixels, samples.surfaces);
        for (int pixel = 0; m_relief.hasGlow && pixel < run.count; ++pixel)
            samples.glows[pixel] *= 1 - unitFromByte(pixels[pixel].a);
    }

    /// Adds the material's own emission to that of the paint.
    void encodeGlow(const PixelRun& run, SpanOf<glm::vec3> glows, Rgba8* pixels) const
    {
        SpanOf<glm::vec4> texels;
        texels.fill(glm::vec4(1));
        if (const MaterialMap* map = m_material.map(MapRole::Emissive))
            texels = MapSampler(run, *map, *m_chains.at(map)).all();
        for (int pixel = 0; pixel < run.count; ++pixel)
            glows[pixel] = (glows[pixel] + m_material.emissive * glm::vec3(texels[pixel])) / m_baked.glowStrength;
        encodeOpaque(std::span(glows).first(run.count), pixels);
    }

    void addDecalRelief(const PixelRun& run, const Span& span, const StripPaint& paint, SpanSamples& samples) const
    {
        const glm::mat2x3 axes = tiltAxes(samples.meshNormals[run.count / 2], run.worldSteps(), glm::mat2(1));
        for (int pixel = 0; pixel < run.count; ++pixel) {
            const auto plane = [&](int index) {
                return unitFromByte(paint.decalRelief[index].row(span.y)[span.begin + pixel]);
            };
            const glm::vec2 tilt = glm::vec2(plane(DecalRelief::TiltX), plane(DecalRelief::TiltY)) * 2.0F - 1.0F;
            const float alpha = unitFromByte(paint.decal->row(span.y)[span.begin + pixel].a);
            if (m_page.reliefPlanes > DecalRelief::Flatness)
                flattenRelief(samples.reliefs[pixel], samples.meshNormals[pixel], plane(DecalRelief::Flatness) * alpha);
            blendDecalRelief(samples.surfaces[pixel], samples.reliefs[pixel], axes * tilt,
                             {plane(DecalRelief::Roughness), plane(DecalRelief::RoughnessShare)}, alpha);
        }
    }

    void sampleBaseRelief(const PixelRun& run, bool readsMaps, SpanSamples& samples) const
    {
        run.normals(samples.meshNormals);
        SpanOf<glm::vec3> normals;
        const MaterialMap* bumps = readsMaps && m_relief.hasNormals ? m_material.map(MapRole::Normal) : nullptr;
        if (bumps)
            sampleNormals(run, m_material, *bumps, *m_chains.at(bumps), samples.meshNormals, normals);
        for (int pixel = 0; pixel < run.count; ++pixel)
            samples.reliefs[pixel] = {(bumps ? normals : samples.meshNormals)[pixel], 1, middleHeight};
        if (const MaterialMap* map = m_material.map(MapRole::Occlusion); map && readsMaps && m_relief.hasOcclusion) {
            const auto values = MapSampler(run, *map, *m_chains.at(map)).all();
            for (int pixel = 0; pixel < run.count; ++pixel)
                samples.reliefs[pixel].occlusion = glm::mix(1.0F, values[pixel].r, m_material.occlusionStrength);
        }
    }

    void sampleBase(const PixelRun& run, SpanOf<MaterialSample>& surfaces) const
    {
        const MaterialSample plain{m_material.baseColor, m_material.roughness, m_material.metallic};
        if (const MaterialMap* map = m_material.map(MapRole::BaseColor)) {
            const auto samples = MapSampler(run, *map, *m_chains.at(map)).all();
            setTextured(plain, std::span(samples).first(run.count), surfaces.data());
        } else {
            surfaces.fill(plain);
        }
        if (const std::vector<glm::vec4>& colors = run.surface.mesh->colors; !colors.empty()) {
            const auto corners = run.corners([&](std::uint32_t vertex) { return glm::vec3(colors[vertex]); });
            for (int pixel = 0; pixel < run.count; ++pixel)
                surfaces[pixel].albedo *= interpolate(corners, run.weights(pixel));
        }
        if (const MaterialMap* map = m_material.map(MapRole::MetallicRoughness)) {
            const auto samples = MapSampler(run, *map, *m_chains.at(map)).all();
            for (int pixel = 0; pixel < run.count; ++pixel) {
                surfaces[pixel].roughness *= samples[pixel].g;
                surfaces[pixel].metallic *= samples[pixel].b;
            }
        }
    }

    /// Paint changes how a surface looks, and never where it is cut out or seen through.
    void setBaseAlpha(const PixelRun& run, Rgba8* pixels) const
    {
        SpanOf<glm::vec4> texels;
        texels.fill(glm::vec4(1));
        if (const MaterialMap* map = m_material.map(MapRole::BaseColor))
            texels = MapSampler(run, *map, *m_chains.at(map)).all();
        const std::vector<glm::vec4>& colors = run.surface.mesh->colors;
        const auto corners = run.corners([&](std::uint32_t vertex) { return colors.empty() ? 1.0 : colors[vertex].a; });
        for (int pixel = 0; pixel < run.count; ++pixel)
            pixels[pixel].a =
                byteFromUnit(m_material.baseColor.a * texels[pixel].a *
                             float(glm::dot(glm::dvec3(corners[0], corners[1], corners[2]), run.weights(pixel))));
    }

    const Level& m_level;
    const ExportPage& m_page;
    const FaceMap& m_map;
    const Material& m_material;
    BakedRelief m_relief;
    bool m_tracksRelief = false;
    std::vector<LayerBaker> m_layers;
    std::optional<PageImage<Rgba8>> m_decal;
    std::vector<PageImage<std::uint8_t>> m_decalRelief;
    std::map<const MaterialMap*, const MipChain*> m_chains;
    GrayBitmap m_known;
    BakedPage m_baked;
};

} // namespace

BakedPage bakePage(const Level& level, const Paint& paint, const ExportPage& page, BakeMips& mips,
                   const Progress& progress)
{
    return PageBaker(level, paint, page, mips).bake(progress);
}

} // namespace daub
