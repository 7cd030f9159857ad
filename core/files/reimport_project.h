#pragma once

#include "core/document/reimport/reimport.h"

namespace daub {

/// The options that the project's level was imported with.
ImportOptions importOptionsOf(const Project& project, const QString& converter);

struct ReimportedProject {
    Project project;
    ReimportReport report;
};

/// `before` with the level of `fresh`, which has just been opened: with its paint, its roles, its view and its export,
/// and with its voxels built again.
ReimportedProject withLevelOf(const Project& before, const Project& fresh, double reachMetres, Warnings& warnings,
                              const Progress& progress = {});

} // namespace daub
