#pragma once

#include "core/image/texture.h"

#include <QMenu>
#include <QPushButton>
#include <QResizeEvent>

namespace daub {

/// Gives the images that a menu offers, when it is first opened. It may be empty.
using TextureChoices = std::function<std::vector<TexturePtr>()>;

/// Offers an image file, no image, or one of `choices`.
class TextureMenu : public QMenu {
    Q_OBJECT

public:
    TextureMenu(const TextureChoices& choices, const QString& noneText, QWidget* parent);

Q_SIGNALS:
    /// Null for no image.
    void chosen(const daub::TexturePtr& texture);
};

/// Shows a texture. It opens a TextureMenu, and takes an image that is dragged from the library.
class TextureButton : public QPushButton {
    Q_OBJECT

public:
    TextureButton(const TextureChoices& choices, const QString& noneText);

    /// Emits nothing.
    void setTexture(const TexturePtr& texture);

Q_SIGNALS:
    void chosen(const daub::TexturePtr& texture);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showName();
    QString m_noneText;
    QString m_name;
};

} // namespace daub
