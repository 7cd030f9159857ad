#include "widgets/render/level/gpu_page.h"

#include "core/paint/pages.h"
#include "widgets/render/level/page_budget.h"
#include "widgets/render/level/page_mips.h"

namespace daub {

namespace {

/// The viewport's own; the export's pages follow the project's settings.
constexpr int pageSide = 2048;

Rect wholeTiles(const Rect& texels)
{
    return {texels.min / tileSide * tileSide, (texels.max + tileSide - 1) / tileSide * tileSide};
}

} // namespace

std::size_t PageLayout::fullBytes() const
{
    return std::size_t(texels.size().x) * texels.size().y * (maskCount() + (hasDecal ? sizeof(Rgba8) : 0)) * 4 / 3;
}

PagePlace placeOf(const PageLayout& layout, const FaceMap& map, const glm::dmat4& worldFromEye)
{
    const Box2 texels = (layout.isFill() ? layout.core : layout.texels).box();
    const glm::dvec2 scale = 1.0 / texels.size();
    glm::dmat4x2 texelFromEye = map.texelFromWorld() * worldFromEye;
    texelFromEye[3] -= texels.min;

    // Neighbours overlap by a texel, so that rounding leaves no gap. Along the canvas's border nothing is cut.
    const Box2 core = layout.core.grown(1).box();
    const glm::dvec2 from = glm::mix(core.min, glm::dvec2(-1e9), glm::equal(layout.core.min, glm::ivec2(0)));
    const glm::dvec2 to = glm::mix(core.max, glm::dvec2(1e9), glm::equal(layout.core.max, map.frame().size));
    return {glm::dmat2(scale.x, 0, 0, scale.y) * texelFromEye,
            glm::vec4((from - texels.min) * scale, (to - texels.min) * scale)};
}

std::vector<PageLayout> layOutPages(const Canvas& canvas)
{
    struct Content {
        std::set<LayerId> layers;
        bool hasDecal = false;
        bool hasDecalRelief = false;
    };
    const PageGrid grid(canvas.map->frame().size, pageSide);
    std::map<std::pair<int, int>, Content> contents;
    const auto markPages = [&](const auto& image, const auto& mark) {
        image.forEachTile([&](TileIndex index, const auto&) {
            const Rect pages = grid.pagesUnder(index.texels().grown(PageGrid::apron));
            for (int row = pages.min.y; row < pages.max.y; ++row)
                for (int column = pages.min.x; column < pages.max.x; ++column)
                    mark(contents[{row, column}]);
        });
    };
    PageLayout fill{canvas.map->texels()};
    markPages(canvas.decalLayer, [](Content& content) { content.hasDecal = true; });
    for (const Mask& plane : canvas.reliefLayer.planes)
        markPages(plane, [](Content& content) { content.hasDecalRelief = true; });
    for (const auto& [layer, mask] : canvas.masks) {
        markPages(mask, [id = layer](Content& content) { content.layers.insert(id); });
        if (mask.background() != 0)
            fill.layers.push_back(layer);
    }

    std::vector<PageLayout> layouts;
    for (auto& [index, content] : contents) {
        const Page page = grid.page({index.second, index.first});
        content.layers.insert(fill.layers.begin(), fill.layers.end());
        layouts.push_back({page.core,
                           wholeTiles(page.texels),
                           {content.layers.begin(), content.layers.end()},
                           content.hasDecal,
                           content.hasDecalRelief});
    }
    if (!fill.layers.empty() && (layouts.empty() || layouts[0].core != fill.core))
        layouts.push_back(std::move(fill));
    return layouts;
}

GpuPage::GpuPage(const Canvas& canvas, PageLayout layout, int level)
    : m_layout(std::move(layout)), m_texels(m_layout.isFill() ? TileIndex().texels() : m_layout.texels),
      m_level(m_layout.isFill() ? coarsestPageLevel : level), m_held(canvas)
{
    allocate(m_masks, GL_R8, m_layout.maskCount());
    for (int slice = 0; const Mask* mask : slicesOf(canvas))
        upload(m_masks, slice++, *mask, m_texels);
    if (m_layout.hasDecal) {
        allocate(m_decal, GL_SRGB8_ALPHA8, 1);
        upload(m_decal, 0, canvas.decalLayer, m_texels);
    }
}

std::size_t GpuPage::bytes() const
{
    return bytesAtLevel(m_layout.fullBytes(), m_level);
}

void GpuPage::update(const Canvas& canvas)
{
    const std::vector<const Mask*> held = slicesOf(m_held);
    const std::vector<const Mask*> now = slicesOf(canvas);
    for (int slice = 0; slice < std::ssize(now); ++slice)
        uploadChanges(m_masks, slice, *held[slice], *now[slice]);
    if (m_layout.hasDecal)
        uploadChanges(m_decal, 0, m_held.decalLayer, canvas.decalLayer);
    m_held = canvas;
}

std::vector<const Mask*> GpuPage::slicesOf(const Canvas& canvas) const
{
    std::vector<const Mask*> masks(m_layout.maskCount());
    for (std::size_t slice = 0; slice < masks.size(); ++slice)
        masks[slice] = slice < m_layout.layers.size() ? &canvas.masks.at(m_layout.layers[slice])
                                                      : &canvas.reliefLayer.planes[slice - m_layout.layers.size()];
    return masks;
}

void GpuPage::allocate(GLuint texture, GLint format, std::size_t slices)
{
    Gl& gl = currentGl();
    gl.glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    gl.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, coarsestPageLevel - m_level);
    for (int level = m_level; level <= coarsestPageLevel; ++level) {
        const glm::ivec2 size = m_texels.size() >> level;
        gl.glTexImage3D(GL_TEXTURE_2D_ARRAY, level - m_level, format, size.x, size.y, GLsizei(slices), 0, GL_RGBA,
                        GL_UNSIGNED_BYTE, nullptr);
    }
    checkGpuMemory();
}

template <class Pixel>
void GpuPage::upload(GLuint texture, int slice, const TiledImage<Pixel>& image, const Rect& texels)
{
    Gl& gl = currentGl();
    gl.glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    const TiledImage<Pixel> shown = m_layout.isFill() ? TiledImage<Pixel>(image.background()) : image;
    for (int level = m_level; const Bitmap<Pixel>& mip : pageMips(shown, m_held.map->frame().size, texels, m_level)) {
        const glm::ivec2 place = (texels.min - m_texels.min) >> level;
        gl.glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level++ - m_level, place.x, place.y, slice, mip.width(), mip.height(),
                           1, sizeof(Pixel) == 1 ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, mip.row(0));
        m_uploadedBytes += mip.pixels().size() * sizeof(Pixel);
    }
    gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

template <class Pixel>
void GpuPage::uploadChanges(GLuint texture, int slice, const TiledImage<Pixel>& held, const TiledImage<Pixel>& image)
{
    if (held.background() != image.background()) {
        upload(texture, slice, image, m_texels);
        return;
    }
    std::set<std::pair<int, int>> changed; // Row, column.
    const auto note = [&](TileIndex index, const auto&) {
        if (!index.texels().clippedTo(m_layout.texels).isEmpty())
            changed.emplace(index.y, index.x);
    };
    image.forEachTileNotIn(held, note);
    held.forEachTileNotIn(image, note);
    // Neighbours in a row go up together.
    for (auto next = changed.begin(); next != changed.end();) {
        const auto [row, column] = *next;
        Rect run = TileIndex{column, row}.texels();
        for (++next; next != changed.end() && *next == std::pair(row, run.max.x / tileSide); ++next)
            run.max.x += tileSide;
        upload(texture, slice, image, run);
    }
}

} // namespace daub
