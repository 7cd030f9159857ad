#pragma once

#include "editor/files/export_cost_meter.h"
#include "editor/workspace/workbench.h"

namespace daub {

/// Asks where and how to export, and does it.
class Exporter : public QObject {
    Q_OBJECT

public:
    explicit Exporter(const Workbench& bench);

    /// `suggestedPath` is offered until the user has exported once.
    void run(const QString& suggestedPath);

private:
    /// Tells the user to copy `otherFiles`, which the last export wrote, together with its .glb.
    void pointOutFiles(const QStringList& otherFiles);

    Workbench m_bench;
    QString m_path;
    Observed<ExportOptions> m_options;
    ExportCostMeter m_meter;
    QString m_copyHint;
};

} // namespace daub
