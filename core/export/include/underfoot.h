#pragma once

#include "core/export/export_plan.h"

namespace daub {

/// The file in which a game looks up the layer at a ray's hit: a sparse grid of cells that lie just in front of the
/// level's surfaces. docs/records.md describes it.
QByteArray underfootFile(const Level& level, const ExportPlan& plan);

} // namespace daub
