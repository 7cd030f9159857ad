#include "editor/painting/material_menu.h"

#include "core/sample/builtin_textures.h"
#include "core/sample/presets.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/thumbnail.h"

namespace daub {

MaterialMenu::MaterialMenu(Workspace& workspace, const std::function<void(const Layer&)>& take, QWidget* parent)
    : QMenu(parent)
{
    setStyleSheet("QMenu { icon-size: 26px; } QMenu::item { padding: 3px 22px 3px 10px; }");
    addAction(themeIcon("image"), Tr::tr("Image File…"), this, [this, &notices = workspace.notices, take] {
        if (const std::optional<Layer> material = chooseMaterial(parentWidget()->window(), notices))
            take(*material);
    });
    addAction(thumbnail(Layer()), Tr::tr("Flat Colour"), this,
              [take] { take({.name = Tr::tr("Colour"), .color = {0.8, 0.3, 0.2, 1}}); });
    QMenu* presets = addMenu(themeIcon("rules"), Tr::tr("Presets"));
    addSeparator();
    // The built-in materials take a while to generate, which the editor's start must not wait for.
    const auto addBuiltins = [this, presets, &workspace, take] {
        for (const Layer& material : builtinMaterials())
            addAction(thumbnail(material.texture), material.name, this, [take, &material] { take(material); });
        for (std::size_t index = 0; index < presetNames.size(); ++index) {
            const Layer look = presetLook(Preset(index));
            presets->addAction(thumbnail(look), look.name, this, [&workspace, take, index] {
                take(presetLayer(Preset(index), workspace.document.level()));
            });
        }
    };
    connect(this, &QMenu::aboutToShow, this, addBuiltins, Qt::SingleShotConnection);
}

} // namespace daub
