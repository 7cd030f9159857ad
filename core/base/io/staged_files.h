#pragma once

#include <QDir>
#include <QLockFile>

namespace daub {

/// Replaces a file together with the files that it names, such as a .glb and its masks. Names are relative to the
/// folder.
///
/// No system can rename several files in one step. So the old companion files are removed first, then the main file is
/// replaced, and then the new companions are moved in. If the program is killed meanwhile, a reader may find companions
/// missing, which it can report, but never finds a mix of the two versions.
class StagedFiles {
public:
    /// Also deletes the staging folders that killed programs have left in `folder`.
    explicit StagedFiles(const QDir& folder);
    ~StagedFiles();
    Q_DISABLE_COPY_MOVE(StagedFiles)

    /// Stages a file for commit(). A file that already has these bytes is left alone.
    void write(const QString& name, const QByteArray& bytes);
    /// Has commit() delete a file, unless it is also written. A subfolder that this leaves empty is deleted too.
    void remove(const QString& name);
    /// Writes the main file, and moves all into place. If that is not possible, the folder stays as it was.
    void commit(const QString& mainName, const QByteArrayList& parts);

private:
    /// Writes a file into the staging folder, and returns its path there.
    QString stage(const QString& name, const QByteArrayList& parts);
    /// Creates the file's folder, and throws if the file could not be moved into it.
    void prepareFor(const QString& name) const;
    void move(const QString& name, const QString& from, const QString& to) const;

    QDir m_folder;
    QDir m_stage;
    QLockFile m_lock; ///< Tells other programs that the staging folder is in use.
    int m_stagedCount = 0;
    QMap<QString, QString> m_staged; ///< Each file's path in the staging folder, by its final name.
    QSet<QString> m_unchanged;
    QStringList m_removed;
};

} // namespace daub
