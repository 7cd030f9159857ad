#pragma once

#include "editor/files/export_cost_meter.h"
#include "editor/workspace/workbench.h"

namespace daub {

/// Asks where and how to export, and does it.
class Exporter : public QObject {
    Q_OBJECT

public:
    explicit Exporter(const Workbench& bench);

    /// `suggestedPath` holds until the user has exported once.
    void run(const QString& suggestedPath);

private:
    /// Those that the last export wrote beside its .glb.
    void pointOutFiles(const QStringList& otherFiles);

    Workbench m_bench;
    QString m_path;
    Observed<ExportChoice> m_choice;
    ExportCostMeter m_meter;
    QString m_copyHint;
};

} // namespace daub
