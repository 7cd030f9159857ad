#include "editor/workspace/workbench.h"

#include "widgets/viewport/viewport.h"

namespace daub {

Project Workbench::snapshot() const
{
    Project project = workspace.document.project();
    const Scope& scope = *workspace.scope;
    project.outlook = {viewport.camera(),
                       scope.visibility.hidden,
                       scope.locked,
                       scope.visibility.cutHeight,
                       tools.active().activity() == Activity::Collision,
                       viewport.display().lighting.setup};
    return project;
}

} // namespace daub
