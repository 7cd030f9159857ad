#pragma once

#include "core/export/export_plan.h"

namespace daub {

/// The GPU memory that the new textures are fitted to. None if the options ask for one density.
std::optional<qint64> fitLimitOf(const Level& level, const ExportOptions& options);

/// Plans an export, with the density lowered and the maps shrunk as far as fitLimitOf needs. The parts of `known` that
/// are still valid are reused.
ExportPlan planExport(const Level& level, const Paint& paint, const ExportOptions& options,
                      const Progress& progress = {}, const std::optional<DerivedPaint>& known = {});

} // namespace daub
