#include "editor/reimporter.h"

#include "core/exchange/open_project.h"
#include "core/paint/decal_layer.h"
#include "editor/cli/arguments.h"
#include "editor/collision/voxel_files.h"
#include "editor/dialogs/file_choosers.h"
#include "widgets/controls/jobs.h"

#include <QApplication>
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
    if (const QString path = m_workspace.document().project().source.path; QFileInfo::exists(path))
        reimportFrom(path);
    else
        reimportFromOtherFile();
}

void Reimporter::reimportFromOtherFile()
{
    const QString path =
        chooseFileToOpen(&m_window, "projects", tr("Reimport From"), tr("Levels (%1)").arg(wildcards(levelSuffixes())));
    if (!path.isEmpty())
        reimportFrom(path);
}

void Reimporter::reimportFrom(const QString& path)
{
    const Project before = m_workspace.document().project();
    m_watched.erase(path);
    hasChanged(path);
    Project after;
    Reimport result;
    Warnings warnings;
    const auto work = [&](const Progress& progress) {
        after = openLevel(path, {before.source.placement, cliPath()}, warnings, progress.part(0, 0.5));
        result = carryPaint(before, *after.level, progress.part(0.5, 1));
    };
    if (!runJob(&m_window, tr("Reimporting %1…").arg(QFileInfo(path).fileName()),
                tr("The level could not be reimported."), work))
        return;
    m_workspace.document().editProject(tr("Reimport"),
                                       {.level = LevelSwap{after.level, after.source, std::move(result.paint)}});
    Q_EMIT m_workspace.warned(warnings);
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
    const QFileInfo file(path);
    const Stamp now{file.lastModified(), file.size()};
    Watched& watched = m_watched.try_emplace(path, Watched{now, now}).first->second;
    const bool hasSettled = std::exchange(watched.seen, now) == now && file.exists();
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
    const auto isStale = [&](const TexturePtr& texture) {
        return texture && texture->path == path && texture->bytes != fresh->bytes;
    };
    Document& document = m_workspace.document();
    std::vector<Layer> layers = document.paint().layers;
    std::vector<Decal> decals = document.paint().decals;
    for (Layer& layer : layers)
        layer.texture = isStale(layer.texture) ? fresh : layer.texture;
    for (Decal& decal : decals)
        decal.image = isStale(decal.image) ? fresh : decal.image;
    PaintEdit edit = setDecals(document.level(), document.paint(), std::move(decals));
    if (layers != document.paint().layers)
        edit.layers = std::move(layers);
    document.edit(tr("Reload Texture"), std::move(edit));
    if (isStale(m_workspace.settings().decalImage))
        m_workspace.changeSettings([&](ToolSettings& settings) { settings.decalImage = fresh; });
}

} // namespace daub
