#pragma once

#include "core/document/reimport/reimport.h"
#include "editor/workspace/file_watcher.h"
#include "editor/workspace/workspace.h"

#include <QWidget>

namespace daub {

/// Reads the level's file again, carries the paint over, and rebuilds the voxels. Each reimport is one step of the
/// history.
class Reimporter : public QObject {
    Q_OBJECT

public:
    Reimporter(Workspace& workspace, QWidget& window);

    /// Reimports the level's own file, or if that is gone, a file that the user chooses.
    void reimport() { reimportFrom(levelFile()); }
    void reimportFromOtherFile() { reimportFrom(chooseLevelFile()); }
    /// Asks for a folder with the level's missing textures, and reimports with it.
    void locateTextures();
    /// Asks where the sidecars of the open INCLUDE export are, and takes its paint in place of the project's.
    void locateSidecars();

Q_SIGNALS:
    void reimported(const std::vector<daub::FaceReport>& faces);
    void levelFileChanged(const QString& path);

private:
    /// The level's own file, or if that is gone, one that the user chooses. Empty if they cancel.
    QString levelFile() const;
    QString chooseLevelFile() const;
    /// A `textureFolder` that is not empty replaces the project's.
    void reimportFrom(const QString& path, const QString& textureFolder = {});

    Workspace& m_workspace;
    QWidget& m_window;
    FileWatcher m_watcher;
};

} // namespace daub
