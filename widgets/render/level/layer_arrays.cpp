#include "widgets/render/level/layer_arrays.h"

#include <QImage>
#include <Qt>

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
        if (std::ranges::count(colors, entry.second.color) == 0)
            colors.push_back(entry.second.color);
        data.insert(data.end(), {entry.second.relief, entry.second.finish});
    }
    m_colors.hold(std::move(colors), GL_SRGB8_ALPHA8, std::min(mostSide, largestSide));
    m_data.hold(std::move(data), GL_RGBA8, std::min(mostSide, largestSide));
}

LayerArrays::Place LayerArrays::placeOf(LayerId layer) const
{
    const PackedMaps& maps = m_packed.at(layer).second;
    Place place;
    for (int index = 0; const TexturePtr& image : {maps.color, maps.relief, maps.finish}) {
        if (const Array& array = index == 0 ? m_colors : m_data; image) {
            place.slices[index] = float(std::ranges::find(array.images, image) - array.images.begin());
            place.shares[index] = float(array.cellOf(*image)) / float(array.side);
        }
        ++index;
    }
    return place;
}

int LayerArrays::Array::cellOf(const Texture& image) const
{
    return std::min(int(std::bit_ceil(unsigned(std::max(image.pixels.width(), image.pixels.height())))), side);
}

void LayerArrays::Array::hold(std::vector<TexturePtr> wanted, GLint format, int mostSide)
{
    std::erase(wanted, nullptr);
    if (wanted == images)
        return;
    images = std::move(wanted);
    texture = {};
    if (images.empty())
        return;
    side = mostSide;
    side = cellOf(*std::ranges::max(images, {}, [this](const TexturePtr& image) { return cellOf(*image); }));

    Gl& gl = currentGl();
    gl.glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    gl.glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, format, side, side, GLsizei(images.size()), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                    nullptr);
    checkGpuMemory();
    ColorBitmap slice({side, side});
    for (int index = 0; const TexturePtr& image : images) {
        const int cell = cellOf(*image);
        const ColorBitmap one =
            toBitmap(asQImage(image->pixels).scaled(cell, cell, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; x += cell)
                std::copy_n(one.row(y % cell), cell, &slice.at(x, y));
        gl.glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, index++, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                           slice.row(0));
    }
    gl.glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    checkGpuMemory();
}

} // namespace daub
