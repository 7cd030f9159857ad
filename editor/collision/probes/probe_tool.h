#pragma once

#include "editor/collision/common/collision_state.h"

namespace daub {

/// Casts a ray under the cursor, pins it as a probe, and drags probes and the clipping box.
std::unique_ptr<Tool> makeProbeTool(CollisionState& state);

} // namespace daub
