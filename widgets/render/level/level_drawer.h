#pragma once

#include "core/document/live_paint.h"
#include "widgets/render/level/decal_buffers.h"
#include "widgets/render/level/inspection_shader.h"
#include "widgets/render/level/splat_shader.h"

namespace daub {

/// What the last picture cost.
struct LevelStats {
    std::size_t drawCalls = 0;
    std::size_t residentBytes = 0; ///< The GPU memory of the paint's chunks.
    std::size_t uploadedBytes = 0;
    std::size_t shadersCompiled = 0; ///< Since the level was first drawn.
};

/// Draws a level with its paint, a material at a time.
class LevelDrawer {
public:
    LevelDrawer(const LivePaint& paint, TextureCache& textures);

    const LevelPtr& level() const { return m_level; }
    GpuPaint& paint() { return m_paint; }
    const LevelStats& stats() const { return m_stats; }

    void drawOpaque(const Frame& frame);
    /// Call this after drawOpaque, with the same frame.
    void drawTransparent(const Frame& frame);

private:
    /// The surfaces must share one material, and be all painted or all bare.
    void draw(std::span<const SurfaceId> surfaces);
    void drawMeshDecals(const Frame& frame);

    LevelPtr m_level;
    const LivePaint& m_live;
    LevelBuffers m_buffers;
    GpuPaint m_paint;
    DecalBuffers m_decals;
    SceneLight m_light{*m_level, m_buffers};
    SplatShader m_shader;
    InspectionShader m_inspection;
    std::vector<SurfaceId> m_transparentSurfaces;
    LevelStats m_stats;
};

} // namespace daub
