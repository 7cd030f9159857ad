#pragma once

#include "widgets/render/frame/frame.h"
#include "widgets/render/gl/program.h"
#include "widgets/render/gl/texture_cache.h"
#include "widgets/render/level/level_buffers.h"
#include "widgets/render/level/page_cache.h"

namespace daub {

/// Draws a level in one of the shadings that show how it is painted: a layer's mask, texel density, or faces and pages.
class InspectionShader {
public:
    InspectionShader(const Level& level, const LevelBuffers& buffers, TextureCache& textures)
        : m_level(level), m_buffers(buffers), m_textures(textures)
    {
    }

    /// `surfaces` are those in view, in rising order.
    void draw(const Frame& frame, const Paint& paint, const std::vector<VisiblePage>& pages,
              const std::vector<SurfaceId>& surfaces);

private:
    Program& use(const Frame& frame);
    void cullFor(const Frame& frame, SurfaceId surface) const;
    void drawMask(const Frame& frame, Program& program, const VisiblePage& page);
    void drawCanvas(const Frame& frame, Program& program, const FaceMap& map, const PaintSettings& settings);
    void bindFaceNumbers(const Frame& frame);

    const Level& m_level;
    const LevelBuffers& m_buffers;
    TextureCache& m_textures;
    std::map<Shading, Program> m_programs;
    std::optional<GlBuffer> m_faceNumbers; ///< For each triangle of the buffers; 0 where it is in no face.
    GlTexture m_faceNumbersTexture;
};

} // namespace daub
