#pragma once

#include "editor/collision/common/collision_state.h"

namespace daub {

// Selecting, moving and resizing voxel edits in the view.

/// The outlines of the latest edits, and the selected one with its handles.
Markers editHandleMarkers(const CollisionState& state);
Feedback hoverOverEdits(const CollisionState& state, const Pointer& pointer);
/// Selects the edit under the pointer and begins to move it, or begins to drag a handle of the selected one.
std::unique_ptr<Drag> pressOnEdits(CollisionState& state, const Pointer& pointer);

} // namespace daub
