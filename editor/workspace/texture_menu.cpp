#include "editor/workspace/texture_menu.h"

#include "editor/workspace/file_choosers.h"
#include "editor/workspace/image_drag.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/thumbnail.h"

#include <Qt>

namespace daub {

TextureMenu::TextureMenu(const TextureChoices& choices, const QString& noneText, QWidget* parent) : QMenu(parent)
{
    setStyleSheet("QMenu { icon-size: 26px; } QMenu::item { padding: 3px 22px 3px 10px; }");
    addAction(themeIcon("image"), tr("Image File…"), this, [this] {
        if (const TexturePtr texture = chooseImage(parentWidget()->window(), tr("Choose an Image")))
            Q_EMIT chosen(texture);
    });
    addAction(thumbnail(Layer()), noneText, this, [this] { Q_EMIT chosen(nullptr); });
    addSeparator();
    const auto addChoices = [this, choices] {
        for (const TexturePtr& texture : choices())
            addAction(thumbnail(texture), texture->name, this, [this, texture] { Q_EMIT chosen(texture); });
    };
    if (choices)
        connect(this, &QMenu::aboutToShow, this, addChoices, Qt::SingleShotConnection);
}

TextureButton::TextureButton(const TextureChoices& choices, const QString& noneText) : m_noneText(noneText)
{
    auto* textures = new TextureMenu(choices, noneText, this);
    setMenu(textures);
    setStyleSheet("QPushButton { text-align: left; padding-left: 6px; } QPushButton::menu-indicator { image: none; }");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(textures, &TextureMenu::chosen, this, &TextureButton::chosen);
    acceptImageDrops(*this, [this](const Layer& material, QPointF) { Q_EMIT chosen(material.texture); });
}

void TextureButton::setTexture(const TexturePtr& texture)
{
    setIcon(texture ? thumbnail(texture) : thumbnail(Layer()));
    setToolTip(texture ? plainToolTip(texture->name) : QString());
    m_name = texture ? texture->name : m_noneText;
    showName();
}
void TextureButton::resizeEvent(QResizeEvent* event)
{
    QPushButton::resizeEvent(event);
    showName();
}
void TextureButton::showName()
{ // The files of a set differ at the end of their names.
    setText(' ' +
            fontMetrics().elidedText(m_name, Qt::ElideLeft, width() - iconSize().width() - 20).replace('&', "&&"));
}

} // namespace daub
