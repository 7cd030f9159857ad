#pragma once

#include "core/base/io/file_kinds.h"
#include "editor/files/saved_file.h"
#include "editor/workspace/workbench.h"

class QWidget;

namespace daub {

/// Opens and saves the workspace's project, and asks the user what it needs to. Whatever fails leaves the
/// open project as it was.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    explicit ProjectFiles(const Workbench& bench) : m_bench(bench) {}

    /// The project's name for the window's title.
    QString displayName() const;

    const SavedFile& savedFile() const { return m_saved; }

    /// Opens `copy` as unsaved changes to the project in `original`, which may have no path.
    bool recover(const QString& copy, const SavedFile& original);
    /// Lets another feature open the files of one kind.
    void setOpener(FileKind kind, std::function<bool(const QString&)> open) { m_openers[kind] = std::move(open); }
    /// False for the sample, and for voxels or a scan that have only been looked at.
    bool holdsUsersWork() const;
    /// Puts a new project in the place of the open one, without asking.
    void start(Project project);

    void chooseAndOpen();
    /// Opens any file. A project or a level replaces the open project, and a backup opens as unsaved changes to its
    /// project. An image becomes a layer.
    bool open(const QString& path);
    /// Opens levels and projects first, so that the other files are added to them.
    void openAll(QStringList paths);
    bool openSample();
    void startEmpty();

    bool save();
    bool saveAs();
    /// A path beside the project or its level, with `ending` in place of its suffix.
    QString suggestedPath(const QString& ending) const;

    /// Offers to save changes, and returns whether the project may now be closed.
    bool confirmClose();

Q_SIGNALS:
    void nameChanged();
    void saved();
    void sampleOpened();
    void backupOpened(const QDateTime& time);

private:
    void adopt(Project project, const SavedFile& file);
    bool openLevelFile(const QString& path);
    bool openProjectFile(const QString& path);
    /// Asks where to save, suggesting the project's name followed by `ending`.
    bool saveUnderOtherName(const QString& ending);
    /// Reads a project or a level. None if that fails, or the user cancels.
    std::optional<Project> read(const QString& path, const ImportOptions& options, Warnings& warnings);
    bool saveTo(const QString& path);

    Workbench m_bench;
    Workspace& m_workspace = m_bench.workspace;
    QWidget& m_window = m_bench.window;
    std::map<FileKind, std::function<bool(const QString&)>> m_openers;
    SavedFile m_saved;
};

} // namespace daub
