#pragma once

#include "core/collision/report/finding_view.h"
#include "editor/collision/audit/auditor.h"
#include "editor/collision/common/collision_state.h"
#include "widgets/viewport/markers.h"

namespace daub {

QColor colorOf(const Finding& finding);

/// The outlines of what `edits` would fill or carve.
Markers editMarkers(const Collision& collision, const VoxelEdits& edits);

/// The player, standing at `foot`.
Markers playerMarkers(const Player& player, glm::dvec3 foot, bool fits = true);

/// The indices of the findings that get a cross in the view.
std::vector<std::size_t> markedFindings(const Collision& collision, const AuditReport& report,
                                        std::optional<std::size_t> selected);
/// Markers for the goals and the findings.
Markers reportMarkers(const Collision& collision, const AuditReport& report, std::optional<std::size_t> selected = {});
Markers spawnMarkers(const Collision& collision, bool fits = true);
/// Markers for the spawn, the goals, the findings, and the selected finding's route and repair, if the audit is shown.
/// While walking, the spawn's capsule and the repair are left out, since they would be in the way.
Markers auditMarkers(const CollisionState& state, const Auditor& auditor, bool isWalking);

} // namespace daub
