#include "widgets/controls/color_button.h"

#include "widgets/controls/thumbnail.h"

#include <QColorDialog>
#include <QDialog>

namespace daub {

ColorButton::ColorButton()
{
    setStyleSheet("text-align: left; padding-left: 6px");
    connect(this, &QPushButton::clicked, this, [this] {
        QColorDialog dialog(window());
        dialog.setWindowTitle(accessibleName());
        dialog.setOption(QColorDialog::ShowAlphaChannel);
        dialog.setCurrentColor(m_color);
        connect(&dialog, &QColorDialog::currentColorChanged, this,
                [this](const QColor& color) { Q_EMIT previewed(fromQColor(color)); });
        const bool isAccepted = dialog.exec() == QDialog::Accepted;
        const QColor chosen = dialog.selectedColor();
        Q_EMIT previewEnded();
        if (!isAccepted)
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
