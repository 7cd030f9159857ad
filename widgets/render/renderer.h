#pragma once

#include "core/document/document.h"
#include "widgets/render/backdrop/backdrop_pass.h"
#include "widgets/render/cursor/cursor_pass.h"
#include "widgets/render/floor/floor_pass.h"
#include "widgets/render/level/level_drawer.h"
#include "widgets/render/voxels/voxel_pass.h"

namespace daub {

/// Draws a document into the bound framebuffer, and follows its changes. It belongs to the context that is current
/// when it is made.
class Renderer {
public:
    explicit Renderer(const Document& document);

    /// Makes do with a quarter of the GPU's memory, so many times over, by showing all coarser.
    void economise(int times);
    void setPageBudget(std::size_t bytes) { m_pageBudget = bytes; }

    /// Draws the pixels of `region` afresh, and leaves the others.
    void drawScene(const View& view, const Look& look, const Rect& region);
    /// Draws over the scene, whose depths the framebuffer must hold.
    void drawOverlay(const View& view, const Look& look, const SurfaceCursor& cursor);

    SurfaceStats stats() const { return m_surfaces ? m_surfaces->stats() : SurfaceStats(); }

    VoxelPass& voxelPass() { return m_voxels; }

private:
    /// The distance from the eye to the level.
    double clearance(const View& view) const;
    Frame begin(const View& view, const Look& look, const Rect& region);
    void end();

    Gl& m_gl = currentGl();
    const Document& m_document;
    TextureCache m_textures;
    std::optional<SurfacePass> m_surfaces;
    BackdropPass m_backdrop;
    VoxelPass m_voxels;
    FloorPass m_floor;
    CursorPass m_cursor{m_textures};
    std::size_t m_pageBudget = PageCache::defaultBudgetBytes;
    bool m_levelChanged = true;
    QObject m_connections;
};

} // namespace daub
