#include "editor/workspace/view_menu.h"

namespace daub {

void offerOnLevel(const Workbench& bench, const std::function<void(QMenu&, const SurfacePoint&)>& addEntries)
{
    QObject::connect(&bench.viewport, &Viewport::menuOpening, &bench.viewport,
                     [&scope = bench.workspace.scope, addEntries](QMenu* menu, const Pointer& pointer) {
                         if (const std::optional<SurfacePoint> point = scope.pick(pointer.ray())) {
                             addEntries(*menu, *point);
                             menu->addSeparator();
                         }
                     });
}

QString nameInMenu(const QString& name)
{
    constexpr int longest = 40;
    QString plain = name.simplified();
    if (plain.size() > longest)
        plain = plain.left(longest) + u'…';
    return plain.replace('&', "&&");
}

} // namespace daub
