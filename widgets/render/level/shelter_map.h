#pragma once

#include "widgets/render/level/shadow_map.h"

namespace daub {

/// For each pixel of the view, how open its surface is to what lies around it, in red, and to the sky, in green. It
/// depends on the level's shape and not on its paint, so a stroke only reads it.
class ShelterMap {
public:
    /// Works the map out if the view has changed, unless the frame is a draft. That changes the scissor.
    void update(const Frame& frame, DepthDrawer& drawer);
    bool suits(const Frame& frame) const;
    void bind(int unit) const { m_smooth.bind(unit); }

private:
    View m_view{.size = {}};
    Visibility m_visibility;
    ShadowMap m_sky{1024};
    RenderTarget m_depths{RenderTarget::Kind::Depths};
    RenderTarget m_noisy{RenderTarget::Kind::TwoChannels};
    RenderTarget m_smooth{RenderTarget::Kind::TwoChannels};
    Program m_sampling{"screen.vert", "shelter.frag"};
    Program m_smoothing{"screen.vert", "shelter_blur.frag"};
    GlVertexArray m_noVertices;
};

} // namespace daub
