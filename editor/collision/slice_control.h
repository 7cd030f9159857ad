#pragma once

#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"

namespace daub {

/// Adds a row that cuts off the top of the voxels.
void addSliceControl(Form& form, const char* id, Workspace& workspace);

} // namespace daub
