#pragma once

#include "core/document/project.h"
#include "core/level/surface_role.h"

namespace daub {

// Daub tells helpers by their names, and the user can overrule it. The choices are notes in the project's level.

/// The edit that gives `surfaces` a role, or with none, the role that their names give them. All paint stays.
ProjectEdit chooseRole(const Project& project, const std::set<SurfaceId>& surfaces, std::optional<Role> role,
                       const Progress& progress = {});

/// `after`, a new version of the level `before`, with the roles that the user chose for that.
LevelPtr withRoleChoicesOf(const Level& before, const LevelPtr& after, const Progress& progress = {});

} // namespace daub
