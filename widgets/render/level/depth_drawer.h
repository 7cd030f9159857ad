#pragma once

#include "widgets/render/frame/frame.h"
#include "widgets/render/level/level_buffers.h"

namespace daub {

/// Draws only the depths of a level's opaque surfaces.
class DepthDrawer {
public:
    DepthDrawer(const Level& level, const LevelBuffers& buffers) : m_level(level), m_buffers(buffers) {}

    const Level& level() const { return m_level; }
    /// The backs of single-sided triangles are drawn only `withBacks`.
    void draw(const Frame& frame, const glm::dmat4& clipFromWorld, bool withBacks);

private:
    const Level& m_level;
    const LevelBuffers& m_buffers;
    Program m_program{"shadow.vert", "shadow.frag"};
};

} // namespace daub
