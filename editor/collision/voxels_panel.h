#pragma once

#include "editor/collision/scan/scan_builder.h"
#include "editor/collision/scan/scan_files.h"
#include "editor/collision/voxel_files.h"
#include "widgets/controls/form.h"

#include <QLabel>

namespace daub {

/// Describes the voxels and their scan, and sets how they show and where they lie.
class VoxelsPanel : public Form {
    Q_OBJECT

public:
    VoxelsPanel(CollisionState& state, VoxelFiles& files, ScanFiles& scans, ScanBuilder& builder);

    /// How many times the overlay's voxels have been halved.
    void setCoarsening(int times);
Q_SIGNALS:
    void clipHandlesShown();

private:
    QWidget* createButtons();
    void addDisplayControls(Form& form);
    void addPlacementControls(Form& form);
    void addScanRow(ScanFiles& scans);
    /// Calls `show` now, and whenever the voxels or their display change.
    void follow(const std::function<void()>& show);
    void describe();

    CollisionState& m_state;
    VoxelFiles& m_files;
    ScanBuilder& m_builder;
    QLabel* m_facts;
    QLabel* m_coarseNote;
};

} // namespace daub
