#include "editor/files/texture_reloader.h"

namespace daub {

namespace {

QStringList imagePathsOf(const Paint& paint)
{
    QStringList paths;
    for (const Layer& layer : paint.layers)
        if (layer.texture)
            paths << layer.texture->path;
    for (const Decal& decal : paint.decals)
        paths << decal.image->path;
    return paths;
}

} // namespace

TextureReloader::TextureReloader(Workspace& workspace)
    : m_workspace(workspace), m_watcher(workspace.document, [&workspace] { return imagePathsOf(workspace.paint()); })
{
    connect(&m_watcher, &FileWatcher::changed, this, [this](const QString& path) {
        m_waiting << path;
        loadNext();
    });
}

void TextureReloader::loadNext()
{
    if (m_job.isRunning() || m_waiting.isEmpty())
        return;
    m_job.start([path = m_waiting.takeFirst()](const Progress&) { return loadTexture(path); },
                [this](const TexturePtr& fresh) { putIn(fresh); },
                [this](const QString& problem) {
                    m_workspace.notices.warn({tr("A texture could not be reloaded: %1.").arg(problem)});
                    loadNext();
                });
}

void TextureReloader::putIn(const TexturePtr& fresh)
{
    if (!m_watcher.isGoodMoment()) {
        QTimer::singleShot(std::chrono::milliseconds(200), this, [this, fresh] { putIn(fresh); });
        return;
    }
    m_workspace.document.reloadTexture(tr("Reload Texture"), fresh);
    loadNext();
}

} // namespace daub
