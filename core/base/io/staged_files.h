#pragma once

#include <QDir>
#include <QLockFile>

#include <map>
#include <set>

namespace daub {

/// Replaces a file together with the files that it names, such as a .glb and its masks. Names are relative to the
/// folder.
///
/// No system can rename several files in one step. So the old companion files are removed first, then the main file is
/// replaced, and then the new companions are moved in. If the program is killed meanwhile, a reader may find companions
/// missing, which it can report, but never finds a mix of the two versions.
class StagedFiles {
public:
    /// Also deletes the staging folders that killed programs have left in `folder`, as write() does in the
    /// folder of each file.
    explicit StagedFiles(const QDir& folder);

    /// Stages a file for commit(). A file that already has these bytes is left alone.
    void write(const QString& name, const QByteArray& bytes);
    /// Has commit() delete a file, unless it is also written. A subfolder that this leaves empty is deleted too.
    void remove(const QString& name);
    /// Writes the main file, and moves all into place. If that is not possible, the folder stays as it was.
    void commit(const QString& mainName, const QByteArrayList& parts);

private:
    /// A hidden folder that is deleted with this object. Its lock tells other programs that it is in use.
    class Stage {
    public:
        explicit Stage(const QDir& parent);
        ~Stage() { m_folder.removeRecursively(); }
        Q_DISABLE_COPY_MOVE(Stage)

        QString unusedPath() { return m_folder.filePath(QString::number(m_fileCount++)); }

    private:
        QDir m_folder;
        QLockFile m_lock;
        int m_fileCount = 0;
    };

    /// The stage in the file's own folder, or in the nearest one above it that exists. A file can only be renamed
    /// within one disk, and each folder may be on another.
    Stage& stageFor(const QString& name);
    /// Writes a file onto its stage, and returns its path there.
    QString stage(const QString& name, const QByteArrayList& parts);
    /// Creates the file's folder, and throws if the file could not be moved into it.
    void prepareFor(const QString& name) const;
    void move(const QString& name, const QString& from, const QString& to) const;

    QDir m_folder;
    std::map<QString, Stage> m_stages; ///< By the folder that each is in.
    QMap<QString, QString> m_staged;   ///< Each file's path on its stage, by its final name.
    std::set<QString> m_tidiedFolders;
    QSet<QString> m_unchanged;
    QStringList m_removed;
};

} // namespace daub
