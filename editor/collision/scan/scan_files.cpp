#include "editor/collision/scan/scan_files.h"

#include "core/base/io/file_kinds.h"
#include "core/collision/scan/scan_file.h"
#include "editor/files/recent_files.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/banner.h"
#include "widgets/controls/jobs.h"
#include "widgets/viewport/viewport.h"

#include <QFileInfo>

namespace daub {

ScanFiles::ScanFiles(const Workbench& bench, CollisionState& state, ProjectFiles& projects)
    : m_bench(bench), m_state(state), m_projects(projects)
{
    projects.setOpener(FileKind::Scan, [this](const QString& path) { return open(path, false); });
    bench.workspace.document.onChange(ProjectPart::Scan, this, [this](const Change& change) {
        m_keepsCamera = change.outlook.has_value();
        follow();
    });
}

void ScanFiles::chooseAndOpen()
{
    const QString path = chooseFileToOpen(&m_bench.window, "voxels", tr("Open Scan"),
                                          tr("Scans (%1);;All files (*)").arg(wildcardsOf(FileKind::Scan)));
    if (!path.isEmpty())
        open(path, true);
}

bool ScanFiles::open(const QString& path, bool mustJoin)
{
    ScanPtr scan;
    if (!runJob(&m_bench.window, tr("Opening %1…").arg(QFileInfo(path).fileName()), tr("The scan could not be opened."),
                [&](const Progress& progress) { scan = loadScan(path, progress); }))
        return false;
    Workspace& workspace = m_bench.workspace;
    const bool joins = mustJoin || m_projects.holdsUsersWork();
    // Voxels that were opened just before are the scan's own.
    const bool keepsVoxels = joins || (!workspace.document.hasLevel() && m_path.isEmpty());
    Collision collision = keepsVoxels ? m_state.collision() : Collision();
    const bool wasEmpty = workspace.document.project().bounds().isEmpty();
    m_job.cancel();
    // A scan that takes the place of a missing one is that one, moved.
    if (QFileInfo::exists(collision.scanPath) && QFileInfo(collision.scanPath) != QFileInfo(path))
        collision.recipe.reset();
    collision.scanPath = m_path = QFileInfo(path).absoluteFilePath();
    m_state.showsScan.set(true);
    workspace.scan.set(scan);
    m_bench.banner.hide();
    if (joins)
        workspace.document.editCollision(tr("Open Scan"), collision);
    else
        m_projects.start({.collision = collision});
    if (wasEmpty)
        m_bench.viewport.resetCamera();
    // Solid voxels would hide the whole scan.
    if (m_state.voxels->style == VoxelStyle::Solid)
        m_state.voxels.change([](VoxelDisplay& display) { display.style = VoxelStyle::Translucent; });
    RecentFilesMenu::remember(path);
    Q_EMIT opened();
    return true;
}

void ScanFiles::follow()
{
    Workspace& workspace = m_bench.workspace;
    if (std::exchange(m_path, m_state.collision().scanPath) == m_state.collision().scanPath && *workspace.scan)
        return;
    m_job.cancel();
    if (!m_path.isEmpty()) {
        const auto take = [this, &workspace](const ScanPtr& scan) {
            workspace.scan.set(scan);
            if (workspace.document.project().bounds().isEmpty() && !m_keepsCamera)
                m_bench.viewport.resetCamera();
        };
        const auto fail = [this, &workspace](const QString& error) {
            workspace.scan.set(nullptr);
            m_bench.banner.offer(tr("This project's scan cannot be shown. %1.").arg(error), tr("Locate…"),
                                 [this] { chooseAndOpen(); });
        };
        m_job.start([path = m_path](const Progress& progress) { return loadScan(path, progress); }, take, fail);
    }
    workspace.scan.set(nullptr);
}

} // namespace daub
