#include "editor/workspace/file_watcher.h"

#include "widgets/controls/jobs.h"

#include <QFileInfo>

namespace daub {

FileWatcher::FileWatcher(const Document& document, std::function<QStringList()> paths)
    : m_document(document), m_paths(std::move(paths))
{
    document.onChange(ProjectPart::Project, this, [this] { m_stamps.clear(); });
    connect(&document.history(), &History::changed, this, &FileWatcher::noteNewFiles);
    connect(&m_timer, &QTimer::timeout, this, &FileWatcher::poll);
    m_timer.start(std::chrono::milliseconds(600));
}

void FileWatcher::catchUp(const QString& path)
{
    const FileStamp now = FileStamp::of(path);
    m_stamps[path] = {now, now};
}

bool FileWatcher::isGoodMoment() const
{
    return !m_document.isInTransaction() && !isUserKeptWaiting();
}

QString FileWatcher::newsOf(const QString& path)
{
    return tr("\"%1\" has changed on disk.").arg(QFileInfo(path).fileName());
}

void FileWatcher::noteNewFiles()
{
    for (const QString& path : m_paths())
        if (!m_stamps.contains(path))
            catchUp(path);
}

void FileWatcher::poll()
{
    if (!isGoodMoment())
        return;
    noteNewFiles();
    QStringList paths = m_paths();
    paths.removeDuplicates();
    for (const QString& path : paths) {
        const FileStamp now = FileStamp::of(path);
        Stamps& stamps = m_stamps[path];
        const bool hasSettled = std::exchange(stamps.lastSeen, now) == now && now.exists();
        if (hasSettled && std::exchange(stamps.known, now) != now)
            Q_EMIT changed(path);
    }
}

} // namespace daub
