#include "editor/project_files.h"

#include "core/base/files.h"
#include "core/exchange/glb_export.h"
#include "core/exchange/open_project.h"
#include "core/sample/sample.h"
#include "editor/cli/arguments.h"
#include "editor/collision/voxel_files.h"
#include "editor/dialogs/export_dialog.h"
#include "editor/dialogs/file_choosers.h"
#include "editor/dialogs/import_dialog.h"
#include "editor/recent_files.h"
#include "widgets/controls/jobs.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>

namespace daub {

QString ProjectFiles::displayName() const
{
    const Document& document = m_workspace.document();
    const QString path = m_path.isEmpty() ? document.project().source.path : m_path;
    if (!path.isEmpty())
        return QFileInfo(path).fileName();
    if (document.hasLevel())
        return tr("Courtyard");
    const QString voxels = m_workspace.collision().sourcePath;
    return voxels.isEmpty() ? tr("Untitled") : QFileInfo(voxels).baseName();
}

bool ProjectFiles::recover(const QString& copy, const QString& path)
{
    Project project;
    Warnings warnings;
    if (!runJob(&m_window, tr("Recovering…"), tr("The work could not be recovered."),
                [&](const Progress& progress) { project = loadProject(copy, warnings, progress); }))
        return false;
    adopt(std::move(project), path);
    m_workspace.document().history().markUnsaved();
    Q_EMIT m_workspace.warned(warnings);
    return true;
}

void ProjectFiles::chooseAndOpen()
{
    const QString levels = wildcards(levelSuffixes());
    const QString path = chooseFileToOpen(&m_window, "projects", tr("Open"),
                                          tr("All supported (*.daub %1 *.voxel.json *.voxel.bin);;Daub projects "
                                             "(*.daub);;Levels (%1);;Voxels (*.voxel.json *.voxel.bin);;All files (*)")
                                              .arg(levels));
    if (!path.isEmpty())
        open(path);
}

bool ProjectFiles::open(const QString& path)
{
    const QFileInfo file(path);
    if (isVoxelPath(path))
        return openVoxelFile(path);
    if (!imageSuffixes().contains(file.suffix().toLower()) || !m_workspace.document().hasLevel())
        return openProjectOrLevel(path);
    const TexturePtr texture = openImage(&m_window, path);
    if (texture)
        m_workspace.addLayer({.name = file.completeBaseName(), .texture = texture});
    return texture != nullptr;
}

void ProjectFiles::openAll(QStringList paths)
{
    for (QString& path : paths)
        path = isVoxelPath(path) ? voxelHeaderPath(path) : path;
    paths.removeDuplicates();
    std::ranges::stable_partition(paths, [](const QString& path) {
        return isProjectPath(path) || levelSuffixes().contains(QFileInfo(path).suffix().toLower());
    });
    for (const QString& path : paths)
        open(path);
}

void ProjectFiles::startEmpty()
{
    if (confirmClose())
        adopt({}, {});
}

bool ProjectFiles::openSample()
{
    Project project;
    if (!confirmClose() || !runJob(&m_window, tr("Building the sample…"), tr("The sample could not be built."),
                                   [&](const Progress& progress) { project = makeSample(progress); }))
        return false;
    adopt(std::move(project), {});
    Q_EMIT sampleOpened();
    return true;
}

void ProjectFiles::locateSidecars()
{
    const LevelSource source = m_workspace.document().project().source;
    const QString folder = QFileDialog::getExistingDirectory(&m_window, tr("Folder with the Sidecar Files"),
                                                             QFileInfo(source.path).path());
    if (!folder.isEmpty())
        openProjectOrLevel(source.path, ImportOptions{source.placement, cliPath(), folder});
}

bool ProjectFiles::save()
{
    return m_path.isEmpty() ? saveAs() : saveTo(m_path);
}

bool ProjectFiles::saveAs()
{
    const QString path =
        chooseFileToSave(&m_window, tr("Save As"), tr("Daub projects (*.daub)"), suggestedPath(".daub"), ".daub");
    return !path.isEmpty() && saveTo(path);
}

void ProjectFiles::exportLevel()
{
    const Project project = m_workspace.document().project();
    ExportDialog dialog(project,
                        m_exportPath.isEmpty() ? QDir::home().filePath(suggestedPath("_painted.glb")) : m_exportPath,
                        m_exportOptions, &m_window);
    do {
        if (dialog.exec() != QDialog::Accepted)
            return;
    } while (dialog.path() != m_exportPath && !confirmOverwrite(&m_window, dialog.path()));

    m_exportOptions = dialog.options();
    const QString path = dialog.path();
    const QString name = QFileInfo(path).fileName();
    ExportReport report;
    if (!runJob(&m_window, tr("Exporting %1…").arg(name), tr("The level could not be exported."),
                [&](const Progress& progress) { report = exportProject(project, path, m_exportOptions, progress); }))
        return;
    m_exportPath = path;
    Q_EMIT m_workspace.noticed(tr("Exported %1 (%2).").arg(name, formatBytes(report.fileBytes + report.sidecarBytes)));
    Q_EMIT m_workspace.warned(report.warnings);
}

bool ProjectFiles::confirmClose()
{
    if (m_workspace.document().history().isClean())
        return true;
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved Changes"), tr("Save the changes to \"%1\"?").arg(displayName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::openProjectOrLevel(const QString& path, const std::optional<ImportOptions>& options)
{
    const QString name = QFileInfo(path).fileName();
    Project project;
    Warnings warnings;
    const auto read = [&](const ImportOptions& how) {
        warnings.clear();
        return runJob(&m_window, tr("Opening %1…").arg(name), tr("The file could not be opened."),
                      [&](const Progress& progress) { project = openProject(path, how, warnings, progress); });
    };
    // A level joins voxels that are alone, so nothing is closed.
    const bool joinsVoxels =
        !isProjectPath(path) && !m_workspace.document().hasLevel() && m_workspace.collision().hasVoxels();
    const bool wasClean = m_workspace.document().history().isClean();
    if ((!joinsVoxels && !confirmClose()) || !read(options.value_or(ImportOptions{.converter = cliPath()})))
        return false;
    if (!isProjectPath(path) && !options) {
        ImportDialog dialog(name, *project.level, &m_window);
        if (dialog.exec() != QDialog::Accepted ||
            (dialog.placement() != Placement() && !read({dialog.placement(), cliPath()})))
            return false;
    }
    if (joinsVoxels) {
        const Look look = m_workspace.look();
        project.collision = m_workspace.collision();
        adopt(std::move(project), QString(m_path));
        m_workspace.changeLook([&](Look& shown) { shown = look; });
        if (!wasClean || !m_path.isEmpty())
            m_workspace.document().history().markUnsaved();
    } else {
        adopt(std::move(project), isProjectPath(path) ? QFileInfo(path).absoluteFilePath() : QString());
    }
    RecentFilesMenu::remember(path);
    Q_EMIT m_workspace.warned(warnings);
    return true;
}

bool ProjectFiles::openVoxelFile(const QString& path)
{
    // They do not join the sample, or other voxels, unless work has been done there.
    const Document& document = m_workspace.document();
    if (!m_path.isEmpty() || !document.project().source.path.isEmpty() || !document.history().isClean())
        return openVoxels(m_workspace, m_window, path);
    Project project;
    project.collision.setVoxels(readVoxels(m_window, path), path);
    if (!project.collision.hasVoxels())
        return false;
    adopt(std::move(project), {});
    RecentFilesMenu::remember(voxelHeaderPath(path));
    Q_EMIT m_workspace.toolWanted("probe");
    Q_EMIT m_workspace.panelWanted("voxelsPanel");
    return true;
}

void ProjectFiles::adopt(Project project, const QString& path)
{
    m_path = path;
    m_exportPath.clear();
    m_workspace.document().reset(std::move(project));
    Q_EMIT nameChanged();
}

bool ProjectFiles::saveTo(const QString& path)
{
    const Project project = m_workspace.document().project();
    const QString name = QFileInfo(path).fileName();
    if (!runJob(&m_window, tr("Saving %1…").arg(name), tr("The project could not be saved."),
                [&](const Progress& progress) { saveProject(project, path, progress); }))
        return false;
    m_path = path;
    m_workspace.document().history().markClean();
    RecentFilesMenu::remember(path);
    Q_EMIT nameChanged();
    Q_EMIT m_workspace.noticed(tr("Saved %1.").arg(name));
    return true;
}

QString ProjectFiles::suggestedPath(const QString& ending) const
{
    const QString path = m_path.isEmpty() ? m_workspace.document().project().source.path : m_path;
    const QString name = QFileInfo(displayName()).completeBaseName() + ending;
    return path.isEmpty() ? name : QFileInfo(path).dir().filePath(name);
}

} // namespace daub
