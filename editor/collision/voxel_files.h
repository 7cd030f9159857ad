#pragma once

#include "editor/collision/collision_state.h"
#include "editor/files/project_files.h"
#include "editor/workspace/file_watcher.h"
#include "editor/workspace/workbench.h"

namespace daub {

/// Brings voxels into the project. Each way asks the user what it needs to, shows what goes wrong, and is one step of
/// the history.
class VoxelFiles : public QObject {
    Q_OBJECT

public:
    VoxelFiles(const Workbench& bench, CollisionState& state, ProjectFiles& projects);

    void chooseAndOpen();
    void reload();
    /// Voxelises the level, and writes the result to a file.
    void build();
    /// Writes the voxels as their file has them now, with their edits, or writes their mesh.
    void exportAs(const QString& suffix);

Q_SIGNALS:
    /// They are not just a newer version of those before.
    void otherVoxelsOpened();

private:
    /// Null voxels if it fails.
    VoxelFile read(const QString& path) const;
    /// Voxels that have been `located` are the project's own, whatever their file is called.
    bool join(const QString& path, bool located = false);
    QString chooseFile() const;
    /// What to do with the project's edits when voxels that are not its own take the place of those it has.
    enum class EditsFate { Kept, Discarded, Undecided };
    EditsFate askAboutEdits(const QString& path) const;
    /// Takes the project's voxel file, which has changed, without being asked.
    void followSource();
    void offerToLocateSource();
    bool openAlone(const QString& path);
    void putIn(const QString& text, const Collision& collision);
    void sliceIfCarved();

    QWidget& m_window;
    Banner& m_banner;
    CollisionState& m_state;
    ProjectFiles& m_projects;
    FileWatcher m_watcher;
    std::weak_ptr<const VoxelOccupancy> m_known; ///< As they were read, without edits.
};

} // namespace daub
