#pragma once

#include "core/exchange/export_plan.h"
#include "editor/workspace.h"

class QWidget;

namespace daub {

/// Opens, saves and exports the workspace's project, and asks the user what it needs to. Whatever fails leaves the
/// open project as it was.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Workspace& workspace, QWidget& window) : m_workspace(workspace), m_window(window) {}

    /// For the window's title.
    QString displayName() const;

    /// Empty until the project has been saved.
    const QString& path() const { return m_path; }

    /// Opens `copy` as unsaved changes to the project at `path`, which may be empty.
    bool recover(const QString& copy, const QString& path);
    void chooseAndOpen();
    /// A project or a level takes the place of the open one. Voxels join it, and an image becomes a layer.
    bool open(const QString& path);
    /// Levels and projects first, so that the other files join them.
    void openAll(QStringList paths);
    bool openSample();
    void startEmpty();

    /// Asks where the sidecars of the open INCLUDE export are, and imports it again.
    void locateSidecars();

    bool save();
    bool saveAs();
    void exportLevel();

    /// Offers to save changes, and says whether the project may now go.
    bool confirmClose();

Q_SIGNALS:
    void nameChanged();
    void sampleOpened();

private:
    /// A level's placement is the user's to correct, unless `options` are given.
    bool openProjectOrLevel(const QString& path, const std::optional<ImportOptions>& options = {});
    bool openVoxelFile(const QString& path);
    void adopt(Project project, const QString& path);
    bool saveTo(const QString& path);
    /// A path beside the project or its level, with `ending` in place of its suffix.
    QString suggestedPath(const QString& ending) const;

    Workspace& m_workspace;
    QWidget& m_window;
    QString m_path;
    QString m_exportPath;
    ExportOptions m_exportOptions;
};

} // namespace daub
