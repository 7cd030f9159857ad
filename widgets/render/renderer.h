#pragma once

#include "widgets/render/backdrop/backdrop_pass.h"
#include "widgets/render/cursor/cursor_pass.h"
#include "widgets/render/floor/floor_pass.h"
#include "widgets/render/level/level_passes.h"
#include "widgets/render/lines/line_pass.h"
#include "widgets/render/scan/scan_pass.h"
#include "widgets/render/voxels/voxel_pass.h"

namespace daub {

/// Draws a document into the bound framebuffer, and follows its changes. It belongs to the context that is current
/// when it is made.
class Renderer {
public:
    explicit Renderer(const LivePaint& paint) : m_document(paint.document()), m_level(paint, m_textures) {}

    /// Quarters the GPU memory budgets `times` times, so that paint, voxels and textures show coarser.
    void economise(int times);
    void setPaintBudget(std::size_t bytes) { m_level.setPaintBudget(bytes); }

    /// Draws the pixels of `region` afresh, and leaves the others.
    void drawScene(const View& view, const Display& display, const Rect& region);
    /// Draws over the scene, whose depths the framebuffer must hold.
    void drawOverlay(const View& view, const Display& display, const SurfaceCursor& cursor);

    LevelStats stats() const { return m_level.drawer() ? m_level.drawer()->stats() : LevelStats(); }
    int voxelCoarsening() const { return m_voxels.coarsening(); }

private:
    Frame frameOf(const View& view, const Display& display, const Rect& region) const;

    const Document& m_document;
    TextureCache m_textures;
    OpaqueLevelPass m_level;
    BackdropPass m_backdrop;
    VoxelPass m_voxels;
    FloorPass m_floor{m_voxels};
    LinePass m_lines;
    ScanPass m_scan;
    TransparentLevelPass m_transparentLevel{m_level};
    CursorPass m_cursor{m_textures};
    CursorPass m_flags{m_textures};
    /// The passes, in drawing order.
    std::vector<Pass*> m_scenePasses{&m_level, &m_backdrop, &m_voxels,          &m_floor,
                                     &m_lines, &m_scan,     &m_transparentLevel};
    std::vector<Pass*> m_xRayPasses{&m_level, &m_backdrop, &m_lines, &m_scan, &m_voxels, &m_floor, &m_transparentLevel};
};

} // namespace daub
