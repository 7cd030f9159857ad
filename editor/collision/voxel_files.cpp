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

void adopt(Workspace& workspace, const QString& text, const Collision& collision)
{
    const bool isOther = collision.sourcePath != workspace.collision().sourcePath ||
                         collision.placement != workspace.collision().placement;
    workspace.document().editCollision(text, collision);
    workspace.changeLook([&](Look& look) {
        look.voxels.isVisible = true;
        if (isOther)
            look.voxels.clip = VoxelLook().clip;
    });
    if (isOther)
        Q_EMIT workspace.panelWanted("voxelsPanel");
    RecentFilesMenu::remember(collision.sourcePath);
}

} // namespace

VoxelFile readVoxels(QWidget& window, const QString& path)
{
    VoxelFile file;
    const auto read = [&](const Progress& progress) {
        const VoxelFile loaded = loadVoxels(path);
        progress.throwIfCancelled();
        file = loaded;
    };
    runJob(&window, Tr::tr("Opening %1…").arg(QFileInfo(path).fileName()), Tr::tr("The voxels could not be opened."),
           read);
    return file;
}

bool openVoxels(Workspace& workspace, QWidget& window, const QString& path)
{
    const VoxelFile file = readVoxels(window, path);
    if (!file.voxels)
        return false;
    Collision collision = workspace.collision();
    collision.setVoxels(file, path);
    adopt(workspace, Tr::tr("Load Voxels"), collision);
    return true;
}

void chooseAndOpenVoxels(Workspace& workspace, QWidget& window)
{
    const QString path = chooseFileToOpen(&window, "voxels", Tr::tr("Open Voxels"),
                                          Tr::tr("Voxels (*.voxel.json *.voxel.bin);;All files (*)"));
    if (!path.isEmpty())
        openVoxels(workspace, window, path);
}

void buildVoxels(Workspace& workspace, QWidget& window)
{
    VoxelSizeDialog dialog(&window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Project project = workspace.document().project();
    const QString name = project.source.path.isEmpty() ? "level" : project.source.path.section('.', 0, -2);
    const QString path = chooseFileToSave(&window, Tr::tr("Build Voxels"), Tr::tr("Voxels (*.voxel.json)"),
                                          name + ".voxel.json", ".voxel.json");
    VoxelFile file;
    const auto build = [&, size = dialog.voxelSize()](const Progress& progress) {
        file = voxelise(*project.level, size, progress);
        saveVoxels(file, path);
    };
    if (path.isEmpty() || !runJob(&window, Tr::tr("Building voxels…"), Tr::tr("The voxels could not be built."), build))
        return;
    Collision collision = workspace.collision();
    collision.setBuiltVoxels(file, path);
    adopt(workspace, Tr::tr("Build Voxels"), collision);
}

} // namespace daub
