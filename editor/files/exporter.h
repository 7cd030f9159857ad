#pragma once

#include "core/files/export_project.h"
#include "editor/files/export_cost_meter.h"
#include "editor/files/project_files.h"
#include "editor/workspace/workbench.h"

namespace daub {

/// Asks where and how to export, does it, and repeats it.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(const Workbench& bench, const ProjectFiles& projects);

    /// Adds its actions to the File menu.
    void addActions();
    /// Repeats the export in the background, if the project is set to export by itself.
    void exportIfAutomatic();
    /// If an export runs in the background, does it in the foreground instead.
    void finish();

private:
    const std::optional<ExportSetup>& setup() const { return m_bench.workspace.document.project().exportSetup; }
    void remember(const ExportSetup& setup);
    /// Shows the dialog, and exports. Returns whether that was done.
    bool askAndExport();
    void exportInBackground();
    bool isConfirmed(const QString& path) const;
    /// Whether the user wants this project to write to `path`. A project that was copied, or that came from
    /// someone else, must not replace files unasked.
    bool confirmTarget(const QString& path);
    void noteConfirmed(const QString& path);
    void setOnSave(bool isOn);
    void followProject();

    /// An export of the project as it is now.
    struct Task {
        QString path;
        std::function<ExportReport(const Progress&)> run;
    };
    Task taskFor(const ExportSetup& setup) const;
    /// Returns the report, unless the export fails or is cancelled.
    std::optional<ExportReport> runAndWait(const Task& task);
    void announce(const QString& path, const ExportReport& report);
    /// Tells the user to copy `otherFiles` together with the .glb at `path`.
    void pointOutFiles(const QString& path, const QStringList& otherFiles);

    Workbench m_bench;
    const ProjectFiles& m_projects;
    Observed<ExportOptions> m_options;
    ExportCostMeter m_meter;
    QAction* m_onSave = nullptr;
    QString m_confirmedWhileUntitled; ///< Where the user has let a project that has no file yet export to.
    QString m_copyHint;
    Task m_backgroundTask;
    Job m_background;
    Job m_rehearsal; ///< The dialog's. It is kept here, so that closing the dialog need not wait for it.
};

} // namespace daub
