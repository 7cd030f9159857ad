#include "core/base/io/staged_files.h"

#include "core/base/error.h"
#include "core/base/io/files.h"
#include "core/base/io/long_path.h"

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
    std::filesystem::rename(longPathOf(from).toStdU16String(), longPathOf(to).toStdU16String(), error);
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

bool holds(const QString& path, const QByteArrayList& parts)
{
    QFile file(path);
    const auto comesNext = [&](const QByteArray& part) { return file.read(part.size()) == part; };
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && std::ranges::all_of(parts, comesNext) &&
           file.atEnd();
}

} // namespace

StagedFiles::Stage::Stage(const QDir& parent)
    : m_folder(parent.absoluteFilePath(newStageName())), m_lock(m_folder.path() + ".lock")
{
    checkWritten(m_lock.tryLock() && QDir().mkdir(m_folder.path()));
}

StagedFiles::StagedFiles(const QDir& folder) : m_folder(folder)
{
    if (!folder.exists())
        throw Error(Tr::tr("its folder does not exist"));
    removeAbandonedStages(folder);
    m_stages.try_emplace(folder.absolutePath(), folder);
}

void StagedFiles::write(const QString& name, const QByteArray& bytes)
{
    if (const QString folder = QFileInfo(name).path(); m_tidiedFolders.insert(folder).second)
        removeAbandonedStages(m_folder.filePath(folder));
    if (holds(m_folder.filePath(name), {bytes}))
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
    if (m_staged.isEmpty() && m_removed.isEmpty() && holds(m_folder.filePath(mainName), parts))
        return;
    const QString stagedMain = stage(mainName, parts);
    const QStringList written = m_staged.keys();
    for (const QString& name : written)
        prepareFor(name);

    std::map<QString, QString> setAside;
    try {
        for (const QString& name : m_removed + written) {
            if (m_unchanged.contains(name) || !QFileInfo(m_folder, name).isFile())
                continue;
            const QString aside = stageFor(name).unusedPath();
            move(name, m_folder.filePath(name), aside);
            setAside[name] = aside;
        }
        move(mainName, stagedMain, m_folder.filePath(mainName));
    } catch (const Error&) {
        for (const auto& [name, aside] : setAside)
            std::ignore = rename(aside, m_folder.filePath(name));
        throw;
    }

    for (const QString& name : written)
        move(name, m_staged[name], m_folder.filePath(name));
    m_stages.clear();
    for (const QString& name : m_removed)
        if (name.contains('/'))
            m_folder.rmdir(QFileInfo(name).path());
}

StagedFiles::Stage& StagedFiles::stageFor(const QString& name)
{
    QString folder = QFileInfo(QDir::cleanPath(m_folder.absoluteFilePath(name))).path();
    while (!QDir(folder).exists() && !QDir(folder).isRoot())
        folder = QFileInfo(folder).path();
    return m_stages.try_emplace(folder, QDir(folder)).first->second;
}

QString StagedFiles::stage(const QString& name, const QByteArrayList& parts)
{
    try {
        QString path = stageFor(name).unusedPath();
        writeFile(path, parts);
        return path;
    } catch (const Error& error) {
        throw Error(error.cause(), m_folder.filePath(name));
    }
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
