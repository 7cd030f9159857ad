#include "editor/workspace/workspace.h"

namespace daub {

Workspace::Workspace()
{
    QObject::connect(&document, &Document::wasReset, &view,
                     [this] { view.change([](ViewOptions& options) { options.isSolo = false; }); });
    QObject::connect(&document, &Document::editRefused, &notices,
                     [this] { notices.tell(Tr::tr("Finish the drag first.")); });
}

} // namespace daub
