#pragma once

#include "widgets/render/gl/program.h"
#include "widgets/render/level/gpu_paint.h"

namespace daub {

/// Draws a level in one of the shadings that show how it is painted: a layer's mask, texel density, or faces and pages.
class InspectionShader {
public:
    InspectionShader(const Level& level, const LevelBuffers& buffers, const GpuHeap& heap)
        : m_level(level), m_buffers(buffers), m_heap(heap)
    {
    }

    void draw(const Frame& frame, const std::vector<SurfaceId>& surfaces);

private:
    const Level& m_level;
    const LevelBuffers& m_buffers;
    const GpuHeap& m_heap;
    std::map<Shading, Program> m_programs;
};

} // namespace daub
