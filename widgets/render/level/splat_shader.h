#pragma once

#include "core/paint/paint.h"
#include "widgets/render/frame/frame.h"
#include "widgets/render/gl/gpu_heap.h"
#include "widgets/render/gl/program.h"
#include "widgets/render/gl/texture_cache.h"
#include "widgets/render/level/layer_arrays.h"
#include "widgets/render/level/scene_light.h"

namespace daub {

/// Sets up shaders/surface.frag for a draw call. It is compiled for each mix of maps that a level has, bare and
/// painted. The paint itself is read from the heap, so that painting waits for the compiler only when the first layer
/// gets effects.
class SplatShader {
public:
    SplatShader(TextureCache& textures, SceneLight& light, GpuHeap& heap)
        : m_textures(textures), m_light(light), m_heap(heap)
    {
    }

    /// Compiles every variant that the level can need in this frame's shading and light, unless that has been done.
    void compileFor(const Level& level, const Frame& frame);
    std::size_t programCount() const { return m_programs.size(); }

    /// `origin` is the world position that the vertices are relative to.
    void beginFrame(const Frame& frame, glm::dvec3 origin);

    void use(const Material& material, bool isPainted);

private:
    struct Variant {
        bool lit = false;
        AlphaMode alphaMode = AlphaMode::Opaque;
        unsigned maps = 0; ///< A bit for each MapRole.
        bool isPainted = false;
        bool hasEffects = false; ///< Some layer has effects, or lies over the decals.
        bool hasPanorama = false;
        bool hasLamps = false;

        auto operator<=>(const Variant&) const = default;
        QByteArray defines() const;
    };

    Variant variantFor(const Material& material, const Frame& frame, bool isPainted) const;
    Program& programFor(const Variant& variant);
    void updateLayerTable(const Frame& frame);
    void setFrame(Program& program);
    void setMaterial(Program& program, const Material& material, const Variant& variant);

    TextureCache& m_textures;
    SceneLight& m_light;
    GpuHeap& m_heap;
    LayerArrays m_layerMaps;
    std::vector<glm::vec4> m_layerValues;
    GpuHeap::Block m_layerTable;
    std::map<Variant, Program> m_programs;
    bool m_hasEffects = false;
    const Frame* m_frame = nullptr;
    glm::dvec3 m_origin{};
    const Program* m_usedProgram = nullptr;
    const Material* m_usedMaterial = nullptr;
};

} // namespace daub
