#pragma once

#include "widgets/render/level/inspection_shader.h"
#include "widgets/render/level/level_buffers.h"
#include "widgets/render/level/page_cache.h"
#include "widgets/render/level/splat_shader.h"

namespace daub {

/// What the last picture cost.
struct LevelStats {
    std::size_t drawCalls = 0;
    std::size_t pagesDrawn = 0;
    std::size_t residentBytes = 0;
    std::size_t uploadedBytes = 0;
    std::size_t shadersCompiled = 0; ///< Since the level was first drawn.
};

/// Draws a level with its paint. Painted pages go first, on their faces' own triangles; the unpainted level follows,
/// a material at a time, and fails the depth test wherever a page already is.
class LevelDrawer {
public:
    LevelDrawer(LevelPtr level, const Paint& paint, TextureCache& textures);

    const LevelPtr& level() const { return m_level; }

    PageCache& pages() { return m_pages; }
    const LevelStats& stats() const { return m_stats; }

    void drawOpaque(const Frame& frame);
    /// Follows drawOpaque, with the same frame.
    void drawTransparent(const Frame& frame);

private:
    bool isTransparent(SurfaceId surface) const { return m_level->material(surface).alphaMode == AlphaMode::Blend; }
    void draw(const Frame& frame, const Paint& paint, const VisiblePage& page);
    void draw(const Frame& frame, std::span<const SurfaceId> surfaces);

    LevelPtr m_level;
    LevelBuffers m_buffers;
    PageCache m_pages;
    ShadowMap m_shadows;
    SplatShader m_shader;
    InspectionShader m_inspection;
    std::vector<SurfaceId> m_transparentSurfaces;
    std::map<SurfaceId, std::vector<VisiblePage>> m_transparentPages;
    LevelStats m_stats;
};

} // namespace daub
