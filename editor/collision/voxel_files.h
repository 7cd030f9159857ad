#pragma once

#include "editor/collision/common/collision_state.h"
#include "editor/files/project_files.h"
#include "editor/workspace/file_watcher.h"
#include "editor/workspace/workbench.h"

namespace daub {

/// Opens, builds and exports the project's voxels. Each action asks the user what it needs to and shows its errors, and
/// a change is one step of the history.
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
    /// Different voxels were opened, and not just a newer version of the same ones.
    void otherVoxelsOpened();

private:
    /// Reads a voxel file. On failure the result's voxels are null.
    VoxelFile read(const QString& path) const;
    /// Loads a voxel file into the project. If `located`, it counts as the project's own file, whatever its name.
    bool join(const QString& path, bool located = false);
    QString chooseFile() const;
    /// What to do with the project's voxel edits when unrelated voxels replace its own.
    enum class EditsFate { Kept, Discarded, Undecided };
    EditsFate askAboutEdits(const QString& path) const;
    /// Reloads the project's voxel file automatically after it has changed.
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
    std::weak_ptr<const VoxelOccupancy> m_known; ///< The voxels as they were read, without edits.
};

} // namespace daub
