#include "core/document/file/backups.h"

#include "core/base/io/files.h"
#include "core/document/file/project_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace daub {

namespace {

QString backupPath(const QString& projectPath, int number)
{
    return projectPath + QString::number(number);
}

/// The project is copied and not renamed, so that its file exists at every moment.
void keepBackup(const QString& path, Warnings& warnings)
{
    QFile copy(backupPath(path, 0));
    copy.remove();
    if (QFile original(path); !original.copy(copy.fileName())) {
        warnings << Tr::tr("No backup of \"%1\" could be kept (%2).")
                        .arg(QFileInfo(path).fileName(), original.errorString());
        return;
    }
    if (copy.open(QIODevice::ReadWrite))
        copy.setFileTime(QFileInfo(path).lastModified(), QFileDevice::FileModificationTime);
    copy.close();
    QFile::remove(backupPath(path, backupCount));
    for (int number = backupCount; number > 0; --number)
        QFile::rename(backupPath(path, number - 1), backupPath(path, number));
}

} // namespace

QString projectOfBackup(const QString& path)
{
    static const QRegularExpression ending(R"(\.daub[1-3]\z)", QRegularExpression::CaseInsensitiveOption);
    return path.contains(ending) ? path.chopped(1) : QString();
}

QStringList backupsOf(const QString& projectPath)
{
    QStringList paths;
    for (int number = 1; number <= backupCount && !projectPath.isEmpty(); ++number)
        if (QFileInfo(backupPath(projectPath, number)).isFile())
            paths << backupPath(projectPath, number);
    return paths;
}

void saveProjectWithBackup(const Project& project, const QString& path, Warnings& warnings, const Progress& progress)
{
    saveProject(project, path, progress, [&] {
        if (QFileInfo(path).isFile())
            keepBackup(path, warnings);
    });
}

} // namespace daub
