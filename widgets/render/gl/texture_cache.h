#pragma once

#include "core/image/mip_chain.h"
#include "widgets/render/gl/gl_objects.h"

#include <map>

namespace daub {

/// Uploads each image when it is first shown, with mips, and keeps it for as long as anything else holds it.
class TextureCache {
public:
    /// A null `texture` binds plain white.
    void bind(int unit, const TexturePtr& texture, TexelKind kind, const Sampler& sampler = {});
    /// Binds a texture that is owned elsewhere.
    void bind(int unit, GLenum target, GLuint texture, const Sampler& sampler);

    void dropUnused();
    /// Larger images that are uploaded from now on are scaled down.
    void setLargestSide(int pixels) { m_largestSide = pixels; }
    int largestSide() const { return m_largestSide; }

private:
    GlTexture upload(const ColorBitmap& pixels, TexelKind kind);
    GLuint samplerObject(const Sampler& sampler);

    using Key = std::weak_ptr<const Texture>;

    Gl& m_gl = currentGl();
    int m_largestSide = maxImageSide;
    std::map<Key, std::map<TexelKind, GlTexture>, std::owner_less<>> m_textures;
    std::vector<std::pair<Sampler, GlSampler>> m_samplers;
};

} // namespace daub
