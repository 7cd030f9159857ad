#pragma once

#include "core/files/reimport_project.h"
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
    void reimport();
    /// Asks for a file, and for its units if its size is far off.
    void reimportFromOtherFile();
    /// Reimports the level's own file for a user who is in another program: a failure is a warning, and not a dialog.
    /// Returns whether it was done.
    bool reimportUnasked();
    /// Asks for a folder with the level's missing textures, and reimports with it.
    void locateTextures();
    /// Asks where the sidecars of the open INCLUDE export are, and takes its paint in place of the project's.
    void locateSidecars();

Q_SIGNALS:
    void reimported(const daub::ReimportReport& report);
    void levelFileChanged(const QString& path);

private:
    /// The level's own file, or if that is gone, one that the user chooses. Empty if they cancel.
    QString levelFile() const;
    QString chooseLevelFile() const;
    /// What a reimport has made, before the document takes it.
    struct Outcome {
        ReimportedProject result;
        Warnings warnings;
    };

    /// Runs `work` with the window waiting. Returns whether it was done.
    bool run(const QString& path, const std::function<void(const Progress&)>& work);
    /// Reads the file, unless it has just been read as `fresh`, and carries the paint over.
    Outcome carryOver(const QString& path, const ImportOptions& options, const std::optional<Project>& fresh,
                      const Progress& progress) const;
    void take(const QString& step, const Outcome& outcome);

    Workspace& m_workspace;
    QWidget& m_window;
    FileWatcher m_watcher;
    Project m_before; ///< A snapshot for the work that run() is waiting for.
};

} // namespace daub
