#pragma once

#include "widgets/render/frame/frame.h"
#include "widgets/render/frame/pass.h"
#include "widgets/render/frame/surface_cursor.h"
#include "widgets/render/gl/program.h"
#include "widgets/render/gl/texture_cache.h"

namespace daub {

/// Draws a SurfaceCursor over a finished picture, on just the triangles that it reaches.
class CursorPass : public Pass {
public:
    explicit CursorPass(TextureCache& textures) : m_textures(textures) {}

    void setCursor(SurfaceCursor cursor) { m_cursor = std::move(cursor); }

private:
    void draw(const Frame& frame) override;
    void draw(const Frame& frame, const Level& level, const BrushRing& ring);
    void draw(const Frame& frame, const Level& level, const FaceHighlight& highlight);
    void draw(const Frame& frame, const Level& level, const Decal& decal);
    void draw(const Frame& /*frame*/, const Level& /*level*/, std::monostate /*nothing*/) {}
    void drawTriangles(const Frame& frame, const Level& level, Program& program,
                       const std::vector<TriangleId>& triangles);

    TextureCache& m_textures;
    SurfaceCursor m_cursor;
    Program m_ring{"cursor.vert", "cursor.frag", "#define RING\n"};
    Program m_face{"cursor.vert", "cursor.frag", "#define FACE\n"};
    Program m_decal{"cursor.vert", "cursor.frag", "#define DECAL\n"};
    GlVertexArray m_array;
    GlBuffer m_vertices;
    GlTexture m_unstoppedParts;
};

} // namespace daub
