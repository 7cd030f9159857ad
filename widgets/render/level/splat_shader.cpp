#include "widgets/render/level/splat_shader.h"

#include "core/image/color.h"

namespace daub {

namespace {

// Texture units. A material's maps take the first, by their MapRole.
constexpr int mapUnits = int(MapRole::Extension);
constexpr int shadowUnit = mapUnits;
constexpr int maskUnit = shadowUnit + 1;
constexpr int decalUnit = maskUnit + 1;
constexpr int layerColorUnit = decalUnit + 1;
constexpr int layerDataUnit = layerColorUnit + 1;
static_assert(layerDataUnit < textureUnitCount);

constexpr Sampler clamped{Wrap::Clamp, Wrap::Clamp};

} // namespace

QByteArray SplatShader::Variant::defines() const
{
    const auto define = [](const char* name, auto value) {
        return "#define " + QByteArray(name) + ' ' + QByteArray::number(int(value)) + '\n';
    };
    return define("LIT", lit) + define("ALPHA_MODE", alphaMode) + define("MAPS", maps) + define("PAINTED", isPainted);
}

SplatShader::Variant SplatShader::Variant::of(const Material& material, Shading shading, bool isPainted)
{
    // The views of normals and the like need all that lighting does.
    Variant variant{shading == Shading::Lit ? !material.unlit : shading != Shading::Albedo, material.alphaMode, 0,
                    isPainted};
    for (int role = 0; role < (variant.lit ? mapUnits : 1); ++role)
        variant.maps |= material.map(MapRole(role)) ? 1U << role : 0;
    return variant;
}

void SplatShader::compileFor(const Level& level, Shading shading)
{
    for (const Material& material : level.materials())
        for (const bool isPainted : {false, true})
            if (const Variant variant = Variant::of(material, shading, isPainted); !m_programs.contains(variant))
                m_programs.try_emplace(variant, "surface.vert", "surface.frag", variant.defines());
}

void SplatShader::beginFrame(const Frame& frame, glm::dvec3 origin)
{
    m_frame = &frame;
    m_origin = origin;
    m_usedProgram = nullptr;
    m_layerMaps.update(frame.project.paint.layers, m_textures.largestSide());
    m_textures.bind(layerColorUnit, GL_TEXTURE_2D_ARRAY, m_layerMaps.colors(), {});
    m_textures.bind(layerDataUnit, GL_TEXTURE_2D_ARRAY, m_layerMaps.data(), {});
    frame.gl.glActiveTexture(GL_TEXTURE0 + shadowUnit);
    frame.gl.glBindTexture(GL_TEXTURE_2D, m_shadows.depths());
}

void SplatShader::useForBase(const Material& material)
{
    use(material, false);
}

void SplatShader::useForPage(const Material& material, const Paint& paint, const FaceMap& map, const GpuPage& page)
{
    const PageLayout& layout = page.layout();
    std::vector<const Layer*> layers;
    for (const Layer& layer : paint.layers)
        if (m_frame->display.shows(layer) && std::ranges::count(layout.layers, layer.id) > 0)
            layers.push_back(&layer);
    Program& program = use(material, true);
    program.set("layerCount", int(layers.size()));
    program.set("hasDecal", int(layout.hasDecal && !m_frame->display.options.isSolo));
    const PagePlace place = placeOf(layout, map, m_frame->worldFromEye());
    program.setRows("pageFromEye", place.pageFromEye);
    program.set("pageCore", place.core);

    program.set("reliefSlice", layout.hasDecalRelief ? int(layout.layers.size()) : -1);
    m_textures.bind(maskUnit, GL_TEXTURE_2D_ARRAY, page.masks(), clamped);
    if (!layers.empty())
        setLayers(program, layers, map, layout);
    if (layout.hasDecal)
        m_textures.bind(decalUnit, GL_TEXTURE_2D_ARRAY, page.decal(), clamped);
}

Program& SplatShader::use(const Material& material, bool isPainted)
{
    const Variant variant = Variant::of(material, m_frame->display.options.shading, isPainted);
    Program& program = m_programs.at(variant);
    const bool isSameProgram = std::exchange(m_usedProgram, &program) == &program;
    if (!isSameProgram)
        setFrame(program);
    if (std::exchange(m_usedMaterial, &material) != &material || !isSameProgram)
        setMaterial(program, material, variant);
    return program;
}

void SplatShader::setFrame(Program& program)
{
    program.use();
    program.setUnits("maps", 0, mapUnits);
    program.set("layerColors", layerColorUnit);
    program.set("layerData", layerDataUnit);
    program.set("shadowMap", shadowUnit);
    program.set("masks", maskUnit);
    program.set("decal", decalUnit);
    program.setMatrix("clipFromEye", m_frame->clipFromEye());
    program.set("eyeInLevel", glm::vec3(m_frame->view.camera.eye - m_origin));
    program.set("cutHeight", m_frame->cutAboveEye());
    const Display& display = m_frame->display;
    program.set("eyeInWorld", glm::vec3(m_frame->view.camera.eye));
    program.set("shown", std::max(int(display.options.shading) - int(Shading::Albedo), 0));
    program.set("exposure", std::exp2(display.lighting.exposureStops));
    program.set("sunDirection", glm::vec3(display.lighting.sunDirection));
    program.setMatrix("shadowFromEye", m_shadows.mapFromWorld() * m_frame->worldFromEye());
    program.set("shadowTexelMetres", m_shadows.texelMetres());
}

void SplatShader::setMaterial(Program& program, const Material& material, const Variant& variant)
{
    material.doubleSided ? m_frame->gl.glDisable(GL_CULL_FACE) : m_frame->gl.glEnable(GL_CULL_FACE);
    program.set("baseColor", material.baseColor);
    program.set("emissive", material.emissive);
    program.set("roughness", material.roughness);
    program.set("metallic", material.metallic);
    program.set("normalScale", material.normalScale);
    program.set("occlusionStrength", material.occlusionStrength);
    program.set("alphaCutoff", material.alphaCutoff);

    std::array<glm::vec4, 2 * mapUnits> rows{};
    for (int role = 0; role < mapUnits; ++role) {
        if ((variant.maps & (1U << role)) == 0)
            continue;
        const MaterialMap& map = *material.map(MapRole(role));
        m_textures.bind(role, map.texture, map.texelKind(), map.sampler);
        for (int axis = 0; axis < 2; ++axis)
            rows[2 * role + axis] = {glm::transpose(map.transform)[axis], map.uvSet == 0 ? 0 : 1};
    }
    program.set("mapRows", rows);
}

void SplatShader::setLayers(Program& program, const std::vector<const Layer*>& layers, const FaceMap& map,
                            const PageLayout& layout)
{
    const glm::dmat3x2& planarFromTexel = map.planarFromTexel();
    glm::dmat4x2 planarFromEye = glm::dmat2(planarFromTexel) * (map.texelFromWorld() * m_frame->worldFromEye());
    const glm::dvec2 planarAtEye = std::exchange(planarFromEye[3], {}) + planarFromTexel[2];
    program.setRows("planarFromEye", planarFromEye);

    std::vector<glm::vec4> values;
    for (const Layer* layer : layers) {
        const Projection projection = map.projectionOf(*layer);
        const bool isPlanar = projection == Projection::Planar;
        const glm::dmat2 turn = map.textureFromProjected(*layer);
        // Whole repeats are dropped here, in double precision.
        const glm::dvec2 offset = layer->offset + (isPlanar ? turn * planarAtEye : glm::dvec2(0));
        const LayerArrays::Place place = m_layerMaps.placeOf(layer->id);
        values.insert(
            values.end(),
            {layer->tint(),
             {layer->roughness, layer->metallic, layer->softness, layer->heightBlend},
             {layer->normalStrength, layer->variation, offset - glm::round(offset / patternPeriod) * patternPeriod},
             {turn[0].x, turn[1].x, turn[0].y, turn[1].y},
             {layer->normalMap != nullptr, layer->hasHeights(), layer->occlusionMap.image != nullptr,
              projection == Projection::Triplanar},
             {place.slices, std::ranges::find(layout.layers, layer->id) - layout.layers.begin()},
             {place.shares, isPlanar}});
    }
    program.set("layers", values);
}

} // namespace daub
