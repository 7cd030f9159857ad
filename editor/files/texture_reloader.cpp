#include "editor/files/texture_reloader.h"

#include "core/paint/edits/texture_replacement.h"

namespace daub {

namespace {

QStringList imagePathsOf(const Paint& paint)
{
    QStringList paths;
    for (const TexturePtr& image : imagesOf(paint))
        paths << image->path;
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
    workspace.document.onChange(ProjectPart::Project, this, [this] {
        m_job.cancel();
        m_waiting.clear();
        m_pending = {};
    });
    connect(&m_retry, &QTimer::timeout, this, &TextureReloader::finish);
}

void TextureReloader::loadNext()
{
    if (m_job.isRunning() || m_pending || m_waiting.isEmpty())
        return;
    m_job.start([path = m_waiting.takeFirst()](const Progress&) { return loadTexture(path); },
                [this](const TexturePtr& fresh) {
                    m_pending = [this, fresh] {
                        m_workspace.document.reloadTexture(tr("Reload Texture"), fresh);
                        Q_EMIT reloaded();
                    };
                    finish();
                },
                [this](const QString& problem) {
                    m_pending = [this, problem] {
                        m_workspace.notices.warn({tr("A texture could not be reloaded: %1.").arg(problem)});
                    };
                    finish();
                });
}

void TextureReloader::finish()
{
    if (!m_watcher.isGoodMoment()) {
        m_retry.start(std::chrono::milliseconds(200));
        return;
    }
    m_retry.stop();
    if (m_pending)
        std::exchange(m_pending, {})();
    loadNext();
}

} // namespace daub
