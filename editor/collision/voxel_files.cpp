#include "editor/collision/voxel_files.h"

#include "core/base/error.h"
#include "core/voxel/voxeliser.h"
#include "editor/files/recent_files.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/jobs.h"

#include <QDoubleSpinBox>
#include <QFileInfo>

namespace daub {

namespace {

class VoxelSizeDialog : public FormDialog {
public:
    explicit VoxelSizeDialog(QWidget* parent)
        : FormDialog(Tr::tr("Build Voxels"), Tr::tr("Build…"), parent),
          m_size(form().add("voxelSize", Tr::tr("Voxel size"), makeSpinBox({0.001, 100, 3, " m"})))
    {
        m_size->setValue(defaultVoxelSize);
        form().addText(Tr::tr("Every voxel that a triangle touches becomes solid. Coarse voxels narrow doors."),
                       LabelRole::Note);
    }

    double voxelSize() const { return m_size->value(); }

private:
    QDoubleSpinBox* m_size;
};

} // namespace

VoxelFiles::VoxelFiles(const Workbench& bench, CollisionState& state, ProjectFiles& projects)
    : m_window(bench.window), m_state(state), m_projects(projects),
      m_watcher(bench.workspace.document, [&state] { return QStringList(state.collision().sourcePath); })
{
    // They do not join the sample, or other voxels, unless work has been done there.
    projects.setOpener(FileKind::Voxels, [this](const QString& path) {
        return m_projects.holdsUsersWork() ? join(path) : openAlone(path);
    });
    Banner& banner = bench.banner;
    connect(&m_watcher, &FileWatcher::changed, this, [this, &banner](const QString& path) {
        banner.offer(FileWatcher::newsOf(path), tr("Reload"), [this] { reload(); });
    });
    connect(&bench.workspace.document, &Document::voxelsChanged, this, [this, &banner] {
        m_watcher.catchUp(m_state.collision().sourcePath);
        banner.hide();
    });
}

void VoxelFiles::reload()
{
    join(QString(m_state.collision().sourcePath));
}

bool VoxelFiles::openAlone(const QString& path)
{
    Project project;
    project.collision.setVoxels(read(path), path);
    if (!project.collision.hasVoxels())
        return false;
    m_projects.adopt(std::move(project));
    RecentFilesMenu::remember(voxelHeaderPath(path));
    Q_EMIT openedAlone();
    Q_EMIT otherVoxelsOpened();
    return true;
}

void VoxelFiles::putIn(const QString& text, const Collision& collision)
{
    const bool isOther =
        collision.sourcePath != m_state.collision().sourcePath || collision.placement != m_state.collision().placement;
    m_state.workspace.document.editCollision(text, collision);
    m_state.showVoxels();
    RecentFilesMenu::remember(collision.sourcePath);
    if (!isOther)
        return;
    m_state.voxels.change([](VoxelDisplay& display) { display.clip = VoxelDisplay().clip; });
    Q_EMIT otherVoxelsOpened();
}

VoxelFile VoxelFiles::read(const QString& path) const
{
    VoxelFile file;
    const auto load = [&](const Progress& progress) {
        const VoxelFile loaded = loadVoxels(path);
        progress.throwIfCancelled();
        file = loaded;
    };
    runJob(&m_window, Tr::tr("Opening %1…").arg(QFileInfo(path).fileName()), Tr::tr("The voxels could not be opened."),
           load);
    return file;
}

bool VoxelFiles::join(const QString& path)
{
    const VoxelFile file = read(path);
    if (!file.voxels)
        return false;
    Collision collision = m_state.collision();
    collision.setVoxels(file, path);
    putIn(Tr::tr("Load Voxels"), collision);
    return true;
}

void VoxelFiles::chooseAndOpen()
{
    const QString path = chooseFileToOpen(&m_window, "voxels", Tr::tr("Open Voxels"),
                                          Tr::tr("Voxels (%1);;All files (*)").arg(wildcardsOf(FileKind::Voxels)));
    if (!path.isEmpty())
        join(path);
}

void VoxelFiles::build()
{
    VoxelSizeDialog dialog(&m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Project project = m_state.workspace.document.project();
    const QString name = project.source.path.isEmpty() ? "level" : project.source.path.section('.', 0, -2);
    const QString path = chooseFileToSave(&m_window, Tr::tr("Build Voxels"), Tr::tr("Voxels (*.voxel.json)"),
                                          name + ".voxel.json", ".voxel.json");
    VoxelFile file;
    const auto work = [&, size = dialog.voxelSize()](const Progress& progress) {
        file = voxelise(*project.level, size, progress);
        saveVoxels(file, path);
    };
    if (path.isEmpty() ||
        !runJob(&m_window, Tr::tr("Building voxels…"), Tr::tr("The voxels could not be built."), work))
        return;
    Collision collision = m_state.collision();
    collision.setBuiltVoxels(file, path);
    putIn(Tr::tr("Build Voxels"), collision);
}

} // namespace daub
