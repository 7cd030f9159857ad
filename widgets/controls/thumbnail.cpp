#include "widgets/controls/thumbnail.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace daub {

namespace {

constexpr int side = 96;

const QImage& cached(const TexturePtr& texture)
{
    static std::map<std::weak_ptr<const Texture>, QImage, std::owner_less<>> known;
    std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
    QImage& image = known[texture];
    if (image.isNull())
        image = shrunk(*texture);
    return image;
}

} // namespace

QImage shrunk(const Texture& texture)
{
    return asQImage(texture.pixels).scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation).copy();
}

QIcon thumbnail(const QImage& image)
{
    QImage square(side, side, QImage::Format_RGB32);
    square.fill(0x6B717C);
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
    icon.addPixmap(pixmap, QIcon::Selected); // Selecting must not tint it.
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
        painter.drawImage(image.rect(), cached(layer.texture));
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
