#pragma once

#include "core/paint/paint.h"
#include "widgets/render/frame/frame.h"
#include "widgets/render/gl/program.h"
#include "widgets/render/gl/texture_cache.h"
#include "widgets/render/level/gpu_page.h"
#include "widgets/render/level/layer_arrays.h"
#include "widgets/render/level/shadow_map.h"

namespace daub {

/// Sets up shaders/surface.frag for a draw call. It is compiled for each mix of maps that a level has, bare and
/// painted. What paint there is comes in uniforms, so that painting never waits for the compiler.
class SplatShader {
public:
    SplatShader(TextureCache& textures, const ShadowMap& shadows) : m_textures(textures), m_shadows(shadows) {}

    /// Compiles all that the level can need in this shading, unless that has been done.
    void compileFor(const Level& level, Shading shading);
    std::size_t programCount() const { return m_programs.size(); }

    /// `origin` is that of the vertices.
    void beginFrame(const Frame& frame, glm::dvec3 origin);

    void useForBase(const Material& material);
    void useForPage(const Material& material, const Paint& paint, const FaceMap& map, const GpuPage& page);

private:
    struct Variant {
        bool lit = false;
        AlphaMode alphaMode = AlphaMode::Opaque;
        unsigned maps = 0; ///< A bit for each MapRole.
        bool isPainted = false;

        static Variant of(const Material& material, Shading shading, bool isPainted);

        auto operator<=>(const Variant&) const = default;
        QByteArray defines() const;
    };

    Program& use(const Material& material, bool isPainted);
    void setFrame(Program& program);
    void setMaterial(Program& program, const Material& material, const Variant& variant);
    void setLayers(Program& program, const std::vector<const Layer*>& layers, const FaceMap& map,
                   const PageLayout& layout);

    TextureCache& m_textures;
    const ShadowMap& m_shadows;
    LayerArrays m_layerMaps;
    std::map<Variant, Program> m_programs;
    const Frame* m_frame = nullptr;
    glm::dvec3 m_origin{};
    const Program* m_usedProgram = nullptr;
    const Material* m_usedMaterial = nullptr;
};

} // namespace daub
