#include "editor/workspace/workspace.h"

namespace daub {

Workspace::Workspace()
{
    document.onChange(ProjectPart::Project, &view,
                      [this] { view.change([](ViewOptions& options) { options.isSolo = false; }); });
    QObject::connect(&live, &LivePaint::failed, &notices, [this](const QString& cause) {
        notices.warn({Tr::tr("The rules and paths could not be worked out: %1.").arg(cause)});
    });
    QObject::connect(&live, &LivePaint::settled, &notices, [this] {
        if (const QString refusal = live.derived()->refusal(paint()); !refusal.isEmpty())
            notices.warn({Tr::tr("Some paint is missing: %1. Lower the density in Project Settings.").arg(refusal)});
    });
    QObject::connect(&document, &Document::editRefused, &notices,
                     [this] { notices.tell(Tr::tr("Finish the drag first.")); });
}

} // namespace daub
