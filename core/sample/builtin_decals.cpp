#include "core/sample/builtin_decals.h"

#include "core/base/error.h"
#include "core/sample/noise.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>

namespace daub {

namespace {

constexpr int decalSide = 512;

/// Runs `draw` with the image's width spanning -100 to 100, then rubs off `wear` of the paint.
ColorBitmap drawn(void (*draw)(QPainter&), float wear, int height = decalSide)
{
    QImage image(decalSide, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(decalSide / 2.0, height / 2.0);
    painter.scale(decalSide / 200.0, decalSide / 200.0);
    painter.setPen(Qt::NoPen);
    draw(painter);
    painter.end();

    ColorBitmap bitmap = toBitmap(image);
    for (int y = 0; y < height && wear > 0; ++y)
        for (int x = 0; x < decalSide; ++x)
            if (std::uint8_t& alpha = bitmap.at(x, y).a; alpha != 0)
                alpha = std::uint8_t(
                    alpha *
                    (1 - wear * glm::smoothstep(0.0F, 0.8F, noise(glm::vec2(x, y) / float(decalSide), 12, 4, 60))));
    return bitmap;
}

void fillPolygon(QPainter& painter, QRgb color, const QPolygonF& polygon)
{
    painter.setBrush(QColor(color));
    painter.drawPolygon(polygon);
}

void fillDisc(QPainter& painter, QRgb color, double radius)
{
    painter.setBrush(QColor(color));
    painter.drawEllipse(QPointF(), radius, radius);
}

QPointF heading(double degrees, double length)
{
    return QLineF::fromPolar(length, degrees).p2();
}

void sun(QPainter& painter)
{
    fillDisc(painter, 0x27566E, 97);
    fillDisc(painter, 0xF0E3C4, 91);
    fillDisc(painter, 0x35718C, 88);
    for (int ray = 0; ray < 24; ++ray) {
        const bool isLong = ray % 2 == 0;
        fillPolygon(painter, isLong ? 0xF2B73F : 0xE0802F, {{{-8, -40}, {0, isLong ? -84.0 : -68.0}, {8, -40}}});
        painter.rotate(15);
    }
    fillDisc(painter, 0xF0E3C4, 41);
    fillDisc(painter, 0xE0802F, 37);
    fillDisc(painter, 0xF2B73F, 31);
}

void compass(QPainter& painter)
{
    fillDisc(painter, 0x3B4650, 98);
    fillDisc(painter, 0xE4D8BE, 94);
    for (int tile = 0; tile < 32; ++tile) {
        fillPolygon(painter, tile % 2 == 0 ? 0xB0563A : 0x35718C, {{{-7.5, -79}, {0, -92}, {7.5, -79}}});
        painter.rotate(360.0 / 32);
    }
    fillDisc(painter, 0x3B4650, 77);
    fillDisc(painter, 0xD5C6A6, 74);
    for (const double length : {52.0, 72.0}) {
        painter.rotate(45);
        for (int point = 0; point < 4; ++point) {
            fillPolygon(painter, length > 60 ? 0x27566E : 0x8F422C, {{{0, 0}, {-13, -13}, {0, -length}}});
            fillPolygon(painter, length > 60 ? 0x5C9AB2 : 0xD2875A, {{{0, 0}, {13, -13}, {0, -length}}});
            painter.rotate(90);
        }
    }
    fillDisc(painter, 0xF2B73F, 6);
}

void arrow(QPainter& painter)
{
    fillPolygon(painter, 0xF2C14E,
                {{{-94, -16}, {26, -16}, {26, -45}, {95, 0}, {26, 45}, {26, 16}, {-94, 16}, {-76, 0}}});
}

void branchOfCrack(QPainter& painter, QRandomGenerator& random, QPointF from, double degrees, double width)
{
    while (width > 0.3 && std::hypot(from.x(), from.y()) < 88) {
        const QPointF to = from + heading(degrees + random.bounded(90.0) - 45, 3 + random.bounded(6.0));
        painter.setPen(QPen(QColor(38, 30, 24, 225), width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(from, to);
        from = to;
        width *= 0.88;
        if (random.bounded(5) == 0)
            branchOfCrack(painter, random, from, degrees + random.bounded(140.0) - 70, width * 0.7);
    }
}

void crack(QPainter& painter)
{
    QRandomGenerator random(7);
    for (const double degrees : {70.0, 175.0, 280.0})
        branchOfCrack(painter, random, {}, degrees, 2.8);
}

void drawLeaf(QPainter& painter, QPointF stalk, double degrees, double length, const QColor& color)
{
    QPainterPath leaf;
    leaf.cubicTo(0.05, -0.55, 0.65, -0.4, 1, 0);
    leaf.cubicTo(0.65, 0.4, 0.05, 0.55, 0, 0);
    leaf = QTransform::fromTranslate(stalk.x(), stalk.y()).rotate(-degrees).scale(length, length).map(leaf);
    painter.fillPath(leaf.translated(0.5, 1), QColor(20, 20, 10, 80));
    painter.fillPath(leaf, color);
    painter.setPen(QPen(color.darker(130), 0.4));
    painter.drawLine(stalk, stalk + heading(degrees, length * 0.8));
}

void leaves(QPainter& painter)
{
    QRandomGenerator random(3);
    for (int leaf = 0; leaf < 46; ++leaf) {
        const auto next = [&](double range) { return float(randomAt({leaf, int(random.bounded(1000))}, 1) * range); };
        const double distance = 12 + next(68);
        const double degrees = next(360);
        const float hue = 0.03F + next(0.1);
        drawLeaf(painter, heading(leaf * 137.5, distance), degrees, 12 + leaf % 6,
                 QColor::fromHsvF(hue, 0.76F, 0.55F + hue * 2.4F));
    }
}

void ivy(QPainter& painter)
{
    QRandomGenerator random(11);
    for (int vine = 0; vine < 13; ++vine) {
        QPointF from(vine * 12 - 72, -88);
        const int joints = 5 + random.bounded(26 - std::abs(vine - 6) * 3);
        for (int joint = 0; joint < joints; ++joint) {
            const QPointF to = from + heading(240 + random.bounded(60.0), 6);
            painter.setPen(QPen(QColor(0x4A3D24), 0.8));
            painter.drawLine(from, to);
            for (const double degrees : {170.0, 280.0}) {
                const auto light = float(random.bounded(1.0));
                drawLeaf(painter, to, degrees + random.bounded(90.0), 12 - 6.0 * joint / joints,
                         QColor::fromHsvF(0.29F - light * 0.07F, 0.66F, 0.34F + light * 0.28F));
            }
            from = to;
        }
    }
}

ColorBitmap stain()
{
    ColorBitmap bitmap({decalSide, decalSide});
    for (int y = 0; y < decalSide; ++y) {
        for (int x = 0; x < decalSide; ++x) {
            const glm::vec2 uv = glm::vec2(x, y) / float(decalSide);
            const float reach = 0.55F + 0.4F * noise(uv, {22, 1}, 3, 62);
            const float strength = glm::smoothstep(0.0F, 0.04F, uv.y) * (1 - glm::smoothstep(0.0F, reach, uv.y)) *
                                   (1 - glm::smoothstep(0.2F, 0.5F, std::abs(uv.x - 0.5F)));
            bitmap.at(x, y) = {58, 52, 38, std::uint8_t(strength * 190)};
        }
    }
    return bitmap;
}

} // namespace

const std::vector<TexturePtr>& builtinDecals()
{
    static const std::vector<TexturePtr> decals{makeTexture(Tr::tr("Sun"), drawn(sun, 0.35F)),
                                                makeTexture(Tr::tr("Compass"), drawn(compass, 0.3F)),
                                                makeTexture(Tr::tr("Arrow"), drawn(arrow, 0.7F, decalSide / 2)),
                                                makeTexture(Tr::tr("Crack"), drawn(crack, 0)),
                                                makeTexture(Tr::tr("Leaves"), drawn(leaves, 0)),
                                                makeTexture(Tr::tr("Ivy"), drawn(ivy, 0)),
                                                makeTexture(Tr::tr("Stain"), stain())};
    return decals;
}

} // namespace daub
