#include "editor/collision/slice_control.h"

namespace daub {

void addSliceControl(Form& form, const char* id, Workspace& workspace)
{
    NumberField* field =
        form.addNumber(id, Tr::tr("Slice"), NumberRange::percent(), Tr::tr("Cuts off the top, to look into rooms"));
    QObject::connect(field, &NumberField::edited, field, [&workspace](double share) {
        workspace.changeLook([&](Look& look) { look.voxels.setSlice(workspace.collision().placed(), share); });
    });
    const auto show = [&workspace, field] {
        field->setValue(workspace.look().voxels.slice(workspace.collision().placed()));
    };
    QObject::connect(&workspace, &Workspace::collisionChanged, field, show);
    QObject::connect(&workspace, &Workspace::lookChanged, field, show);
    show();
}

} // namespace daub
