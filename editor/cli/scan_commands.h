#pragma once

#include "editor/cli/command.h"

namespace daub {

CliCommand scanLevelCommand();

/// The options of "voxel build" that only a scan takes.
QList<QCommandLineOption> scanBuildOptions();
/// The voxels of the scan that is the first operand, built as the options say.
Collision buildFromScan(Invocation& run, double voxelSize);

/// Adds the command that places the scan as its voxels are, if it needs placing.
Outcome withPlacingCommand(Outcome outcome, const Collision& collision);

} // namespace daub
