#include "editor/files/exporter.h"

#include "core/base/io/files.h"
#include "core/export/engines/godot_import.h"
#include "core/files/export_project.h"
#include "editor/files/export_dialog.h"
#include "editor/files/export_preview.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/banner.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/questions.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace daub {

namespace {

constexpr const char* targetKey = "export/target";

ExportOptions rememberedOptions()
{
    const QString id = QSettings().value(targetKey).toString();
    for (const ExportTarget& target : exportTargets())
        if (id == target.id)
            return ExportOptions::usualFor({target.engine});
    return {};
}

} // namespace

Exporter::Exporter(const Workbench& bench)
    : m_bench(bench), m_options(rememberedOptions()), m_meter(bench.workspace, m_options)
{
    bench.workspace.document.onChange(ProjectPart::Project, this, [this] { m_path.clear(); });
}

void Exporter::run(const QString& suggestedPath)
{
    const Project project = m_bench.workspace.document.project();
    const QString start = m_path.isEmpty() ? suggestedPath : m_path;
    const ExportOptions ofFolder = withEngineOfFolder({}, start);
    const bool followsFolder = m_path.isEmpty() && !ofFolder.engines.empty();
    ExportDialog dialog(m_bench.workspace.live, start,
                        followsFolder ? ExportOptions::usualFor(ofFolder.engines) : *m_options, &m_bench.window);
    for (bool isChosen = false; !isChosen;) {
        const int result = dialog.exec();
        if (result == QDialog::Rejected)
            return;
        if (result == ExportDialog::previewResult)
            previewExport(project, dialog.options(), m_bench.viewport, &m_bench.window);
        else
            isChosen = dialog.path() == m_path || confirmOverwrite(&m_bench.window, dialog.path());
    }

    m_options.set(dialog.options());
    QSettings().setValue(targetKey, m_options->engines.empty() ? "" : targetOf(*m_options->engines.begin()).id);
    const QString path = dialog.path();
    const QString name = QFileInfo(path).fileName();
    ExportReport report;
    if (!runJob(&m_bench.window, tr("Exporting %1…").arg(name), tr("The level could not be exported."),
                [&](const Progress& progress) { report = exportProject(project, path, *m_options, progress); }))
        return;
    m_path = path;
    const QString size = formatBytes(report.fileBytes + report.sidecarBytes);
    m_bench.workspace.notices.tell(tr("Exported %1 (%2).").arg(name, size));
    pointOutFiles(report.otherFiles);
    m_bench.workspace.notices.warn(report.fitNotes + report.warnings);
}

void Exporter::pointOutFiles(const QStringList& otherFiles)
{
    Banner& banner = m_bench.banner;
    if (banner.message() == m_copyHint)
        banner.hide();
    QStringList beside;
    for (const QString& file : otherFiles)
        beside << file.section('/', 0, 0);
    beside.removeDuplicates();
    if (beside.isEmpty() || !godotProjectOf(m_path).isEmpty())
        return;
    const QFileInfo file(m_path);
    m_copyHint = tr("Copy %1 together with %2.").arg(file.fileName(), beside.join(", "));
    // Any other offer matters more.
    if (banner.isHidden())
        banner.offer(m_copyHint, tr("Show the Folder"),
                     [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file.path())); });
    else
        m_bench.workspace.notices.tell(m_copyHint);
}

} // namespace daub
