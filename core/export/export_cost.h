#pragma once

#include "core/export/export_plan.h"

namespace daub {

/// The GPU memory of a page's own images.
qint64 pageBytes(const Material& material, const Paint& paint, const ExportPage& page, const ExportOptions& options);

/// Sets the plan's `added` and `fixedTextureBytes`, once all else is planned.
void addUpCosts(const Level& level, const ExportOptions& options, ExportPlan& plan);

/// How many more triangles the level has once it is cut along the pages.
qint64 trianglesAddedByCuts(const Level& level, const ExportPlan& plan);
/// The triangles of the decals that are meshes.
qint64 trianglesOfDecals(const Level& level, const Paint& paint);

} // namespace daub
