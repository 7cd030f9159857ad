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

#include <QAction>
#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace daub {

namespace {

constexpr const char* targetKey = "export/target";
constexpr const char* confirmedKey = "export/confirmed";

ExportOptions rememberedOptions()
{
    const QString id = QSettings().value(targetKey).toString();
    for (const ExportTarget& target : exportTargets())
        if (id == target.id)
            return ExportOptions::usualFor({target.engine});
    return {};
}

} // namespace

Exporter::Exporter(const Workbench& bench, const ProjectFiles& projects)
    : m_bench(bench), m_projects(projects), m_options(rememberedOptions()), m_meter(bench.workspace, m_options)
{
    Document& document = bench.workspace.document;
    connect(&document, &Document::aboutToReset, this, &Exporter::finish);
    document.onChange(ProjectPart::Project, this, [this] {
        m_confirmedWhileUntitled.clear();
        followProject();
    });
    connect(&projects, &ProjectFiles::saved, this, [this] {
        if (!m_confirmedWhileUntitled.isEmpty())
            noteConfirmed(std::exchange(m_confirmedWhileUntitled, {}));
        exportIfAutomatic();
    });
}

void Exporter::addActions()
{
    using enum MenuSection;
    m_bench.actions.add(
        {Export, "export", tr("&Export…"), Qt::CTRL | Qt::Key_E, true, ToolBarSection::Export, Activity::Painting},
        [this] { askAndExport(); });
    m_bench.actions.add({Export, "exportAgain", tr("Export A&gain"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, true}, [this] {
        if (setup())
            exportInBackground();
        else
            askAndExport();
    });
    m_onSave = m_bench.actions.add({Export, "exportOnSave", tr("Expor&t on Save"), {}, true},
                                   [this] { setOnSave(m_onSave->isChecked()); });
    m_onSave->setCheckable(true);
    followProject();
}

void Exporter::exportIfAutomatic()
{
    if (m_onSave->isChecked() && m_bench.workspace.document.hasLevel())
        exportInBackground();
}

void Exporter::finish()
{
    if (!m_background.isRunning())
        return;
    m_background.cancelAndWait();
    runAndWait(std::exchange(m_backgroundTask, {}));
}

void Exporter::remember(const ExportSetup& setup)
{
    Document& document = m_bench.workspace.document;
    if (setup != document.project().exportSetup && !m_projects.savedFile().path.isEmpty())
        document.history().markUnsaved();
    document.setExportSetup(setup);
    followProject();
}

bool Exporter::askAndExport()
{
    ExportSetup chosen =
        setup().value_or(ExportSetup{QDir::home().filePath(m_projects.suggestedPath("_painted.glb")), *m_options});
    if (!setup() && !godotProjectOf(chosen.path).isEmpty())
        chosen.options = ExportOptions::usualFor({Engine::Godot});
    ExportDialog dialog(m_bench.workspace.live, chosen.path, chosen.options, m_rehearsal, &m_bench.window);
    for (bool isChosen = false; !isChosen;) {
        const int result = dialog.exec();
        if (result == QDialog::Rejected)
            return false;
        if (result == ExportDialog::previewResult)
            previewExport(m_bench.workspace.document.project(), dialog.options(), m_bench.viewport, &m_bench.window);
        else
            isChosen = isConfirmed(dialog.path()) || confirmOverwrite(&m_bench.window, dialog.path());
    }
    chosen.path = dialog.path();
    chosen.options = dialog.options();
    m_options.set(chosen.options);
    QSettings().setValue(targetKey, m_options->engines.empty() ? "" : targetOf(*m_options->engines.begin()).id);

    if (chosen.path == m_backgroundTask.path)
        m_background.cancelAndWait();
    const std::optional<ExportReport> report = runAndWait(taskFor(chosen));
    if (!report)
        return false;
    remember(chosen);
    noteConfirmed(chosen.path);
    pointOutFiles(chosen.path, report->otherFiles);
    return true;
}

void Exporter::exportInBackground()
{
    const ExportSetup wanted = setup().value_or(ExportSetup());
    if (!confirmTarget(wanted.path))
        return;
    if (wanted.path != m_backgroundTask.path)
        finish();
    m_backgroundTask = taskFor(wanted);
    Notices& notices = m_bench.workspace.notices;
    notices.tell(tr("Exporting %1…").arg(QFileInfo(wanted.path).fileName()));
    m_background.start(
        m_backgroundTask.run,
        [this](const ExportReport& report) { announce(std::exchange(m_backgroundTask, {}).path, report); },
        [this, &notices](const QString& problem) {
            m_backgroundTask = {};
            notices.warn({tr("The level could not be exported: %1.").arg(problem)});
        });
}

bool Exporter::isConfirmed(const QString& path) const
{
    const QString& project = m_projects.savedFile().path;
    return project.isEmpty() ? path == m_confirmedWhileUntitled
                             : QSettings().value(confirmedKey).toStringList().contains(project + '\n' + path);
}

bool Exporter::confirmTarget(const QString& path)
{
    if (!isConfirmed(path) && ask(&m_bench.window, tr("Export"),
                                  tr("This project is set to export to \"%1\", and has not done so from here. Files of "
                                     "that name will be replaced.")
                                      .arg(QDir::toNativeSeparators(path)),
                                  {{QMessageBox::Yes, tr("Export")}, {QMessageBox::Cancel}}) != QMessageBox::Yes)
        return false;
    noteConfirmed(path);
    return true;
}

void Exporter::noteConfirmed(const QString& path)
{
    constexpr qsizetype mostKept = 100;
    if (m_projects.savedFile().path.isEmpty()) {
        m_confirmedWhileUntitled = path;
        return;
    }
    QStringList pairs = QSettings().value(confirmedKey).toStringList();
    pairs.prepend(m_projects.savedFile().path + '\n' + path);
    pairs.removeDuplicates();
    QSettings().setValue(confirmedKey, pairs.mid(0, mostKept));
}

void Exporter::setOnSave(bool isOn)
{
    if (setup() || askAndExport()) {
        ExportSetup changed = setup().value_or(ExportSetup());
        changed.isOnSave = isOn;
        remember(changed);
    }
    followProject();
}

void Exporter::followProject()
{
    const std::optional<ExportSetup>& known = setup();
    m_options.set(known ? known->options : rememberedOptions());
    if (m_onSave)
        m_onSave->setChecked(known && known->isOnSave);
}

Exporter::Task Exporter::taskFor(const ExportSetup& setup) const
{
    return {setup.path, [setup, project = m_bench.workspace.document.project(),
                         derived = m_bench.workspace.live.derived()](const Progress& progress) {
                return exportProject(project, setup.path, setup.options, progress, derived);
            }};
}

std::optional<ExportReport> Exporter::runAndWait(const Task& task)
{
    ExportReport report;
    if (!runJob(&m_bench.window, tr("Exporting %1…").arg(QFileInfo(task.path).fileName()),
                tr("The level could not be exported."), [&](const Progress& progress) { report = task.run(progress); }))
        return {};
    announce(task.path, report);
    return report;
}

void Exporter::announce(const QString& path, const ExportReport& report)
{
    Notices& notices = m_bench.workspace.notices;
    notices.tell(
        tr("Exported %1 (%2).").arg(QFileInfo(path).fileName(), formatBytes(report.fileBytes + report.sidecarBytes)));
    notices.warn(report.fitNotes + report.warnings);
}

void Exporter::pointOutFiles(const QString& path, const QStringList& otherFiles)
{
    Banner& banner = m_bench.banner;
    if (banner.message() == m_copyHint)
        banner.hide();
    QStringList beside;
    for (const QString& file : otherFiles)
        beside << (file.startsWith("../") ? QFileInfo(file).path() : file.section('/', 0, 0));
    beside.removeDuplicates();
    // An imported map does not need it, and two copies in one project would clash.
    beside.removeOne(targetOf(Engine::Godot).loaderFile);
    if (beside.isEmpty() || !godotProjectOf(path).isEmpty())
        return;
    const QFileInfo file(path);
    m_copyHint = tr("Copy %1 together with %2.").arg(file.fileName(), beside.join(", "));
    // Any other offer matters more.
    if (banner.isHidden())
        banner.offer(m_copyHint, tr("Show the Folder"),
                     [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file.path())); });
    else
        m_bench.workspace.notices.tell(m_copyHint);
}

} // namespace daub
