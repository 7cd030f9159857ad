#pragma once

#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"

namespace daub {

/// Describes the voxels, and sets how they show and where they lie.
class VoxelsPanel : public Form {
    Q_OBJECT

public:
    explicit VoxelsPanel(Workspace& workspace);

    /// How many times the overlay's voxels have been halved.
    void setCoarsening(int times);

private:
    QWidget* createButtons();
    void addLookControls(Form& form);
    void addPlacementControls(Form& form);
    /// Calls `show` now, and whenever the voxels or the look change.
    void follow(const std::function<void()>& show);
    void describe();

    Workspace& m_workspace;
    QLabel* m_facts;
    QLabel* m_coarseNote;
};

} // namespace daub
