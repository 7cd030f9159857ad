#pragma once

#include "core/base/job.h"
#include "core/export/options/export_options.h"
#include "editor/workspace/workspace.h"

#include <QTimer>

namespace daub {

/// Tells the status bar what an export would cost, a moment after each change.
class ExportCostMeter : public QObject {
    Q_OBJECT

public:
    ExportCostMeter(Workspace& workspace, const Observed<ExportOptions>& options);

private:
    void measure();

    Workspace& m_workspace;
    const Observed<ExportOptions>& m_options;
    QTimer m_pause;
    Job m_job;
};

} // namespace daub
