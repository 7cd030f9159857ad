#pragma once

#include "core/base/job.h"
#include "editor/files/export_targets.h"
#include "editor/workspace/workspace.h"

#include <QTimer>

namespace daub {

/// Tells the status bar what an export would cost, a moment after each change.
class ExportCostMeter : public QObject {
    Q_OBJECT

public:
    ExportCostMeter(Workspace& workspace, const Observed<ExportChoice>& choice);

private:
    void measure();

    Workspace& m_workspace;
    const Observed<ExportChoice>& m_choice;
    QTimer m_pause;
    Job m_job;
};

} // namespace daub
