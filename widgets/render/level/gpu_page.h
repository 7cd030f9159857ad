#pragma once

#include "core/paint/canvas.h"
#include "widgets/render/gl/gl_objects.h"

namespace daub {

/// What one draw call shows of a canvas.
struct PageLayout {
    Rect core;   ///< The texels that it shows.
    Rect texels; ///< The whole tiles that its textures cover. Empty for a fill, which is the same everywhere.
    std::vector<LayerId> layers; ///< One for each slice of its mask array.
    bool hasDecal = false;
    bool hasDecalRelief = false; ///< Its planes follow the layers' masks.

    bool operator==(const PageLayout&) const = default;

    bool isFill() const { return texels.isEmpty(); }
    std::size_t maskCount() const { return layers.size() + (hasDecalRelief ? DecalRelief::PlaneCount : 0); }
    /// At mip 0, with the mips below it.
    std::size_t fullBytes() const;
};

/// Where a page lies, in the coordinates of its textures.
struct PagePlace {
    glm::dmat4x2 pageFromEye{};
    glm::vec4 core{}; ///< The least and the greatest coordinates that it shows.
};

PagePlace placeOf(const PageLayout& layout, const FaceMap& map, const glm::dmat4& worldFromEye);

/// A page for each part of the canvas that has tiles, and last a fill, if a mask's background shows between them.
std::vector<PageLayout> layOutPages(const Canvas& canvas);

/// A page's masks and decal layer as textures.
class GpuPage {
public:
    /// `level` is the finest mip that it holds.
    GpuPage(const Canvas& canvas, PageLayout layout, int level);

    const PageLayout& layout() const { return m_layout; }
    int level() const { return m_level; }
    std::size_t bytes() const;
    GLuint masks() const { return m_masks; }
    GLuint decal() const { return m_decal; }

    /// Uploads the tiles that differ from those it holds. `canvas` must still have this page's layers.
    void update(const Canvas& canvas);

    /// How much has gone to the GPU since this was last asked.
    std::size_t takeUploadedBytes() { return std::exchange(m_uploadedBytes, 0); }

private:
    std::vector<const Mask*> slicesOf(const Canvas& canvas) const;
    void allocate(GLuint texture, GLint format, std::size_t slices);
    template <class Pixel>
    void upload(GLuint texture, int slice, const TiledImage<Pixel>& image, const Rect& texels);
    template <class Pixel>
    void uploadChanges(GLuint texture, int slice, const TiledImage<Pixel>& held, const TiledImage<Pixel>& image);

    PageLayout m_layout;
    Rect m_texels;
    int m_level;
    Canvas m_held;
    GlTexture m_masks;
    GlTexture m_decal;
    std::size_t m_uploadedBytes = 0;
};

} // namespace daub
