#include "editor/decals/text_dialog.h"

#include "widgets/controls/color_button.h"
#include "widgets/controls/form_dialog.h"

#include <QCheckBox>
#include <QFont>
#include <QFontComboBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <Qt>

namespace daub {

namespace {

class TextDialog : public FormDialog {
public:
    TextDialog(const Lettering& start, glm::dvec4 color, QWidget* parent)
        : FormDialog(Tr::tr("Text"), Tr::tr("Use Text"), parent), m_color(color)
    {
        m_text->setFixedHeight(76);
        m_text->setTabChangesFocus(true);
        m_text->setPlainText(start.text);
        m_text->selectAll();
        m_font->setEditable(false);
        m_font->setCurrentFont(start.font.isEmpty() ? font() : QFont(start.font));
        m_bold->setChecked(start.isBold);
        m_italic->setChecked(start.isItalic);
        if (!isFontInstalled(start.font))
            form().addText(
                Tr::tr("The font \"%1\" is not installed here. The decal keeps its look until you change it.")
                    .arg(start.font),
                LabelRole::Problem);
        m_preview->setAlignment(Qt::AlignCenter);
        m_preview->setFixedHeight(previewSize.height() + 16);
        m_preview->setMinimumWidth(previewSize.width());
        form().addWide(m_preview);
        m_missingLetters = form().addText({}, LabelRole::Problem);
        m_missingLetters->setObjectName("missingLetters");

        connect(m_text, &QPlainTextEdit::textChanged, this, &TextDialog::showPreview);
        connect(m_font, &QFontComboBox::currentFontChanged, this, &TextDialog::showPreview);
        for (const QCheckBox* box : {m_bold, m_italic})
            connect(box, &QCheckBox::toggled, this, &TextDialog::showPreview);
        connect(m_colorButton, &ColorButton::edited, this, [this](glm::dvec4 chosen) {
            m_color = chosen;
            showPreview();
        });
        showPreview();
        m_text->setFocus();
    }

    glm::dvec4 color() const { return m_color; }
    Lettering lettering() const
    {
        return {m_text->toPlainText().left(Lettering::maxCharacters), m_font->currentText(), m_bold->isChecked(),
                m_italic->isChecked()};
    }

private:
    static constexpr QSize previewSize{360, 80};

    void showPreview()
    {
        m_colorButton->setColor(m_color);
        const QStringList missing = missingLetters(lettering());
        m_missingLetters->setText(
            Tr::tr("No installed font has the letters %1, so they show as boxes.").arg(firstFew(missing)));
        m_missingLetters->setVisible(!missing.isEmpty());
        try {
            const TexturePtr image = drawLettering(lettering());
            QPixmap picture = QPixmap::fromImage(
                asQImage(image->pixels()).scaled(previewSize, Qt::KeepAspectRatio, Qt::SmoothTransformation));
            QPainter painter(&picture);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            const glm::vec4 tint = m_color;
            painter.fillRect(picture.rect(), QColor::fromRgbF(tint.r, tint.g, tint.b, tint.a));
            painter.end();
            m_preview->setPixmap(picture);
            acceptButton().setEnabled(true);
        } catch (const Error& error) {
            m_preview->setText(lettering().text.trimmed().isEmpty() ? QString() : error.cause());
            acceptButton().setEnabled(false);
        }
    }

    QPlainTextEdit* m_text = form().add("words", Tr::tr("Text"), new QPlainTextEdit);
    QFontComboBox* m_font = form().add("font", Tr::tr("Font"), new QFontComboBox);
    ColorButton* m_colorButton = form().add("color", Tr::tr("Colour"), new ColorButton);
    QCheckBox* m_bold = form().addCheck("bold", Tr::tr("Bold"));
    QCheckBox* m_italic = form().addCheck("italic", Tr::tr("Italic"));
    QLabel* m_preview = makeLabel();
    QLabel* m_missingLetters = nullptr;
    glm::dvec4 m_color;
};

} // namespace

std::optional<ColoredText> askForText(QWidget* window, const ColoredText& start)
{
    TextDialog dialog(start.lettering, start.color, window);
    return dialog.exec() == QDialog::Accepted ? std::optional(ColoredText{dialog.lettering(), dialog.color()})
                                              : std::nullopt;
}

} // namespace daub
