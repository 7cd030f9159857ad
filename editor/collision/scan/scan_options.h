#pragma once

#include "editor/collision/scan/scan_builder.h"

class QWidget;

namespace daub {

/// What clicks on the scan are for.
struct ScanClicks {
    enum class Purpose { Nothing, Floor, Length };

    Purpose purpose = Purpose::Nothing; ///< It returns to this after each use, so that stray clicks do no harm.
    double lengthMetres = 2.03;         ///< A usual door's height.
    std::vector<glm::dvec3> points;     ///< The clicks so far, in the scan's space.
};

/// The scan tool's options.
QWidget* makeScanOptions(CollisionState& state, ScanBuilder& builder, Observed<ScanClicks>& clicks);

/// Places the scan where `find` says, or tells the user why it has thrown.
void placeScan(CollisionState& state, ScanBuilder& builder, const QString& text,
               const std::function<VoxelPlacement()>& find);

} // namespace daub
