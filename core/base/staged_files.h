#pragma once

#include <QByteArrayList>
#include <QDir>
#include <QTemporaryDir>

namespace daub {

/// Changes to several files of one folder that take effect together or not at all. Names are relative to the folder.
class StagedFiles {
public:
    explicit StagedFiles(const QDir& folder);

    void write(const QString& name, const QByteArrayList& parts);
    /// Has no effect on a file that is also written. A folder that this leaves empty goes too.
    void remove(const QString& name);

    /// Moves the files into place in the order that they were written, so write the one that names the others last.
    void commit();

private:
    QDir m_folder;
    QTemporaryDir m_stage;
    QStringList m_written;
    QStringList m_removed;
};

} // namespace daub
