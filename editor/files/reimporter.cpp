#include "editor/files/reimporter.h"

#include "core/files/open_project.h"
#include "core/paint/texture_replacement.h"
#include "editor/cli/arguments.h"
#include "editor/collision/voxel_files.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/jobs.h"

#include <QApplication>
#include <QFileDialog>
#include <QFileInfo>

namespace daub {

Reimporter::Reimporter(Workspace& workspace, QWidget& window) : m_workspace(workspace), m_window(window)
{
    connect(&m_timer, &QTimer::timeout, this, &Reimporter::poll);
    connect(&workspace.document(), &Document::wasReset, this, [this] {
        m_watched.clear();
        hasChanged(m_workspace.document().project().source.path);
    });
    connect(&workspace.document(), &Document::layersChanged, this, [this] {
        for (const Layer& layer : m_workspace.paint().layers)
            if (layer.texture && !m_watched.contains(layer.texture->path))
                hasChanged(layer.texture->path);
    });
    // Voxels that have just been read or built are up to date.
    connect(&workspace.document(), &Document::collisionChanged, this, [this](bool moved) {
        if (moved)
            m_watched.erase(m_workspace.collision().sourcePath);
    });
    m_timer.start(std::chrono::milliseconds(600));
}

void Reimporter::reimport()
{
    reimportFrom(levelFile());
}

void Reimporter::reimportFromOtherFile()
{
    reimportFrom(chooseLevelFile());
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
    const QString& path = m_workspace.document().project().source.path;
    return QFileInfo::exists(path) ? path : chooseLevelFile();
}

QString Reimporter::chooseLevelFile() const
{
    return chooseFileToOpen(&m_window, "projects", tr("Reimport From"),
                            tr("Levels (%1)").arg(wildcards(levelSuffixes())));
}

void Reimporter::reimportFrom(const QString& path, const QString& textureFolder)
{
    if (path.isEmpty())
        return;
    const Project before = m_workspace.document().project();
    const bool locates = !textureFolder.isEmpty();
    ImportOptions options{.placement = before.source.placement, .converter = cliPath(), .textureFolder = textureFolder};
    if (!locates && QFileInfo(before.source.textureFolder).isDir())
        options.textureFolder = before.source.textureFolder;
    m_watched.erase(path);
    hasChanged(path);
    Project after;
    Reimport result;
    Warnings warnings;
    const auto work = [&](const Progress& progress) {
        after = openLevel(path, options, warnings, progress.part(0, 0.5));
        result = carryPaint(before, *after.level, progress.part(0.5, 1));
    };
    if (!runJob(&m_window, tr("Reimporting %1…").arg(QFileInfo(path).fileName()),
                tr("The level could not be reimported."), work))
        return;
    m_workspace.document().editProject(locates ? tr("Locate Textures") : tr("Reimport"),
                                       {.level = LevelSwap{after.level, after.source, std::move(result.paint)}});
    Q_EMIT m_workspace.warned(warnings);
    if (!locates || result.count(FaceFate::Kept) < result.faces.size())
        Q_EMIT reimported(result.faces);
}

void Reimporter::poll()
{
    // A drag or a dialog may be in the middle of changing the document.
    if (m_workspace.document().isInTransaction() || QApplication::activeModalWidget() ||
        QApplication::activePopupWidget())
        return;
    const Project& project = m_workspace.document().project();
    const auto news = [](const QString& path) {
        return tr("\"%1\" has changed on disk.").arg(QFileInfo(path).fileName());
    };
    if (hasChanged(project.source.path))
        Q_EMIT offered(news(project.source.path), tr("Reimport"), [this] { reimport(); });
    if (const QString path = project.collision.sourcePath; hasChanged(path))
        Q_EMIT offered(news(path), tr("Reload"), [this, path] { openVoxels(m_workspace, m_window, path); });

    std::set<QString> textures;
    for (const Layer& layer : project.paint.layers)
        textures.insert(layer.texture ? layer.texture->path : QString());
    for (const Decal& decal : project.paint.decals)
        textures.insert(decal.image->path);
    for (const QString& path : textures)
        if (hasChanged(path))
            reloadTexture(path);
}

bool Reimporter::hasChanged(const QString& path)
{
    if (path.isEmpty())
        return false;
    const FileStamp now = FileStamp::of(path);
    Watched& watched = m_watched.try_emplace(path, Watched{now, now}).first->second;
    const bool hasSettled = std::exchange(watched.seen, now) == now && now.exists();
    return hasSettled && std::exchange(watched.known, now) != now;
}

void Reimporter::reloadTexture(const QString& path)
{
    TexturePtr fresh;
    try {
        fresh = loadTexture(path);
    } catch (const Error& error) {
        Q_EMIT m_workspace.warned({tr("A texture could not be reloaded: %1.").arg(error.message())});
        return;
    }
    m_workspace.document().reloadTexture(tr("Reload Texture"), fresh);
    if (isOlderVersion(m_workspace.settings().decalImage, *fresh))
        m_workspace.changeSettings([&](ToolSettings& settings) { settings.decalImage = fresh; });
}

} // namespace daub
