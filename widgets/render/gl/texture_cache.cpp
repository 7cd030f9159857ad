#include "widgets/render/gl/texture_cache.h"

#include "core/image/color.h"

#include <QImage>
#include <QOpenGLContext>

namespace daub {

namespace {

GLint wrapMode(Wrap wrap)
{
    return wrap == Wrap::Repeat ? GL_REPEAT : wrap == Wrap::Clamp ? GL_CLAMP_TO_EDGE : GL_MIRRORED_REPEAT;
}

ColorBitmap weightedByAlpha(ColorBitmap pixels)
{
    std::ranges::transform(pixels.pixels(), pixels.row(0),
                           [](Rgba8 pixel) { return encode(toFilterable(pixel), Encoding::Srgb); });
    return pixels;
}

} // namespace

void TextureCache::bind(int unit, const TexturePtr& texture, TexelKind kind, const Sampler& sampler)
{
    std::map<TexelKind, GlTexture>& kinds = m_textures[texture];
    if (!kinds.contains(kind)) {
        static const ColorBitmap white({1, 1}, {255, 255, 255, 255});
        const ColorBitmap& pixels = texture ? texture->pixels() : white;
        m_gl.glActiveTexture(GL_TEXTURE0 + unit);
        kinds.emplace(kind, kind == TexelKind::PremultipliedColor ? upload(weightedByAlpha(pixels), kind)
                                                                  : upload(pixels, kind));
    }
    bind(unit, GL_TEXTURE_2D, kinds.at(kind), sampler);
}

void TextureCache::bind(int unit, GLenum target, GLuint texture, const Sampler& sampler)
{
    m_gl.glActiveTexture(GL_TEXTURE0 + unit);
    m_gl.glBindTexture(target, texture);
    m_gl.glBindSampler(unit, samplerObject(sampler));
}

void TextureCache::dropUnused()
{
    std::erase_if(m_textures, [](const auto& entry) { return entry.first.expired(); });
}

GlTexture TextureCache::upload(const ColorBitmap& pixels, TexelKind kind)
{
    GLint largest = 0;
    m_gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    largest = std::min(largest, m_largestSide);
    QImage image = asQImage(pixels);
    image = image.scaled(image.size().boundedTo({largest, largest}));

    GlTexture texture;
    m_gl.glBindTexture(GL_TEXTURE_2D, texture);
    m_gl.glTexImage2D(GL_TEXTURE_2D, 0, kind == TexelKind::Data ? GL_RGBA8 : GL_SRGB8_ALPHA8, image.width(),
                      image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, image.constBits());
    m_gl.glGenerateMipmap(GL_TEXTURE_2D);
    checkGpuMemory();
    return texture;
}

GLuint TextureCache::samplerObject(const Sampler& sampler)
{
    for (const auto& [known, object] : m_samplers)
        if (known == sampler)
            return object;
    const GLuint object = m_samplers.emplace_back(sampler, GlSampler()).second;
    m_gl.glSamplerParameteri(object, GL_TEXTURE_WRAP_S, wrapMode(sampler.wrapU));
    m_gl.glSamplerParameteri(object, GL_TEXTURE_WRAP_T, wrapMode(sampler.wrapV));
    m_gl.glSamplerParameteri(object, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    m_gl.glSamplerParameteri(object, GL_TEXTURE_MAG_FILTER, sampler.magnifyNearest ? GL_NEAREST : GL_LINEAR);
    if (!isSoftwareGl() && QOpenGLContext::currentContext()->hasExtension("GL_EXT_texture_filter_anisotropic"))
        m_gl.glSamplerParameterf(object, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    return object;
}

} // namespace daub
