#include "editor/files/reimporter.h"

#include "core/base/io/file_kinds.h"
#include "core/document/role_choices.h"
#include "core/document/voxel_source.h"
#include "core/files/open_project.h"
#include "core/gltf/asset.h"
#include "editor/cli/arguments.h"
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
    if (folder.isEmpty() || !runJob(&m_window, tr("Reimporting %1…").arg(QFileInfo(source.path).fileName()),
                                    tr("The level could not be reimported."), work))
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
    if (!folder.isEmpty())
        reimportFrom(path, folder);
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

void Reimporter::reimportFrom(const QString& path, const QString& textureFolder)
{
    if (path.isEmpty())
        return;
    Project before = m_workspace.document.project();
    before.outlook = Outlook{.hidden = m_workspace.scope->visibility.hidden}; // Tells how old voxels were built.
    const bool locates = !textureFolder.isEmpty();
    ImportOptions options{.placement = before.source.placement, .converter = cliPath(), .textureFolder = textureFolder};
    if (!locates && QFileInfo(before.source.textureFolder).isDir())
        options.textureFolder = before.source.textureFolder;
    m_watcher.catchUp(path);
    Project after;
    Reimport result;
    Warnings warnings;
    const auto work = [&](const Progress& progress) {
        after = openLevel(path, options, warnings, progress.part(0, 0.5));
        after.level = withRoleChoicesOf(*before.level, after, progress.part(0.5, 0.5));
        result = carryPaint(before, *after.level, progress.part(0.5, 0.8));
        after.collision = collisionForLevel(before, *after.level, warnings, progress.part(0.8, 1));
    };
    if (!runJob(&m_window, tr("Reimporting %1…").arg(QFileInfo(path).fileName()),
                tr("The level could not be reimported."), work))
        return;
    if (locates && after.level->asset().missingTextures == before.level->asset().missingTextures) {
        m_workspace.notices.tell(tr("No missing texture was found in \"%1\".").arg(QDir(textureFolder).dirName()));
        return;
    }
    m_workspace.document.editProject(
        locates ? tr("Locate Textures") : tr("Reimport"),
        {.collision = after.collision, .level = LevelSwap{after.level, after.source, std::move(result.paint)}});
    m_workspace.notices.warn(warnings + result.warnings);
    if (!locates || result.count(FaceFate::Kept) < result.faces.size())
        Q_EMIT reimported(result.faces);
}

} // namespace daub
