#include "editor/files/reimporter.h"

#include "core/base/io/file_kinds.h"
#include "core/document/role_choices.h"
#include "core/document/voxel_source.h"
#include "core/files/open_project.h"
#include "core/gltf/asset.h"
#include "editor/cli/arguments.h"
#include "editor/files/import_dialog.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/questions.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>

namespace daub {

Reimporter::Reimporter(Workspace& workspace, QWidget& window)
    : m_workspace(workspace), m_window(window),
      m_watcher(workspace.document, [&workspace] { return QStringList(workspace.document.project().source.path); })
{
    connect(&m_watcher, &FileWatcher::changed, this, &Reimporter::levelFileChanged);
}

void Reimporter::locateSidecars()
{
    if (!m_workspace.document.history().isClean() &&
        ask(&m_window, tr("Locate Sidecars"),
            tr("The file's own paint will take the place of what you have painted since opening it."),
            {{QMessageBox::Cancel}, {QMessageBox::Yes, tr("Replace")}}) != QMessageBox::Yes)
        return;
    const LevelSource source = m_workspace.document.project().source;
    const QString folder = QFileDialog::getExistingDirectory(&m_window, tr("Folder with the Sidecar Files"),
                                                             QFileInfo(source.path).path());
    const Project before = m_workspace.document.project();
    Project found;
    Warnings warnings;
    const auto work = [&](const Progress& progress) {
        found = openLevel(source.path, {source.placement, cliPath(), folder, source.textureFolder}, warnings,
                          progress.part(0, 0.7));
        found.level = withRoleChoicesOf(*before.level, found, progress.part(0.7, 0.7));
        found.collision = collisionForLevel(before, *found.level, warnings, progress.part(0.7, 1));
    };
    if (folder.isEmpty() || !run(source.path, work))
        return;
    m_workspace.document.editProject(
        tr("Locate Sidecars"),
        {.collision = found.collision, .level = LevelSwap{found.level, found.source, found.paint}});
    m_workspace.notices.warn(warnings);
}

void Reimporter::locateTextures()
{
    const QString path = levelFile();
    if (path.isEmpty())
        return;
    const QString folder =
        QFileDialog::getExistingDirectory(&m_window, tr("Folder with the Textures"), QFileInfo(path).path());
    ImportOptions options = importOptionsOf(m_workspace.document.project(), cliPath());
    options.textureFolder = folder;
    Outcome outcome;
    if (folder.isEmpty() ||
        !run(path, [&](const Progress& progress) { outcome = carryOver(path, options, {}, progress); }))
        return;
    if (outcome.result.project.level->asset().missingTextures == m_workspace.document.level().asset().missingTextures) {
        m_workspace.notices.tell(tr("No missing texture was found in \"%1\".").arg(QDir(folder).dirName()));
        return;
    }
    take(tr("Locate Textures"), outcome);
    if (const ReimportReport& report = outcome.result.report;
        report.count(FaceFate::Moved) + report.count(FaceFate::Orphaned) > 0)
        Q_EMIT reimported(report);
}

QString Reimporter::levelFile() const
{
    const QString& path = m_workspace.document.project().source.path;
    return QFileInfo::exists(path) ? path : chooseLevelFile();
}

QString Reimporter::chooseLevelFile() const
{
    return chooseFileToOpen(&m_window, "projects", tr("Reimport From"),
                            tr("Levels (%1)").arg(wildcardsOf(FileKind::Level)));
}

void Reimporter::reimport()
{
    const QString path = levelFile();
    Outcome outcome;
    if (path.isEmpty() || !run(path, [&](const Progress& progress) {
            outcome = carryOver(path, importOptionsOf(m_before, cliPath()), {}, progress);
        }))
        return;
    take(tr("Reimport"), outcome);
    Q_EMIT reimported(outcome.result.report);
}

void Reimporter::reimportFromOtherFile()
{
    const QString path = chooseLevelFile();
    ImportOptions options = importOptionsOf(m_workspace.document.project(), cliPath());
    Project read;
    Warnings warnings;
    if (path.isEmpty() ||
        !run(path, [&](const Progress& progress) { read = openLevel(path, options, warnings, progress); }))
        return;

    std::optional<Project> fresh = read;
    if (const Box3& earlier = m_workspace.document.level().bounds();
        isFarOff(glm::length(read.level->bounds().size()), glm::length(earlier.size()))) {
        ImportDialog dialog(QFileInfo(path).fileName(), read, &m_window);
        dialog.compareWith(earlier, options.placement);
        if (dialog.exec() != QDialog::Accepted)
            return;
        if (std::exchange(options.placement, dialog.placement()) != dialog.placement())
            fresh.reset();
    }
    Outcome outcome;
    if (!run(path, [&](const Progress& progress) { outcome = carryOver(path, options, fresh, progress); }))
        return;
    outcome.warnings = (fresh ? warnings : Warnings()) + outcome.warnings;
    take(tr("Reimport"), outcome);
    Q_EMIT reimported(outcome.result.report);
}

bool Reimporter::reimportUnasked()
{
    const QString path = m_workspace.document.project().source.path;
    Outcome outcome;
    QString problem;
    const auto work = [&](const Progress& progress) {
        try {
            outcome = carryOver(path, importOptionsOf(m_before, cliPath()), {}, progress);
        } catch (const Error& error) {
            problem = error.message();
        }
    };
    if (!run(path, work))
        return false;
    if (!problem.isEmpty()) {
        m_workspace.notices.warn({tr("The level could not be reimported: %1.").arg(problem)});
        return false;
    }
    const std::size_t orphansBefore = m_workspace.paint().orphans.size();
    take(tr("Reimport"), outcome);
    m_workspace.notices.tell(tr("Reimported %1.").arg(QFileInfo(path).fileName()));
    if (m_workspace.paint().orphans.size() > orphansBefore)
        Q_EMIT reimported(outcome.result.report);
    return true;
}

bool Reimporter::run(const QString& path, const std::function<void(const Progress&)>& work)
{
    m_watcher.catchUp(path);
    m_before = m_workspace.document.project();
    m_before.outlook = Outlook{.hidden = m_workspace.scope->visibility.hidden}; // Tells how old voxels were built.
    const auto forget = qScopeGuard([this] { m_before = {}; });
    return runJob(&m_window, tr("Reimporting %1…").arg(QFileInfo(path).fileName()),
                  tr("The level could not be reimported."), work);
}

Reimporter::Outcome Reimporter::carryOver(const QString& path, const ImportOptions& options,
                                          const std::optional<Project>& fresh, const Progress& progress) const
{
    Outcome outcome;
    const Project read = fresh ? *fresh : openLevel(path, options, outcome.warnings, progress.part(0, 0.4));
    outcome.result = withLevelOf(m_before, read, usualReachMetres, outcome.warnings, progress.part(0.4, 1));
    return outcome;
}

void Reimporter::take(const QString& step, const Outcome& outcome)
{
    const Project& after = outcome.result.project;
    m_workspace.document.editProject(
        step, {.collision = after.collision, .level = LevelSwap{after.level, after.source, after.paint}});
    m_workspace.notices.warn(outcome.warnings);
}

} // namespace daub
