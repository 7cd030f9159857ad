#pragma once

#include <QDir>
#include <QLockFile>

namespace daub {

/// Replaces a file together with the files that it names, such as a .glb and its masks. Names are relative to the
/// folder.
///
/// No system can rename several files in one step. So the old named files go first, then the main file is replaced, and
/// then the new named files come. If the program is killed meanwhile, a reader may find some missing, which it can
/// report, but never finds those of one version beside the main file of the other.
class StagedFiles {
public:
    /// Also clears away what killed programs have left in the folder.
    explicit StagedFiles(const QDir& folder);
    ~StagedFiles();
    Q_DISABLE_COPY_MOVE(StagedFiles)

    /// A file that already has these bytes is left alone.
    void write(const QString& name, const QByteArray& bytes);
    /// Has no effect on a file that is also written. A folder that this leaves empty goes too.
    void remove(const QString& name);
    /// Writes the main file, and moves all into place. If that is not possible, the folder stays as it was.
    void commit(const QString& mainName, const QByteArrayList& parts);

private:
    /// Where a file waits until it is moved into place.
    QString stage(const QString& name, const QByteArrayList& parts);
    /// Makes sure that nothing stands in the way of the file.
    void prepareFor(const QString& name) const;
    void move(const QString& name, const QString& from, const QString& to) const;

    QDir m_folder;
    QDir m_stage;
    QLockFile m_lock; ///< Tells other programs that the stage is in use.
    int m_stagedCount = 0;
    QMap<QString, QString> m_staged; ///< By name.
    QSet<QString> m_unchanged;
    QStringList m_removed;
};

} // namespace daub
