#include "core/base/staged_files.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <filesystem>

namespace daub {

namespace fs = std::filesystem;

namespace {

fs::path native(const QString& path)
{
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

} // namespace

StagedFiles::StagedFiles(const QDir& folder) : m_folder(folder), m_stage(folder.filePath(".daub-XXXXXX"))
{
    if (!m_stage.isValid())
        throw Error(Tr::tr("cannot write to its folder (%1)").arg(m_stage.errorString()));
}

void StagedFiles::write(const QString& name, const QByteArrayList& parts)
{
    try {
        writeFile(m_stage.filePath(QString::number(m_written.size())), parts);
    } catch (const Error& error) {
        throw Error(error.cause(), m_folder.filePath(name));
    }
    m_written << name;
}

void StagedFiles::remove(const QString& name)
{
    m_removed << name;
}

void StagedFiles::commit()
{
    std::vector<std::pair<fs::path, fs::path>> moves;
    const auto fail = [&](const QString& name, const QString& cause) {
        std::error_code ignored;
        for (; !moves.empty(); moves.pop_back())
            fs::rename(moves.back().second, moves.back().first, ignored);
        throw Error(Tr::tr("cannot write the file (%1)").arg(cause), m_folder.filePath(name));
    };
    const auto move = [&](const QString& name, const QString& from, const QString& to) {
        std::error_code error;
        fs::rename(native(from), native(to), error);
        if (error)
            fail(name, QString::fromStdString(error.message()));
        moves.emplace_back(native(from), native(to));
    };
    const auto setAside = [&](const QString& name) {
        if (QFileInfo(m_folder, name).isFile())
            move(name, m_folder.filePath(name), m_stage.filePath(QString("old%1").arg(moves.size())));
    };

    std::ranges::for_each(m_removed, setAside);
    for (qsizetype index = 0; index < m_written.size(); ++index) {
        const QString& name = m_written[index];
        if (!m_folder.mkpath(QFileInfo(name).path()))
            fail(name, Tr::tr("its folder cannot be created"));
        // Nothing can fail after the last move, which replaces its file in one step.
        if (index + 1 < m_written.size())
            setAside(name);
        move(name, m_stage.filePath(QString::number(index)), m_folder.filePath(name));
    }
    for (const QString& name : m_removed)
        if (name.contains('/'))
            m_folder.rmdir(QFileInfo(name).path());
}

} // namespace daub
