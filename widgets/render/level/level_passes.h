#pragma once

#include "core/document/live_paint.h"
#include "widgets/render/frame/pass.h"
#include "widgets/render/level/level_drawer.h"

namespace daub {

/// Draws the opaque surfaces of a document's level, and keeps the GPU's copy of the level and its paint up to date.
class OpaqueLevelPass : public Pass {
public:
    OpaqueLevelPass(const LivePaint& paint, TextureCache& textures);

    void setPaintBudget(std::size_t bytes) { m_paintBudget = bytes; }
    /// Null until a level has been drawn.
    LevelDrawer* drawer() const { return m_drawer.get(); }

private:
    void draw(const Frame& frame) override;

    const LivePaint& m_paint;
    TextureCache& m_textures;
    std::unique_ptr<LevelDrawer> m_drawer;
    std::size_t m_paintBudget = GpuPaint::defaultBudgetBytes;
    bool m_isStale = true;
    QObject m_connections;
};

/// Blends the level's transparent surfaces over all that is opaque.
class TransparentLevelPass : public Pass {
public:
    explicit TransparentLevelPass(const OpaqueLevelPass& opaque) : m_opaque(opaque) {}

private:
    void draw(const Frame& frame) override;

    const OpaqueLevelPass& m_opaque;
};

} // namespace daub
