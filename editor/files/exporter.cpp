#include "editor/files/exporter.h"

#include "core/base/files.h"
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

ExportChoice rememberedChoice()
{
    const QString id = QSettings().value(targetKey).toString();
    const auto loader = std::ranges::find_if(engineLoaders(), [&](const EngineLoader& each) { return id == each.id; });
    return {loader == engineLoaders().end() ? ExportTarget() : loader->engine};
}

} // namespace

Exporter::Exporter(const Workbench& bench)
    : m_bench(bench), m_choice(rememberedChoice()), m_meter(bench.workspace, m_choice)
{
    connect(&bench.workspace.document, &Document::wasReset, this, [this] { m_path.clear(); });
}

void Exporter::run(const QString& suggestedPath)
{
    const Project project = m_bench.workspace.document.project();
    ExportDialog dialog(m_bench.workspace.live, m_path.isEmpty() ? suggestedPath : m_path, *m_choice, &m_bench.window);
    for (bool isChosen = false; !isChosen;) {
        const int result = dialog.exec();
        if (result == QDialog::Rejected)
            return;
        if (result == ExportDialog::previewResult)
            previewExport(project, dialog.choice().options, m_bench.viewport, &m_bench.window);
        else
            isChosen = dialog.path() == m_path || confirmOverwrite(&m_bench.window, dialog.path());
    }

    m_choice.set(dialog.choice());
    const auto loader = std::ranges::find(engineLoaders(), m_choice->target, &EngineLoader::engine);
    QSettings().setValue(targetKey, loader == engineLoaders().end() ? "" : loader->id);
    const QString path = dialog.path();
    const QString name = QFileInfo(path).fileName();
    ExportReport report;
    if (!runJob(&m_bench.window, tr("Exporting %1…").arg(name), tr("The level could not be exported."),
                [&](const Progress& progress) { report = exportProject(project, path, m_choice->options, progress); }))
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
    if (beside.isEmpty())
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
