#include "widgets/render/level/layer_arrays.h"

#include "core/image/shrinking.h"

#include <QImage>
#include <Qt>

#include <algorithm>
#include <bit>

namespace daub {

void LayerArrays::update(const std::vector<Layer>& layers, int mostSide)
{
    std::erase_if(m_packed, [&](const auto& entry) {
        const auto layer = std::ranges::find(layers, entry.first, &Layer::id);
        return layer == layers.end() || !haveSameMaps(*layer, entry.second.first);
    });
    for (const Layer& layer : layers)
        if (!m_packed.contains(layer.id))
            m_packed[layer.id] = {layer, packMaps(layer)};

    std::vector<TexturePtr> colors;
    std::vector<TexturePtr> data;
    for (const auto& [id, entry] : m_packed) {
        for (const TexturePtr& image : {entry.second.color, entry.second.emission})
            if (std::ranges::count(colors, image) == 0)
                colors.push_back(image);
        data.insert(data.end(), {entry.second.relief, entry.second.finish});
    }
    m_colors.hold(std::move(colors), Encoding::Srgb, std::min(mostSide, largestSide));
    m_data.hold(std::move(data), Encoding::Linear, std::min(mostSide, largestSide));
}

LayerArrays::Slices LayerArrays::slicesOf(LayerId layer) const
{
    const PackedMaps& maps = m_packed.at(layer).second;
    Slices place;
    for (int index = 0; const TexturePtr& image : {maps.color, maps.relief, maps.finish, maps.emission}) {
        if (const Array& array = index == 0 || index == 3 ? m_colors : m_data; image) {
            place.slices[index] = float(std::ranges::find(array.images, image) - array.images.begin());
            place.shares[index] = float(array.cellOf(*image)) / float(array.side);
        }
        ++index;
    }
    return place;
}

int LayerArrays::Array::cellOf(const Texture& image) const
{
    return std::min(int(std::bit_ceil(unsigned(std::max(image.size().x, image.size().y)))), side);
}

void LayerArrays::Array::hold(std::vector<TexturePtr> wanted, Encoding encoding, int mostSide)
{
    std::erase(wanted, nullptr);
    if (wanted == images)
        return;
    images = std::move(wanted);
    texture = {};
    std::erase_if(cells, [&](const auto& entry) { return std::ranges::count(images, entry.first) == 0; });
    if (images.empty())
        return;
    side = mostSide;
    side = cellOf(*std::ranges::max(images, {}, [this](const TexturePtr& image) { return cellOf(*image); }));

    makeCells();

    Gl& gl = currentGl();
    gl.glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    gl.glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, encoding == Encoding::Srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, side, side,
                    GLsizei(images.size()), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    checkGpuMemory();
    for (int index = 0; index < std::ssize(images); ++index)
        gl.glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, index, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                           sliceOf(images[index]).row(0));
    gl.glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    checkGpuMemory();
}

void LayerArrays::Array::makeCells()
{
    glm::ivec2 largest(0);
    for (const TexturePtr& image : images) {
        cells.try_emplace(image);
        largest = glm::max(largest, image->size());
    }
    forEachLargeImage(images.size(), largest, [&](std::size_t index) {
        const Texture& image = *images[index];
        if (const int cell = cellOf(image); cells.at(images[index]).width() != cell)
            cells.at(images[index]) = toBitmap(
                asQImage(image.copyOfPixels()).scaled(cell, cell, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    });
}

ColorBitmap LayerArrays::Array::sliceOf(const TexturePtr& image) const
{
    const ColorBitmap& one = cells.at(image);
    const int cell = one.width();
    ColorBitmap slice({side, side});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; x += cell)
            std::copy_n(one.row(y % cell), cell, &slice.at(x, y));
    return slice;
}

} // namespace daub
