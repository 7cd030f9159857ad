#pragma once

#include "editor/collision/audit/auditor.h"
#include "editor/collision/common/collision_state.h"

namespace daub {

/// Places the spawn and the goals, and selects findings in the view.
std::unique_ptr<Tool> makeAuditTool(CollisionState& state, Auditor& auditor);

} // namespace daub
