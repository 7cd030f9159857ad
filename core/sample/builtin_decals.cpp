#include "core/sample/builtin_decals.h"

#include "core/base/error.h"
#include "core/sample/made_on_first_use.h"
#include "core/sample/natural_decals.h"
#include "core/sample/noise.h"

#include <QImage>
#include <QPainter>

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
    for (int y = 0; y < height; ++y)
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

TexturePtr makeBuiltinDecal(BuiltinDecal decal)
{
    switch (decal) {
    case BuiltinDecal::Sun:
        return makeTexture(Tr::tr("Sun"), drawn(sun, 0.35F));
    case BuiltinDecal::Compass:
        return makeTexture(Tr::tr("Compass"), drawn(compass, 0.3F));
    case BuiltinDecal::Arrow:
        return makeTexture(Tr::tr("Arrow"), drawn(arrow, 0.7F, decalSide / 2));
    case BuiltinDecal::Crack:
        return makeTexture(Tr::tr("Crack"), crackDecal());
    case BuiltinDecal::Leaves:
        return makeTexture(Tr::tr("Leaves"), leavesDecal());
    case BuiltinDecal::Ivy:
        return makeTexture(Tr::tr("Ivy"), ivyDecal());
    case BuiltinDecal::Stain:
        break;
    }
    return makeTexture(Tr::tr("Stain"), stainDecal());
}

MadeOnFirstUse<BuiltinDecal::Stain, TexturePtr>& decalStore()
{
    static MadeOnFirstUse<BuiltinDecal::Stain, TexturePtr> store(makeBuiltinDecal);
    return store;
}

} // namespace

const TexturePtr& builtin(BuiltinDecal decal)
{
    return decalStore().one(decal);
}

const std::vector<TexturePtr>& builtinDecals()
{
    return decalStore().all();
}

} // namespace daub
