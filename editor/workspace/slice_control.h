#pragma once

#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"

namespace daub {

/// Adds a row that cuts the level, the scan and the voxels off above a height. The switch's object name is `id`, and
/// the field's is `id` + "Height".
void addSliceControl(Form& form, const QString& id, Workspace& workspace);

} // namespace daub
