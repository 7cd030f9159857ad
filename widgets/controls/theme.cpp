#include "widgets/controls/theme.h"

#include "core/base/io/files.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>

namespace daub {

namespace {

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText ||
            hint == SH_ItemView_ActivateItemOnSingleClick)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    /// Fusion's disabled icons are for light windows. On a dark one they are as bright as the others.
    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap, const QStyleOption* option) const override
    {
        if (mode != QIcon::Disabled)
            return QProxyStyle::generatedIconPixmap(mode, pixmap, option);
        QPixmap faint = pixmap;
        faint.fill(Qt::transparent);
        QPainter painter(&faint);
        painter.setOpacity(0.33);
        painter.drawPixmap(0, 0, pixmap);
        return faint;
    }
};

QPalette darkPalette()
{
    QPalette palette(QColor(0x393D46), QColor(0x26292F));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, 0xD9DCE2);
        palette.setColor(QPalette::Disabled, role, 0x6B717C);
    }
    palette.setColor(QPalette::Base, 0x1B1D21);
    palette.setColor(QPalette::AlternateBase, 0x212328);
    palette.setColor(QPalette::PlaceholderText, 0x7C838F);
    palette.setColor(QPalette::Highlight, 0x7D5F35);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, 0xE8A450);
    return palette;
}

} // namespace

void applyTheme()
{
    QApplication::setStyle(new Style);
    QApplication::setPalette(darkPalette());
    QApplication::setWindowIcon(themeIcon("daub"));
    qApp->setStyleSheet(readFile(":/resources/theme.qss"));
}

QIcon themeIcon(const QString& name)
{
    return QIcon(":/resources/icons/" + name + ".svg");
}

QLabel* makeLabel(const QString& text, LabelRole role)
{
    constexpr std::array roleNames{"plain", "heading", "note", "problem", "callout"};
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", roleNames[int(role)]);
    label->setWordWrap(role == LabelRole::Note || role == LabelRole::Problem);
    return label;
}

QString plainToolTip(const QString& text)
{
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

} // namespace daub
