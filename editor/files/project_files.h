#pragma once

#include "core/base/file_kinds.h"
#include "editor/files/saved_file.h"
#include "editor/workspace/workspace.h"

class QWidget;

namespace daub {

/// Opens and saves the workspace's project, and asks the user what it needs to. Whatever fails leaves the
/// open project as it was.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Workspace& workspace, QWidget& window) : m_workspace(workspace), m_window(window) {}

    /// For the window's title.
    QString displayName() const;

    const SavedFile& savedFile() const { return m_saved; }

    /// Opens `copy` as unsaved changes to the project in `original`, which may have no path.
    bool recover(const QString& copy, const SavedFile& original);
    /// Has another feature open the files of one kind.
    void setOpener(FileKind kind, std::function<bool(const QString&)> open) { m_openers[kind] = std::move(open); }
    /// False for the sample, and for voxels or a scan that have only been looked at.
    bool holdsUsersWork() const;
    /// Puts a new project in the place of the open one, without asking.
    void start(Project project);

    void chooseAndOpen();
    /// A project or a level takes the place of the open one, and a backup does so as unsaved changes to its project.
    /// An image becomes a layer.
    bool open(const QString& path);
    /// Levels and projects first, so that the other files join them.
    void openAll(QStringList paths);
    bool openSample();
    void startEmpty();

    bool save();
    bool saveAs();
    /// A path beside the project or its level, with `ending` in place of its suffix.
    QString suggestedPath(const QString& ending) const;

    /// Offers to save changes, and says whether the project may now go.
    bool confirmClose();

Q_SIGNALS:
    void nameChanged();
    void sampleOpened();
    void backupOpened(const QDateTime& saved);

private:
    void adopt(Project project, const SavedFile& file);
    bool openLevelFile(const QString& path);
    bool openProjectFile(const QString& path);
    /// `ending` follows the project's name.
    bool saveUnderOtherName(const QString& ending);
    /// None if it fails, or the user cancels.
    std::optional<Project> read(const QString& path, const ImportOptions& options, Warnings& warnings);
    bool saveTo(const QString& path);

    Workspace& m_workspace;
    QWidget& m_window;
    std::map<FileKind, std::function<bool(const QString&)>> m_openers;
    SavedFile m_saved;
};

} // namespace daub
