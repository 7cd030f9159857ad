#include "editor/collision/voxel_files.h"

#include "core/base/error.h"
#include "core/base/io/write_lock.h"
#include "core/collision/build/voxeliser.h"
#include "core/collision/edits/carving.h"
#include "core/collision/scan/levelling.h"
#include "core/collision/voxel_export.h"
#include "core/document/file/source_files.h"
#include "core/document/voxel_source.h"
#include "core/level/backdrops.h"
#include "editor/files/recent_files.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/questions.h"

#include <QClipboard>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QGuiApplication>

namespace daub {

namespace {

class VoxelSizeDialog : public FormDialog {
public:
    VoxelSizeDialog(const Box3& bounds, QWidget* parent)
        : FormDialog(Tr::tr("Build Voxels"), Tr::tr("Build…"), parent),
          m_size(form().add("voxelSize", Tr::tr("Voxel size"), makeSpinBox({0.001, 100, 3, " m"})))
    {
        // About the most columns that the audit can flood.
        constexpr double mostColumns = 16e6;
        const double finest = bounds.isEmpty() ? 0 : std::sqrt(bounds.size().x * bounds.size().z / mostColumns);
        m_size->setValue(defaultVoxelSize * std::max(std::ceil(finest / defaultVoxelSize), 1.0));
        m_size->setFocus();
        m_size->selectAll();
        if (m_size->value() > defaultVoxelSize)
            form().addText(
                Tr::tr(
                    "The level is %L1 × %L2 m, too large to audit in finer voxels. Hide its scenery to leave that out.")
                    .arg(qRound(bounds.size().x))
                    .arg(qRound(bounds.size().z)),
                LabelRole::Note);
        form().addText(Tr::tr("Every voxel that a triangle touches becomes solid. Coarse voxels narrow doors. Hidden "
                              "objects are left out, and a collision mesh stands in for its object."),
                       LabelRole::Note);
    }

    double voxelSize() const { return m_size->value(); }

private:
    QDoubleSpinBox* m_size;
};

QStringList pairOf(const QString& headerPath)
{
    if (headerPath.isEmpty())
        return {};
    return {headerPath, voxelDataPath(headerPath)};
}

} // namespace

VoxelFiles::VoxelFiles(const Workbench& bench, CollisionState& state, ProjectFiles& projects)
    : m_window(bench.window), m_banner(bench.banner), m_state(state), m_projects(projects),
      m_watcher(bench.workspace.document, [&state] { return pairOf(state.collision().sourcePath); })
{
    // Voxels join the open project only if it holds the user's work. Otherwise they replace it.
    projects.setOpener(FileKind::Voxels, [this](const QString& path) {
        return m_projects.holdsUsersWork() ? join(path) : openAlone(path);
    });
    connect(&m_watcher, &FileWatcher::changed, this, &VoxelFiles::followSource);
    bench.workspace.document.onChange(ProjectPart::Voxels, this, [this](const Change& change) {
        if (change.touches(ProjectPart::Project))
            return;
        if (const VoxelsPtr& read = m_state.collision().file.voxels; std::exchange(m_known, read).lock() == read)
            return;
        for (const QString& path : pairOf(m_state.collision().sourcePath))
            m_watcher.catchUp(path);
        // A new level has made an offer of its own, or has hidden the banner.
        if (!change.touches(ProjectPart::Level))
            m_banner.hide();
    });
    bench.workspace.document.onChange(ProjectPart::Project, this, [this](const Change& change) {
        m_known = m_state.collision().file.voxels;
        if (!change.outlook)
            sliceIfCarved();
        offerToLocateSource();
    });
}

void VoxelFiles::reload()
{
    join(QString(m_state.collision().sourcePath));
}

void VoxelFiles::followSource()
{
    Collision collision = m_state.collision();
    std::optional<VoxelRefresh> refresh;
    runJob(&m_window, Tr::tr("Opening %1…").arg(QFileInfo(collision.sourcePath).fileName()),
           Tr::tr("The voxels could not be opened."), [&](const Progress&) {
               try {
                   refresh = refreshVoxels(collision);
               } catch (const Error&) {
                   refresh.reset(); // The two files may be only half written. Reloading by hand shows the cause.
               }
           });
    if (refresh && refresh != VoxelRefresh::Changed)
        return;
    // A new step would drop the redo steps, so in that case the user decides.
    if (!refresh || m_state.workspace.document.history().canRedo()) {
        m_banner.offer(FileWatcher::newsOf(collision.sourcePath), tr("Reload"), [this] { reload(); });
        return;
    }
    m_state.workspace.document.editCollision(Tr::tr("Load Voxels"), collision);
    m_state.workspace.notices.tell(tr("Reloaded %1.").arg(QFileInfo(collision.sourcePath).fileName()));
}

void VoxelFiles::offerToLocateSource()
{
    const Collision& collision = m_state.collision();
    if (collision.build || collision.sourcePath.isEmpty() || QFileInfo::exists(collision.sourcePath))
        return;
    m_banner.offer(tr("\"%1\" is gone, so the project's own copy of the voxels is used.")
                       .arg(QFileInfo(collision.sourcePath).fileName()),
                   tr("Locate…"), [this] {
                       if (const QString path = chooseFile(); !path.isEmpty())
                           join(path, true);
                   });
}

bool VoxelFiles::openAlone(const QString& path)
{
    Project project;
    project.collision.setVoxels(read(path), path);
    if (!project.collision.hasVoxels())
        return false;
    if (!m_state.workspace.document.hasLevel() && !m_state.collision().hasVoxels())
        project.collision.scanPath = m_state.collision().scanPath;
    m_projects.start(std::move(project));
    RecentFilesMenu::remember(voxelHeaderPath(path));
    Q_EMIT otherVoxelsOpened();
    return true;
}

void VoxelFiles::putIn(const QString& text, const Collision& collision)
{
    const bool isOther =
        collision.sourcePath != m_state.collision().sourcePath || collision.placement != m_state.collision().placement;
    m_state.workspace.document.editCollision(text, collision);
    m_state.showVoxels();
    if (!collision.sourcePath.isEmpty())
        RecentFilesMenu::remember(collision.sourcePath);
    if (!isOther)
        return;
    m_state.voxels.change([](VoxelDisplay& display) { display.clip = VoxelDisplay().clip; });
    sliceIfCarved();
    Q_EMIT otherVoxelsOpened();
}

void VoxelFiles::sliceIfCarved()
{
    if (!m_state.collision().hasVoxels() || !m_state.voxels->isVisible || m_state.workspace.scope->visibility.cutHeight)
        return;
    if (const std::optional<double> height = heightToLookInto(m_state.collision().placed()))
        m_state.workspace.scope.change([&](Scope& scope) { scope.visibility.cutHeight = height; });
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

VoxelFiles::EditsFate VoxelFiles::askAboutEdits(const QString& path) const
{
    const auto answer =
        ask(&m_window, tr("Open Voxels"),
            tr("The open voxels have edits. Repeat them on \"%1\", with the same placement?")
                .arg(QFileInfo(path).fileName()),
            {{QMessageBox::Yes, tr("Keep Edits")}, {QMessageBox::No, tr("Discard Edits")}, {QMessageBox::Cancel}});
    return answer == QMessageBox::Yes  ? EditsFate::Kept
           : answer == QMessageBox::No ? EditsFate::Discarded
                                       : EditsFate::Undecided;
}

bool VoxelFiles::join(const QString& path, bool located)
{
    const VoxelFile file = read(path);
    if (!file.voxels)
        return false;
    Collision collision = m_state.collision();
    const EditsFate fate = located || collision.isOwnFile(file, path) ? EditsFate::Kept
                           : collision.edits.empty()                  ? EditsFate::Discarded
                                                                      : askAboutEdits(path);
    const auto work = [&](const Progress&) {
        if (fate == EditsFate::Kept)
            collision.replaceVoxels(file, path);
        else
            collision.startWithVoxels(file, path);
    };
    if (fate == EditsFate::Undecided ||
        !runJob(&m_window, Tr::tr("Repeating the edits…"), Tr::tr("The edits do not fit the new voxels."), work))
        return false;
    putIn(Tr::tr("Load Voxels"), collision);
    return true;
}

QString VoxelFiles::chooseFile() const
{
    return chooseFileToOpen(&m_window, "voxels", Tr::tr("Open Voxels"),
                            Tr::tr("Voxels (%1);;All files (*)").arg(wildcardsOf(FileKind::Voxels)));
}

void VoxelFiles::chooseAndOpen()
{
    if (const QString path = chooseFile(); !path.isEmpty())
        join(path);
}

void VoxelFiles::build()
{
    VoxelSizeDialog dialog(shownBounds(m_state.workspace.document.level(), m_state.workspace.scope->visibility),
                           &m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Project project = m_state.workspace.document.project();
    const QString name = project.source.path.isEmpty() ? "level" : project.source.path.section('.', 0, -2);
    const QString ownFile = project.collision.sourcePath;
    const QString path = chooseFileToSave(&m_window, Tr::tr("Build Voxels"), Tr::tr("Voxels (*.voxel.json)"),
                                          ownFile.isEmpty() ? name + ".voxel.json" : ownFile, ".voxel.json");
    const std::set<SurfaceId> leftOut = leftOutByHiding(*project.level, m_state.workspace.scope->visibility.hidden);
    Collision collision = project.collision;
    const auto work = [&, size = dialog.voxelSize()](const Progress& progress) {
        collision.setBuiltVoxels(voxelise(*project.level, size, progress, leftOut), path, {leftOut});
        const WriteLock lock(path, progress);
        saveVoxels(collision.file, path);
    };
    if (path.isEmpty() ||
        !runJob(&m_window, Tr::tr("Building voxels…"), Tr::tr("The voxels could not be built."), work))
        return;
    putIn(Tr::tr("Build Voxels"), collision);
}

void VoxelFiles::exportAs(const QString& suffix)
{
    Collision collision = m_state.collision();
    const QString filter = suffix == ".glb" ? Tr::tr("Meshes (*.glb)") : Tr::tr("Voxels (*.voxel.json)");
    const QFileInfo source(collision.recipe ? collision.scanPath : collision.sourcePath);
    const QString name = source.baseName() +
                         (suffix == ".glb"   ? ".collision"
                          : collision.recipe ? ""
                                             : "_repaired") +
                         suffix;
    const QString path =
        chooseFileToSave(&m_window, Tr::tr("Export Voxels"), filter,
                         source.filePath().isEmpty() ? "level" + name : source.dir().filePath(name), suffix);
    Warnings warnings;
    VoxelRefresh refresh{};
    const auto write = [&, sources = sourceFilesOf(m_state.workspace.document.project())](const Progress& progress) {
        refuseToReplace(sources, path);
        refuseOwnSource(collision, path);
        refresh = refreshVoxels(collision);
        const WriteLock lock(path, progress);
        exportVoxels(collision, path, warnings);
    };
    if (path.isEmpty() || !runJob(&m_window, Tr::tr("Exporting…"), Tr::tr("The voxels could not be exported."), write))
        return;
    if (refresh == VoxelRefresh::Changed)
        m_state.workspace.document.editCollision(Tr::tr("Load Voxels"), collision);
    m_state.workspace.notices.tell(
        (QStringList(Tr::tr("Exported %1.").arg(QFileInfo(path).fileName())) + warnings).join(' '));
    if (!collision.scanPath.isEmpty() && collision.scanPlacement() != VoxelPlacement())
        m_banner.offer(tr("The scan must be placed in the same way, to line up with these voxels."),
                       tr("Copy the splat-transform Command"),
                       [command = placingCommand(collision.scanPath, collision.scanPlacement())] {
                           QGuiApplication::clipboard()->setText(command);
                       });
}

} // namespace daub
