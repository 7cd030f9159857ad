#include "widgets/controls/color_button.h"

#include "widgets/controls/thumbnail.h"

#include <QColorDialog>

namespace daub {

ColorButton::ColorButton()
{
    setStyleSheet("text-align: left; padding-left: 6px");
    connect(this, &QPushButton::clicked, this, [this] {
        const QColor chosen =
            QColorDialog::getColor(m_color, window(), accessibleName(), QColorDialog::ShowAlphaChannel);
        if (!chosen.isValid())
            return;
        setColor(fromQColor(chosen));
        Q_EMIT edited(fromQColor(chosen));
    });
}

void ColorButton::setColor(glm::dvec4 color)
{
    m_color = toQColor(color);
    QImage swatch(1, 1, QImage::Format_ARGB32);
    swatch.fill(m_color);
    setIcon(thumbnail(swatch));
    setText(' ' + m_color.name().toUpper() + (color.a < 1 ? QString("  %1 %").arg(qRound(color.a * 100)) : QString()));
}

} // namespace daub
