#pragma once

#include "core/export/export_plan.h"

namespace daub {

/// The GPU memory that the new textures are fitted to. None if the options ask for one density.
std::optional<qint64> fitLimitOf(const Level& level, const ExportOptions& options);

/// Plans an export, with the density lowered and the maps shrunk as far as fitLimitOf needs. `known` saves the time of
/// working rules and paths out again, as far as it holds.
ExportPlan planExport(const Level& level, const Paint& paint, const ExportOptions& options,
                      const Progress& progress = {}, const std::optional<DerivedPaint>& known = {});

} // namespace daub
