#include "widgets/viewport/splat_shader.h"

#include "core/image/color.h"

namespace daub {

namespace {

// Texture units. A material's maps take the first, by their MapRole.
constexpr int mapUnits = int(MapRole::Extension);
constexpr int shadowUnit = mapUnits;
constexpr int maskUnit = shadowUnit + 1;
constexpr int decalUnit = maskUnit + 1;
constexpr int firstLayerUnit = decalUnit + 1;
static_assert(firstLayerUnit + maxLayersPerFace <= 16, "OpenGL 3.3 promises no more samplers");

constexpr Sampler clamped{Wrap::Clamp, Wrap::Clamp};

/// The rows of an affine map from eye space, for a shader to take dot products with.
std::array<glm::vec4, 2> rowsOf(const glm::dmat4x2& matrix)
{
    const glm::dmat2x4 rows = glm::transpose(matrix);
    return {rows[0], rows[1]};
}

} // namespace

QByteArray SplatShader::Variant::defines() const
{
    const auto define = [](const char* name, auto value) {
        return "#define " + QByteArray(name) + ' ' + QByteArray::number(int(value)) + '\n';
    };
    return define("LIT", lit) + define("ALPHA_MODE", alphaMode) + define("MAPS", maps) + define("LAYERS", layers) +
           define("DECAL", hasDecal) + define("CUT", isCut);
}

void SplatShader::beginFrame(const Frame& frame, glm::dvec3 origin)
{
    m_frame = &frame;
    m_origin = origin;
    m_usedProgram = nullptr;
    frame.gl.glActiveTexture(GL_TEXTURE0 + shadowUnit);
    frame.gl.glBindTexture(GL_TEXTURE_2D, m_shadows.depths());
}

void SplatShader::useForBase(const Material& material)
{
    use(material, {});
}

void SplatShader::useForPage(const Material& material, const Paint& paint, const FaceMap& map, const GpuPage& page)
{
    const PageLayout& layout = page.layout();
    std::vector<const Layer*> layers;
    for (const Layer& layer : paint.layers)
        if (std::ranges::count(layout.layers, layer.id) > 0)
            layers.push_back(&layer);
    Program& program =
        use(material, {.layers = layers.size(), .hasDecal = layout.hasDecal, .isCut = layout.core != map.texels()});

    const Box2 texels = (layout.isFill() ? layout.core : layout.texels).box();
    const glm::dvec2 scale = 1.0 / texels.size();
    glm::dmat4x2 pageFromEye = map.texelFromWorld() * m_frame->worldFromEye();
    pageFromEye[3] -= texels.min;
    program.set("pageFromEye", rowsOf(glm::dmat2(scale.x, 0, 0, scale.y) * pageFromEye));

    // Neighbours overlap by a texel, so that rounding leaves no gap. Along the canvas's border nothing is cut.
    const Box2 core = layout.core.grown(1).box();
    const glm::dvec2 from = glm::mix(core.min, glm::dvec2(-1e9), glm::equal(layout.core.min, glm::ivec2(0)));
    const glm::dvec2 to = glm::mix(core.max, glm::dvec2(1e9), glm::equal(layout.core.max, map.frame().size));
    program.set("pageCore", glm::vec4((from - texels.min) * scale, (to - texels.min) * scale));

    if (!layers.empty()) {
        m_textures.bind(maskUnit, GL_TEXTURE_2D_ARRAY, page.masks(), clamped);
        setLayers(program, layers, map, layout);
    }
    if (layout.hasDecal)
        m_textures.bind(decalUnit, GL_TEXTURE_2D_ARRAY, page.decal(), clamped);
}

Program& SplatShader::use(const Material& material, Variant variant)
{
    variant.lit = m_frame->look.shading == Shading::Lit && !material.unlit;
    variant.alphaMode = material.alphaMode;
    for (int role = 0; role < (variant.lit ? mapUnits : 1); ++role)
        variant.maps |= material.map(MapRole(role)) ? 1U << role : 0;

    auto found = m_programs.find(variant);
    if (found == m_programs.end())
        found = m_programs.try_emplace(variant, "surface.vert", "surface.frag", variant.defines()).first;
    Program& program = found->second;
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
    program.setUnits("layerTextures", firstLayerUnit, maxLayersPerFace);
    program.set("shadowMap", shadowUnit);
    program.set("masks", maskUnit);
    program.set("decal", decalUnit);
    program.setMatrix("clipFromEye", m_frame->clipFromEye());
    program.set("eyeInLevel", glm::vec3(m_frame->view.camera.eye - m_origin));
    program.set("sunDirection", glm::vec3(ShadowPass::sunDirection()));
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
    program.set("planarFromEye", rowsOf(planarFromEye));

    std::vector<glm::vec4> colors;
    std::vector<glm::vec4> tilings;
    std::vector<glm::vec4> finishes;
    for (const Layer* layer : layers) {
        m_textures.bind(firstLayerUnit + int(colors.size()), layer->texture, TexelKind::Color);
        colors.push_back(linearFromSrgb(glm::vec4(layer->color)));
        // Whole repeats are dropped here, in double precision.
        tilings.push_back(map.tilesPlanar(layer->tiling)
                              ? glm::vec4(0, layer->scale, glm::fract(planarAtEye * layer->scale))
                              : glm::vec4(layer->scale, 0, 0, 0));
        finishes.emplace_back(layer->roughness, layer->softness,
                              std::ranges::find(layout.layers, layer->id) - layout.layers.begin(), 0);
    }
    program.set("layerColors", colors);
    program.set("layerTilings", tilings);
    program.set("layerFinishes", finishes);
}

} // namespace daub
