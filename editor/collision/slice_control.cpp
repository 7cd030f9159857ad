#include "editor/collision/slice_control.h"

namespace daub {

void addSliceControl(Form& form, const char* id, CollisionState& state)
{
    NumberField* field =
        form.addNumber(id, Tr::tr("Slice"), NumberRange::percent(), Tr::tr("Cuts off the top, to look into rooms"));
    QObject::connect(field, &NumberField::edited, field, [&state](double share) {
        state.voxels.change([&](VoxelDisplay& display) { display.setSlice(state.collision().placed(), share); });
    });
    const auto show = [&state, field] { field->setValue(state.voxels->slice(state.collision().placed())); };
    QObject::connect(&state.workspace.document, &Document::voxelsChanged, field, show);
    state.voxels.follow(field, show);
}

} // namespace daub
