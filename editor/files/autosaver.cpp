#include "editor/files/autosaver.h"

#include "core/document/file/project_file.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace daub {

namespace {

QDir recoveryFolder()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    folder.mkpath(".");
    return folder;
}

} // namespace

std::vector<Recovery> Recovery::findAll()
{
    // An editor that is killed leaves its lock behind. Taking a lock and giving it up removes it.
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.daub.lock"}, QDir::Files)) {
        QLockFile lock(file.filePath());
        lock.setStaleLockTime(0);
        lock.tryLock();
    }
    std::vector<Recovery> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.daub"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // A lock is stale only if its process has gone.
        if (!lock.tryLock())
            continue;
        const QSettings facts(file.filePath() + ".ini", QSettings::IniFormat);
        const SavedFile original{facts.value("path").toString(),
                                 {facts.value("modified").toDateTime(), facts.value("bytes").toLongLong()}};
        found.push_back({file.filePath(), facts.value("name").toString(), original, file.lastModified()});
    }
    return found;
}

void Recovery::discard() const
{
    QFile::remove(file);
    QFile::remove(file + ".ini");
}

Autosaver::Autosaver(const Document& document, std::function<Project()> snapshot)
    : m_document(document), m_snapshot(std::move(snapshot)),
      m_file(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".daub")), m_lock(m_file + ".lock")
{
    m_lock.tryLock();
    connect(&m_timer, &QTimer::timeout, this, &Autosaver::save);
    connect(&document.history(), &History::changed, this, [this] {
        m_isBehind = !m_document.history().isClean();
        if (!m_isBehind)
            discard();
    });
}

void Autosaver::setInterval(std::chrono::seconds interval)
{
    m_timer.stop();
    if (interval.count() > 0)
        m_timer.start(interval);
}

void Autosaver::setProject(const QString& name, const SavedFile& original)
{
    m_name = name;
    m_original = original;
}

void Autosaver::inherit(const Recovery& recovery)
{
    describeCopy();
    if (QFile::rename(recovery.file, m_file))
        recovery.discard();
}

void Autosaver::save()
{
    if (!m_isBehind || m_job.isRunning())
        return;
    m_isBehind = false;
    prepareFolder();
    const auto write = [project = m_snapshot(), file = m_file](const Progress& progress) {
        saveProject(project, file, progress);
        return true;
    };
    m_job.start(
        write, [this](bool) { m_lastFailure.clear(); }, [this](const QString& failure) { noteFailure(failure); });
}

void Autosaver::saveNow()
{
    m_job.cancelAndWait();
    if (m_document.history().isClean())
        return;
    prepareFolder();
    saveProject(m_snapshot(), m_file);
}

void Autosaver::prepareFolder()
{
    // The folder may have been missing, or full, until now.
    recoveryFolder();
    if (!m_lock.isLocked())
        m_lock.tryLock();
    describeCopy();
}

void Autosaver::noteFailure(const QString& failure)
{
    m_isBehind = !m_document.history().isClean();
    if (std::exchange(m_lastFailure, failure) != failure)
        Q_EMIT failed(failure);
}

void Autosaver::discard()
{
    m_isBehind = false;
    const Recovery copy{m_file};
    copy.discard();
    // A save that is under way may be too far on to stop.
    if (m_job.isRunning())
        m_job.start([copy](const Progress&) { copy.discard(); });
}

void Autosaver::describeCopy() const
{
    QSettings facts(m_file + ".ini", QSettings::IniFormat);
    facts.setValue("name", m_name);
    facts.setValue("path", m_original.path);
    facts.setValue("modified", m_original.stamp.modified);
    facts.setValue("bytes", m_original.stamp.bytes);
}

} // namespace daub
