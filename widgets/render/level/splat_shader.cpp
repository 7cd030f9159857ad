#include "widgets/render/level/splat_shader.h"

#include "core/image/color.h"

namespace daub {

namespace {

// Texture units. A material's maps take the first, by their MapRole.
constexpr int mapUnits = int(MapRole::Extension);
constexpr int heapWordUnit = mapUnits;
constexpr int heapVectorUnit = heapWordUnit + 1;
constexpr int layerColorUnit = heapVectorUnit + 1;
constexpr int layerDataUnit = layerColorUnit + 1;
constexpr int firstLightUnit = layerDataUnit + 1;
static_assert(firstLightUnit + SceneLight::unitCount <= textureUnitCount);

} // namespace

QByteArray SplatShader::Variant::defines() const
{
    const auto define = [](const char* name, auto value) {
        return "#define " + QByteArray(name) + ' ' + QByteArray::number(int(value)) + '\n';
    };
    return define("LIT", lit) + define("ALPHA_MODE", alphaMode) + define("MAPS", maps) + define("PAINTED", isPainted) +
           define("EFFECTS", hasEffects) + define("PANORAMA", hasPanorama) +
           define("MOST_LAMPS", hasLamps ? SceneLight::mostLamps : 0);
}

SplatShader::Variant SplatShader::variantFor(const Material& material, const Frame& frame, bool isPainted) const
{
    const Shading shading = frame.display.options.shading;
    // The views of normals, roughness and height need the same maps as the lit view.
    Variant variant{shading == Shading::Lit ? !material.unlit : shading != Shading::Albedo, material.alphaMode, 0,
                    isPainted};
    for (int role = 0; role < (variant.lit ? mapUnits : 1); ++role)
        variant.maps |= material.map(MapRole(role)) ? 1U << role : 0;
    variant.hasPanorama = variant.lit && frame.display.lighting.sky;
    variant.hasLamps = variant.lit && m_light.showsLamps(frame);
    return variant;
}

void SplatShader::compileFor(const Level& level, const Frame& frame)
{
    for (const Material& material : level.materials())
        for (const bool isPainted : {false, true})
            programFor(variantFor(material, frame, isPainted));
}

Program& SplatShader::programFor(const Variant& variant)
{
    const auto known = m_programs.find(variant);
    return (known != m_programs.end()
                ? known
                : m_programs.try_emplace(variant, "surface.vert", "surface.frag", variant.defines()).first)
        ->second;
}

void SplatShader::beginFrame(const Frame& frame, glm::dvec3 origin)
{
    m_frame = &frame;
    m_origin = origin;
    m_usedProgram = nullptr;
    m_layerMaps.update(frame.project.paint.layers, m_textures.largestSide());
    updateLayerTable(frame);
    m_hasEffects = std::ranges::any_of(frame.project.paint.layers,
                                       [](const Layer& layer) { return layer.hasEffects() || layer.liesOverDecals; });
    m_heap.bind(heapWordUnit, heapVectorUnit);
    m_textures.bind(layerColorUnit, GL_TEXTURE_2D_ARRAY, m_layerMaps.colors(), {});
    m_textures.bind(layerDataUnit, GL_TEXTURE_2D_ARRAY, m_layerMaps.data(), {});
}

void SplatShader::use(const Material& material, bool isPainted)
{
    Variant variant = variantFor(material, *m_frame, isPainted);
    variant.hasEffects = isPainted && m_hasEffects;
    Program& program = programFor(variant);
    const bool isSameProgram = std::exchange(m_usedProgram, &program) == &program;
    if (!isSameProgram)
        setFrame(program);
    if (std::exchange(m_usedMaterial, &material) != &material || !isSameProgram)
        setMaterial(program, material, variant);
}

void SplatShader::setFrame(Program& program)
{
    program.use();
    program.setUnits("maps", 0, mapUnits);
    program.set("layerColors", layerColorUnit);
    program.set("layerData", layerDataUnit);
    program.set("heapWords", heapWordUnit);
    program.set("heapVectors", heapVectorUnit);
    program.set("layerTable", int(m_layerTable.address() / 4));
    program.set("layersUnderDecals",
                int(std::ranges::count(m_frame->project.paint.layers, false, &Layer::liesOverDecals)));
    program.set("showsDecals", int(!m_frame->display.options.isSolo));
    program.setMatrix("clipFromEye", m_frame->clipFromEye());
    program.set("eyeInLevel", glm::vec3(m_frame->view.camera.eye - m_origin));
    program.set("cutHeight", m_frame->cutAboveEye());
    program.set("eyeInWorld", glm::vec3(m_frame->view.camera.eye));
    program.set("shown", std::max(int(m_frame->display.options.shading) - int(Shading::Albedo), 0));
    m_light.use(*m_frame, program, firstLightUnit);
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

void SplatShader::updateLayerTable(const Frame& frame)
{
    using enum LayerChannel;
    std::vector<glm::vec4> values;
    for (const Layer& layer : frame.project.paint.layers) {
        const glm::dmat2 turn = layer.turn(layer.scale / (layer.sizeMetres > 0 ? layer.sizeMetres : 1));
        const LayerArrays::Slices place = m_layerMaps.slicesOf(layer.id);
        // The tiling codes of splat_blend.glsl.
        const int tiling = layer.tiling != Tiling::Auto ? int(layer.tiling) - 1 : layer.repeatsWithUvs() ? 4 : 3;
        values.insert(values.end(),
                      {frame.display.shows(layer) ? layer.tint() : glm::vec4(0),
                       {layer.roughness, layer.metallic, layer.softness, layer.heightBlend},
                       {layer.normalStrength, layer.variation, glm::mod(layer.offset, patternPeriod)},
                       {turn[0].x, turn[1].x, turn[0].y, turn[1].y},
                       {layer.normalMap != nullptr, layer.hasHeights(), layer.occlusionMap.image != nullptr,
                        layer.sizeMetres > 0},
                       {tiling, 0, 0, 0},
                       place.slices,
                       place.shares,
                       {glm::radians(layer.hueDegrees), layer.saturation, layer.brightness, layer.contrast},
                       {layer.changes(Color), layer.changes(Normal), layer.changes(Roughness), layer.changes(Metallic)},
                       {layer.glow(), layer.changes(Emission)},
                       {layer.roughnessRange, int(layer.blend), 0}});
    }
    if (std::exchange(m_layerValues, values) != values)
        m_layerTable = m_heap.add({reinterpret_cast<const std::uint32_t*>(values.data()), values.size() * 4});
}

} // namespace daub
