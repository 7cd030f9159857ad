#include "widgets/controls/thumbnail.h"

#include "core/material/packed_maps.h"

#include <QPainter>
#include <Qt>

#include <array>
#include <map>

namespace daub {

namespace {

constexpr int side = 96;

QImage shrunk(const QImage& image)
{
    return image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation).copy();
}

const QImage& cached(const TexturePtr& texture, bool hasOpacity = true)
{
    static std::array<std::map<std::weak_ptr<const Texture>, QImage, std::owner_less<>>, 2> byOpacity;
    auto& known = byOpacity.at(hasOpacity ? 1 : 0);
    std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
    QImage& image = known[texture];
    if (image.isNull())
        image = shrunk(asQImage(texture->copyOfPixels())
                           .convertToFormat(hasOpacity ? QImage::Format_RGBA8888 : QImage::Format_RGB888));
    return image;
}

} // namespace

QImage shrunk(const Texture& texture)
{
    return shrunk(asQImage(texture.copyOfPixels()));
}

QImage previewOf(const Layer& material)
{
    if (!material.normalMap)
        return material.texture ? shrunk(*material.texture) : QImage();
    const PackedMaps maps = packMaps(material);
    const auto reader = [](const TexturePtr& map, Encoding encoding) {
        return [encoding,
                pixels = map ? toBitmap(shrunk(*map)) : ColorBitmap({1, 1}, {255, 255, 255, 255})](glm::vec2 uv) {
            const glm::ivec2 pixel = uv * glm::vec2(pixels.size() - 1);
            return decode(pixels.at(pixel.x, pixel.y), encoding);
        };
    };
    const auto colorAt = reader(maps.color, Encoding::Srgb);
    const auto reliefAt = reader(maps.relief, Encoding::Linear);
    const auto finishAt = reader(maps.finish, Encoding::Linear);
    const glm::vec3 light = glm::normalize(glm::vec3(-0.5, 0.6, 0.65));
    ColorBitmap ball({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 place = (glm::vec2(x, side - 1 - y) + 0.5F - side / 2.0F) / (side * 0.47F);
            const float cover = std::clamp((1 - glm::length(place)) * side / 2, 0.0F, 1.0F);
            if (cover == 0)
                continue;
            const glm::vec3 outward(place, std::sqrt(1 - glm::dot(place, place)));
            const glm::vec2 uv = 0.5F + glm::vec2(place.x, -place.y) * 0.5F / (1 + outward.z);
            const glm::vec3 normal = glm::normalize(outward + glm::vec3(glm::vec2(reliefAt(uv)) * 2.0F - 1.0F, 0));
            const float gloss = 1 - finishAt(uv).g * float(material.roughness);
            const float glint =
                gloss *
                std::pow(std::max(glm::dot(normal, glm::normalize(light + glm::vec3(0, 0, 1))), 0.0F), 4 + 80 * gloss);
            ball.at(x, y) = encode(
                {glm::vec3(colorAt(uv)) * (0.2F + 1.15F * std::max(glm::dot(normal, light), 0.0F)) + glint * 0.4F,
                 cover},
                Encoding::Srgb);
        }
    }
    return asQImage(ball).copy();
}

QIcon thumbnail(const QImage& image)
{
    QImage square(side, side, QImage::Format_RGB32);
    square.fill(0x4A4F59);
    const QSize size = image.size().scaled(side, side, Qt::KeepAspectRatio);
    QPainter(&square).drawImage(QRect(QPoint(side - size.width(), side - size.height()) / 2, size), image);

    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(square);
    painter.drawRoundedRect(pixmap.rect(), 10, 10);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // Selection must not tint the icon.
    return icon;
}

QIcon thumbnail(const TexturePtr& texture)
{
    return thumbnail(cached(texture));
}

QIcon thumbnail(const Layer& layer)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(toQColor({glm::dvec3(layer.color), 1}));
    if (layer.texture) {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        painter.drawImage(image.rect(), cached(layer.texture, layer.alphaIs == AlphaMeaning::Opacity));
    }
    return thumbnail(image);
}

QColor toQColor(glm::dvec4 srgb)
{
    const glm::vec4 color = srgb;
    return QColor::fromRgbF(color.r, color.g, color.b, color.a);
}

glm::dvec4 fromQColor(const QColor& color)
{
    return glm::dvec4(color.red(), color.green(), color.blue(), color.alpha()) / 255.0;
}

} // namespace daub
