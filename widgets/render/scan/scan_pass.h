#pragma once

#include "widgets/render/frame/pass.h"
#include "widgets/render/gl/program.h"

namespace daub {

/// Blends a scan's splats over what is behind them, in the order that the display gives.
class ScanPass : public Pass {
    void draw(const Frame& frame) override;
    void prepare();

    std::optional<Program> m_program;
    std::weak_ptr<const Scan> m_uploadedScan;
    ScanOrder::weak_type m_uploadedOrder;
    std::optional<GlTexture> m_splats;
    GlTexture m_order;
    GlVertexArray m_batch;
    GlBuffer m_corners;
    GlBuffer m_indices;
};

} // namespace daub
