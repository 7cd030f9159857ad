#include "editor/panels/texture_menu.h"

#include "core/sample/builtin_textures.h"
#include "editor/dialogs/file_choosers.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/thumbnail.h"

namespace daub {

TextureMenu::TextureMenu(QWidget* parent) : QMenu(parent)
{
    setStyleSheet("QMenu { icon-size: 26px; } QMenu::item { padding: 3px 22px 3px 10px; }");
    addAction(themeIcon("image"), tr("Image File…"), this, [this] {
        if (const TexturePtr texture = chooseImage(parentWidget()->window(), tr("Layer Texture")))
            Q_EMIT chosen(texture);
    });
    addAction(thumbnail(Layer()), tr("Flat Colour"), this, [this] { Q_EMIT chosen(nullptr); });
    addSeparator();
    for (const TexturePtr& texture : builtinTextures())
        addAction(thumbnail(texture), texture->name, this, [this, texture] { Q_EMIT chosen(texture); });
}

} // namespace daub
