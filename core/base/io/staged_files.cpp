#include "core/base/io/staged_files.h"

#include "core/base/error.h"
#include "core/base/io/files.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <filesystem>
#include <tuple>

namespace daub {

namespace {

std::error_code rename(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemAbsoluteFilePath(), QFileInfo(to).filesystemAbsoluteFilePath(),
                            error);
    return error;
}

QString newStageName()
{
    return QString(".daub-%1").arg(QRandomGenerator::system()->bounded(1 << 24), 6, 16, QChar('0'));
}

void removeAbandonedStages(const QDir& folder)
{
    static const QRegularExpression stageOrLock(R"(\A(\.daub-\w{6})(\.lock)?\z)");
    for (const QString& name : folder.entryList({".daub-*"}, QDir::AllEntries | QDir::Hidden | QDir::NoSymLinks)) {
        const QRegularExpressionMatch match = stageOrLock.match(name);
        if (!match.hasMatch())
            continue;
        const QFileInfo stage(folder, match.captured(1));
        QLockFile lock(stage.filePath() + ".lock");
        lock.setStaleLockTime(0); // The lock is stale only once its process has ended, never by age.
        if (lock.tryLock() && !stage.isSymLink())
            QDir(stage.filePath()).removeRecursively();
    }
}

bool holds(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() == bytes.size() && file.open(QIODevice::ReadOnly) &&
           file.readAll() == bytes;
}

} // namespace

StagedFiles::StagedFiles(const QDir& folder)
    : m_folder(folder), m_stage(folder.absoluteFilePath(newStageName())), m_lock(m_stage.path() + ".lock")
{
    removeAbandonedStages(folder);
    if (!folder.exists())
        throw Error(Tr::tr("its folder does not exist"));
    checkWritten(m_lock.tryLock() && QDir().mkdir(m_stage.path()));
}

StagedFiles::~StagedFiles()
{
    m_stage.removeRecursively();
}

void StagedFiles::write(const QString& name, const QByteArray& bytes)
{
    if (holds(m_folder.filePath(name), bytes))
        m_unchanged << name;
    else
        m_staged[name] = stage(name, {bytes});
}

void StagedFiles::remove(const QString& name)
{
    m_removed << name;
}

void StagedFiles::commit(const QString& mainName, const QByteArrayList& parts)
{
    const QString stagedMain = stage(mainName, parts);
    const QStringList written = m_staged.keys();
    for (const QString& name : written)
        prepareFor(name);

    QStringList setAside;
    const auto asidePath = [&](qsizetype index) { return m_stage.filePath(QString("old%1").arg(index)); };
    try {
        for (const QString& name : m_removed + written) {
            if (m_unchanged.contains(name) || !QFileInfo(m_folder, name).isFile())
                continue;
            move(name, m_folder.filePath(name), asidePath(setAside.size()));
            setAside << name;
        }
        move(mainName, stagedMain, m_folder.filePath(mainName));
    } catch (const Error&) {
        for (qsizetype index = 0; index < setAside.size(); ++index)
            std::ignore = rename(asidePath(index), m_folder.filePath(setAside[index]));
        throw;
    }

    for (const QString& name : written)
        move(name, m_staged[name], m_folder.filePath(name));
    for (const QString& name : m_removed)
        if (name.contains('/'))
            m_folder.rmdir(QFileInfo(name).path());
}

QString StagedFiles::stage(const QString& name, const QByteArrayList& parts)
{
    QString path = m_stage.filePath(QString::number(m_stagedCount++));
    try {
        writeFile(path, parts);
    } catch (const Error& error) {
        throw Error(error.cause(), m_folder.filePath(name));
    }
    return path;
}

void StagedFiles::prepareFor(const QString& name) const
{
    const QFileInfo file(m_folder, name);
    if (file.isDir())
        throw WriteError(Tr::tr("a folder has its name"), file.filePath());
    if (!m_folder.mkpath(QFileInfo(name).path()))
        throw WriteError(Tr::tr("its folder cannot be created: %1").arg(qt_error_string()), file.filePath());
    if (!QFileInfo(file.path()).isWritable())
        throw WriteError(Tr::tr("its folder is read-only"), file.filePath());
}

void StagedFiles::move(const QString& name, const QString& from, const QString& to) const
{
    if (const std::error_code error = rename(from, to))
        throw WriteError(QString::fromStdString(error.message()), m_folder.filePath(name));
}

} // namespace daub
