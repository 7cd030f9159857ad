#include "core/paint/lettering.h"

#include <QFont>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QTextBoundaryFinder>
#include <QTextLayout>
#include <Qt>

#include <nlohmann/json.hpp>

namespace daub {

namespace {

bool canUseFonts()
{
    return qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr;
}

constexpr int letterPixels = 192;

QFont fontOf(const Lettering& lettering)
{
    QFont font = lettering.font.isEmpty() ? QFont() : QFont(lettering.font);
    font.setPixelSize(letterPixels);
    font.setBold(lettering.isBold);
    font.setItalic(lettering.isItalic);
    return font;
}

/// Whether neither the font nor any that stands in for it has a shape for `letter`, so that it is drawn as a box.
bool isDrawnAsBox(const QString& letter, const QFont& font)
{
    QTextLayout layout(letter, font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::any_of(layout.glyphRuns(), [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
}

QPainterPath outlineOf(const Lettering& lettering)
{
    const QFont font = fontOf(lettering);
    const QFontMetricsF metrics(font);
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    for (int row = 0; const QString& line : lettering.text.split('\n'))
        outline.addText(-metrics.horizontalAdvance(line.trimmed()) / 2, metrics.lineSpacing() * row++, font,
                        line.trimmed());
    return outline;
}

} // namespace

bool isFontInstalled(const QString& family)
{
    return family.isEmpty() || (canUseFonts() && QFontDatabase::hasFamily(family));
}

QStringList missingLetters(const Lettering& lettering)
{
    QStringList missing;
    if (!canUseFonts())
        return missing;
    const QFont font = fontOf(lettering);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, lettering.text);
    for (qsizetype start = 0; letters.toNextBoundary() >= 0; start = letters.position()) {
        const QString letter = lettering.text.sliced(start, letters.position() - start).trimmed();
        if (!letter.isEmpty() && !missing.contains(letter) && isDrawnAsBox(letter, font))
            missing << letter;
    }
    return missing;
}

TexturePtr drawLettering(const Lettering& lettering)
{
    const QPainterPath outline = canUseFonts() ? outlineOf(lettering) : QPainterPath();
    if (outline.boundingRect().isEmpty())
        throw Error(Tr::tr("the text has no letter that an installed font can draw"));

    constexpr double margin = letterPixels / 16.0;
    constexpr double longestSide = 2048;
    const QRectF area = outline.boundingRect().adjusted(-margin, -margin, margin, margin);
    const double scale = std::min(longestSide / std::max(area.width(), area.height()), 1.0);
    QImage image(qCeil(area.width() * scale), qCeil(area.height() * scale), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(-area.topLeft());
    painter.fillPath(outline, Qt::white);
    painter.end();

    constexpr int longestName = 40;
    return makeTexture(lettering.text.simplified().left(longestName), toBitmap(image));
}

Json letteringToJson(const Lettering& lettering)
{
    return {{"text", lettering.text.toStdString()},
            {"font", lettering.font.toStdString()},
            {"bold", lettering.isBold},
            {"italic", lettering.isItalic}};
}

Lettering letteringFromJson(const JsonField& field, const Lettering& lettering)
{
    if (field["text"].text("").size() > Lettering::maxCharacters)
        field["text"].fail(Tr::tr("has more than the limit of %L1 characters").arg(Lettering::maxCharacters));
    return {field["text"].text(lettering.text), field["font"].text(lettering.font),
            field["bold"].flag(lettering.isBold), field["italic"].flag(lettering.isItalic)};
}

} // namespace daub
