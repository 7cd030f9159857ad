#pragma once

#include "core/document/project.h"
#include "core/level/surface_role.h"

namespace daub {

// Daub recognises helpers by their names, and the user can overrule it. The choices are stored in the project's level.

/// The edit that gives `surfaces` a role, or with none, the role that their names give them. All paint stays, and
/// voxels that were built from the level are built again.
ProjectEdit chooseRole(const Project& project, const std::set<SurfaceId>& surfaces, std::optional<Role> role,
                       Warnings& warnings, const Progress& progress = {});

/// The level of `project`, which is a new version of `before`, with the roles that the user chose for `before`.
LevelPtr withRoleChoicesOf(const Level& before, const Project& project, const Progress& progress = {});

} // namespace daub
