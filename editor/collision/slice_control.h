#pragma once

#include "editor/collision/collision_state.h"
#include "widgets/controls/form.h"

namespace daub {

/// Adds a row that cuts off the top of the voxels.
void addSliceControl(Form& form, const char* id, CollisionState& state);

} // namespace daub
