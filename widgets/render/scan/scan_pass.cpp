#include "widgets/render/scan/scan_pass.h"

#include "widgets/render/frame/scan_placement.h"

#include <numeric>

namespace daub {
namespace {

/// Drawing each splat as an instance of its own would be slow, so an instance is this many.
constexpr int batchSplats = 1024;
/// A driver resets the GPU if one piece of work takes about two seconds, so a scan is handed over in pieces.
constexpr int splatsPerDraw = 128 * batchSplats;

/// Fills rows of the width that scan.vert expects.
template <class Texel>
void uploadTable(GLuint texture, std::span<const Texel> texels, GLint storedAs, GLenum format)
{
    constexpr int width = 4096;
    const int rows = int(texels.size() / width);
    Gl& gl = currentGl();
    gl.glBindTexture(GL_TEXTURE_2D, texture);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, storedAs, width, int(texels.size() + width - 1) / width, 0, format,
                    GL_UNSIGNED_INT, nullptr);
    checkGpuMemory();
    gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, rows, format, GL_UNSIGNED_INT, texels.data());
    if (const std::span rest = texels.subspan(std::size_t(rows) * width); !rest.empty())
        gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows, int(rest.size()), 1, format, GL_UNSIGNED_INT, rest.data());
}

} // namespace

void ScanPass::draw(const Frame& frame)
{
    const Display& display = frame.display;
    if (m_uploadedScan.expired() || (display.scan && m_uploadedScan.lock() != display.scan))
        m_splats.reset();
    if (!display.scan || !display.scanOrder)
        return;
    Gl& gl = frame.gl;
    if (!m_program)
        prepare();
    if (!m_splats) {
        static_assert(sizeof(Gaussian) == 2 * sizeof(glm::uvec4));
        const std::vector<Gaussian>& splats = display.scan->splats;
        uploadTable<glm::uvec4>(m_splats.emplace(),
                                {reinterpret_cast<const glm::uvec4*>(splats.data()), 2 * splats.size()}, GL_RGBA32UI,
                                GL_RGBA_INTEGER);
        m_uploadedScan = display.scan;
    }
    if (std::exchange(m_uploadedOrder, display.scanOrder).lock() != display.scanOrder)
        uploadTable<std::uint32_t>(m_order, *display.scanOrder, GL_R32UI, GL_RED_INTEGER);
    gl.glBindTexture(GL_TEXTURE_2D, *m_splats);
    gl.glActiveTexture(GL_TEXTURE1);
    gl.glBindTexture(GL_TEXTURE_2D, m_order);

    const Collision& collision = frame.project.collision;
    const glm::dmat4 eyeFromView(frame.view.camera.axes());
    const int count = int(display.scanOrder->size());
    m_program->use();
    m_program->set("splats", 0);
    m_program->set("order", 1);
    m_program->set("count", count);
    m_program->set("batchSize", batchSplats);
    m_program->setMatrix("viewFromScan", glm::inverse(frame.worldFromEye() * eyeFromView) * collision.worldFromScan());
    m_program->setMatrix("clipFromView", frame.clipFromEye() * eyeFromView);
    m_program->set("cutPlane", glm::vec4(scanCutPlane(collision, display.scope.visibility.cutHeight)));
    m_program->set("pictureSize", glm::vec2(frame.view.size));
    m_program->set("sizeCoding", glm::vec2(Gaussian::smallestLogSize, Gaussian::logSizeStep));
    gl.glBindVertexArray(m_batch);
    gl.glEnable(GL_BLEND);
    gl.glDepthMask(GL_FALSE);
    for (int first = 0; first < count; first += splatsPerDraw) {
        m_program->set("firstRank", first);
        gl.glDrawElementsInstanced(GL_TRIANGLES, 6 * batchSplats, GL_UNSIGNED_SHORT, nullptr,
                                   (std::min(count - first, splatsPerDraw) + batchSplats - 1) / batchSplats);
        gl.glFlush();
    }
}

void ScanPass::prepare()
{
    m_program.emplace("scan.vert", "scan.frag");
    std::vector<GLint> corners(std::size_t(4) * batchSplats);
    std::iota(corners.begin(), corners.end(), 0);
    std::vector<GLushort> indices;
    for (int splat = 0; splat < batchSplats; ++splat)
        for (const int corner : {0, 1, 2, 2, 1, 3})
            indices.push_back(GLushort(4 * splat + corner));
    Gl& gl = currentGl();
    gl.glBindVertexArray(m_batch);
    gl.glBindBuffer(GL_ARRAY_BUFFER, m_corners);
    gl.glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(std::span(corners).size_bytes()), corners.data(), GL_STATIC_DRAW);
    gl.glEnableVertexAttribArray(0);
    gl.glVertexAttribIPointer(0, 1, GL_INT, 0, nullptr);
    gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices);
    gl.glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(std::span(indices).size_bytes()), indices.data(),
                    GL_STATIC_DRAW);
}

} // namespace daub
