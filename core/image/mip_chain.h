#pragma once

#include "core/image/texture.h"

#include <glm/gtc/type_precision.hpp>

#include <map>
#include <mutex>
#include <optional>
#include <span>

namespace daub {

enum class Wrap { Repeat, Clamp, Mirror };

/// How a texture is read outside 0..1, and when magnified.
struct Sampler {
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool magnifyNearest = false;

    bool operator==(const Sampler&) const = default;
};

/// What is done to a texture's pixels before they are filtered.
enum class TexelKind {
    Color,              ///< Decoded from sRGB.
    PremultipliedColor, ///< Decoded from sRGB and weighted by alpha.
    Data,               ///< Used as stored.
};

/// A texture and its mips in linear light, sampled as OpenGL's trilinear filter does.
class MipChain {
public:
    MipChain(const ColorBitmap& pixels, TexelKind kind);
    /// Builds the largest mips only when they are first sampled. They take most of the memory, and are often unused: a
    /// large map that repeats every few metres has far more pixels than the paint has texels.
    MipChain(const TexturePtr& texture, TexelKind kind);

    /// The mip level for UV derivatives of `uvPerX` and `uvPerY` per pixel. Negative when the texture is magnified.
    float levelFor(glm::dvec2 uvPerX, glm::dvec2 uvPerY) const;
    glm::vec4 sample(glm::dvec2 uv, float level, const Sampler& sampler = {}) const;
    /// Samples at `uv` and then every `step`, which is several times quicker than one at a time.
    void sampleLine(glm::dvec2 uv, glm::dvec2 step, float level, const Sampler& sampler,
                    std::span<glm::vec4> values) const;

    bool isOpaque() const { return m_isOpaque; }

private:
    using Level = Bitmap<glm::u16vec4>;
    struct Levels;

    const Level& levelAt(int index) const;

    std::shared_ptr<Levels> m_levels;
    bool m_isOpaque = false;
};

/// Builds each mip chain that a job needs once, on whichever thread asks first.
class MipCache {
public:
    /// The mip chain of a decal or of a level's map. The texture caches its decoded pixels, which speeds up later jobs.
    const MipChain& chain(const TexturePtr& texture, TexelKind kind);

private:
    struct Entry {
        std::mutex mutex;
        std::optional<MipChain> chain;
    };

    std::mutex m_mutex;
    std::map<std::pair<TexturePtr, TexelKind>, Entry> m_entries;
};

} // namespace daub
