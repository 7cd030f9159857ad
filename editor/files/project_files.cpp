#include "editor/files/project_files.h"

#include "core/base/io/files.h"
#include "core/document/file/backups.h"
#include "core/files/open_project.h"
#include "core/image/panorama.h"
#include "core/material/texture_sets.h"
#include "core/sample/sample.h"
#include "editor/cli/arguments.h"
#include "editor/files/import_dialog.h"
#include "editor/files/recent_files.h"
#include "editor/workspace/file_choosers.h"
#include "editor/workspace/layer_sources.h"
#include "editor/workspace/materials.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/questions.h"

#include <QDir>
#include <QFileInfo>

namespace daub {

QString ProjectFiles::displayName() const
{
    const Document& document = m_workspace.document;
    const QString path = m_saved.path.isEmpty() ? document.project().source.path : m_saved.path;
    if (!path.isEmpty())
        return QFileInfo(path).fileName();
    if (document.hasLevel())
        return tr("Courtyard");
    const Collision& collision = document.project().collision;
    const QString file = collision.sourcePath.isEmpty() ? collision.scanPath : collision.sourcePath;
    return file.isEmpty() ? tr("Untitled") : QFileInfo(file).baseName();
}

bool ProjectFiles::recover(const QString& copy, const SavedFile& original)
{
    Project project;
    Warnings warnings;
    if (!runJob(&m_window, tr("Recovering…"), tr("The work could not be recovered."),
                [&](const Progress& progress) { project = openProject(copy, {}, warnings, progress); }))
        return false;
    adopt(std::move(project), original);
    m_workspace.document.history().markUnsaved();
    m_workspace.notices.warn(warnings);
    return true;
}

void ProjectFiles::chooseAndOpen()
{
    const QString filters = tr("All supported (*.daub %2 %3 %4);;Daub projects and their backups (%1);;Levels "
                               "(%2);;Voxels (%3);;Scans (%4);;All files (*)")
                                .arg(wildcardsOf(FileKind::Project), wildcardsOf(FileKind::Level),
                                     wildcardsOf(FileKind::Voxels), wildcardsOf(FileKind::Scan));
    const QString path = chooseFileToOpen(&m_window, "projects", tr("Open"), filters);
    if (!path.isEmpty())
        open(path);
}

bool ProjectFiles::open(const QString& path)
{
    const QFileInfo file(path);
    const FileKind kind = isPanoramaFile(path) ? FileKind::Sky : kindOf(path);
    if (m_openers.contains(kind))
        return m_openers[kind](path);

    if (kind == FileKind::Project)
        return openProjectFile(path);
    if (kind == FileKind::LayerStack && m_workspace.document.hasLevel())
        return addLayersFromProject(m_workspace, &m_window, path);
    const bool isMaterial =
        kind == FileKind::Image || kind == FileKind::ImageArchive || kind == FileKind::Layer || file.isDir();
    if (!isMaterial || !m_workspace.document.hasLevel())
        return openLevelFile(path);
    if (const SplatMapAnswer answer =
            kind == FileKind::Image ? offerIfSplatMap(m_workspace, &m_window, path) : SplatMapAnswer::IsNoSplatMap;
        answer != SplatMapAnswer::IsNoSplatMap)
        return answer == SplatMapAnswer::Added;
    const std::optional<Layer> material = openMaterial(&m_window, path, m_workspace.notices);
    if (material)
        m_workspace.activeLayer.add(newLayerOf(*material));
    return material.has_value();
}

void ProjectFiles::openAll(QStringList paths)
{
    for (QString& path : paths)
        path = kindOf(path) == FileKind::Voxels ? voxelHeaderPath(path) : path;
    paths.removeDuplicates();
    // Several files of one set make one layer.
    for (const TextureSet& set : groupIntoSets(imagesAmong(paths)))
        paths.removeIf([&](const QString& path) {
            return kindOf(path) == FileKind::Image && set.holds(path) && path != set.files.begin()->second;
        });
    std::ranges::stable_partition(paths, [](const QString& path) {
        return kindOf(path) == FileKind::Project || kindOf(path) == FileKind::Level;
    });
    for (const QString& path : paths)
        open(path);
}

void ProjectFiles::startEmpty()
{
    if (confirmClose())
        start({});
}

bool ProjectFiles::openSample()
{
    Project project;
    if (!confirmClose() || !runJob(&m_window, tr("Building the sample…"), tr("The sample could not be built."),
                                   [&](const Progress& progress) { project = makeSample(progress); }))
        return false;
    start(std::move(project));
    Q_EMIT sampleOpened();
    return true;
}

bool ProjectFiles::holdsUsersWork() const
{
    const Document& document = m_workspace.document;
    return !m_saved.path.isEmpty() || !document.project().source.path.isEmpty() || !document.history().isClean();
}

bool ProjectFiles::save()
{
    return m_saved.path.isEmpty() ? saveAs() : saveTo(m_saved.path);
}

bool ProjectFiles::saveAs()
{
    return saveUnderOtherName(".daub");
}
bool ProjectFiles::saveUnderOtherName(const QString& ending)
{
    const QString path =
        chooseFileToSave(&m_window, tr("Save As"), tr("Daub projects (*.daub)"), suggestedPath(ending), ".daub");
    return !path.isEmpty() && saveTo(path);
}

bool ProjectFiles::confirmClose()
{
    if (m_workspace.document.history().isClean())
        return true;
    const auto answer = ask(&m_window, tr("Unsaved Changes"), tr("Save the changes to \"%1\"?").arg(displayName()),
                            {{QMessageBox::Save}, {QMessageBox::Discard}, {QMessageBox::Cancel}});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::openProjectFile(const QString& path)
{
    if (!confirmClose())
        return false;
    const QString original = projectOfBackup(path);
    // The stamp is taken first, so that a change during the reading counts as one after it.
    const SavedFile file = SavedFile::at(QFileInfo(original.isEmpty() ? path : original).absoluteFilePath());
    Warnings warnings;
    std::optional<Project> project = read(path, {}, warnings);
    if (!project)
        return false;
    adopt(std::move(*project), file);
    if (original.isEmpty()) {
        RecentFilesMenu::remember(path);
    } else {
        m_workspace.document.history().markUnsaved();
        Q_EMIT backupOpened(QFileInfo(path).lastModified());
    }
    m_workspace.notices.warn(warnings);
    return true;
}

bool ProjectFiles::openLevelFile(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    QMessageBox::StandardButton joins = QMessageBox::No;
    if (!m_workspace.document.hasLevel() && (m_workspace.document.project().collision.hasVoxels() || *m_workspace.scan))
        joins =
            ask(&m_window, tr("Open Level"), tr("Add \"%1\" to the open voxels or scan, or open it alone?").arg(name),
                {{QMessageBox::Yes, tr("Add")}, {QMessageBox::No, tr("Open Alone")}, {QMessageBox::Cancel}});
    if (joins == QMessageBox::Cancel || (joins == QMessageBox::No && !confirmClose()))
        return false;

    Warnings warnings;
    std::optional<Project> project = read(path, {.converter = cliPath()}, warnings);
    if (project) {
        ImportDialog dialog(name, *project, &m_window);
        if (dialog.exec() != QDialog::Accepted)
            return false;
        if (dialog.placement() != Placement() || dialog.softensEdges())
            project = read(
                path, {.placement = dialog.placement(), .converter = cliPath(), .softensEdges = dialog.softensEdges()},
                warnings);
        if (project && project->paint.canvases.empty())
            project->paint.settings.texelsPerMetre = dialog.texelsPerMetre();
    }
    if (!project)
        return false;
    if (joins == QMessageBox::Yes)
        m_workspace.document.editProject(tr("Add Level"),
                                         {.level = LevelSwap{project->level, project->source, project->paint}});
    else
        start(std::move(*project));
    RecentFilesMenu::remember(path);
    m_workspace.notices.warn(warnings);
    return true;
}

std::optional<Project> ProjectFiles::read(const QString& path, const ImportOptions& options, Warnings& warnings)
{
    warnings.clear();
    std::optional<Project> project;
    runJob(&m_window, tr("Opening %1…").arg(QFileInfo(path).fileName()), tr("The file could not be opened."),
           [&](const Progress& progress) { project = openProject(path, options, warnings, progress); });
    return project;
}

void ProjectFiles::start(Project project)
{
    project.collision.audit = {};
    adopt(std::move(project), {});
}

void ProjectFiles::adopt(Project project, const SavedFile& file)
{
    m_saved = file;
    try {
        m_workspace.document.reset(std::move(project));
    } catch (...) {
        m_saved = {}; // Save must not write one project over the file of another.
        Q_EMIT nameChanged();
        throw;
    }
    Q_EMIT nameChanged();
}

bool ProjectFiles::saveTo(const QString& path)
{
    const Project project = m_bench.snapshot();
    const QString name = QFileInfo(path).fileName();
    const SavedFile found = SavedFile::at(path);
    if (QFileInfo(path) == QFileInfo(m_saved.path) && m_saved.hasChanged()) {
        const auto answer =
            ask(&m_window, tr("Project Changed on Disk"),
                tr("\"%1\" was changed outside this window at %2. If you replace it, that version becomes its newest "
                   "backup.")
                    .arg(name, QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat)),
                {{QMessageBox::Save, tr("Save As…")}, {QMessageBox::Yes, tr("Replace")}, {QMessageBox::Cancel}});
        if (answer != QMessageBox::Yes)
            return answer == QMessageBox::Save && saveUnderOtherName(tr(" (mine)") + ".daub");
    }
    Warnings warnings;
    std::optional<SavedFile> written;
    const auto write = [&](const Progress& progress) { written = found.replaceWith(project, warnings, progress); };
    if (!runJob(&m_window, tr("Saving %1…").arg(name), tr("The project could not be saved."), write))
        return false;
    if (!written)
        return (QFileInfo(path) == QFileInfo(m_saved.path) || confirmOverwrite(&m_window, path)) && saveTo(path);
    m_saved = *written;
    m_workspace.notices.warn(warnings);
    m_workspace.document.history().markClean();
    RecentFilesMenu::remember(path);
    Q_EMIT nameChanged();
    m_workspace.notices.tell(tr("Saved %1.").arg(name));
    Q_EMIT saved();
    return true;
}

QString ProjectFiles::suggestedPath(const QString& ending) const
{
    const QString path = m_saved.path.isEmpty() ? m_workspace.document.project().source.path : m_saved.path;
    const QString name = QFileInfo(displayName()).completeBaseName() + ending;
    return path.isEmpty() ? name : QFileInfo(path).dir().filePath(name);
}

} // namespace daub
