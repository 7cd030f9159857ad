#pragma once

#include "editor/collision/auditor.h"
#include "editor/collision/collision_state.h"
#include "widgets/viewport/markers.h"

namespace daub {

QColor colorOf(const Finding& finding);

/// The outlines of what `edits` would fill or carve.
Markers editMarkers(const Collision& collision, const VoxelEdits& edits);

/// Where a spawn or a goal shows: on the floor below it, if it has one.
glm::dvec3 restingPlace(const Collision& collision, glm::dvec3 point);
/// The player, standing at `foot`.
Markers playerMarkers(const Player& player, glm::dvec3 foot, bool fits = true);

/// The indices of the findings that get a cross in the view.
std::vector<std::size_t> markedFindings(const Collision& collision, const Auditor& auditor);
/// Markers for the spawn, the goals, the findings, and the selected finding's route and repair, if the audit is shown.
/// While walking, the spawn's capsule and the repair are left out, since they would be in the way.
Markers auditMarkers(const CollisionState& state, const Auditor& auditor, bool isWalking);

/// The point of `route` that lies about `metres` before its end.
glm::dvec3 pointBeforeEnd(const std::vector<glm::dvec3>& route, double metres);
/// Looks at the selected finding along its route: from above if nothing is in the way, and else as the player would.
Camera cameraOnFinding(const CollisionState& state, const Auditor& auditor, const View& view);

} // namespace daub
