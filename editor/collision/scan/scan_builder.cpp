#include "editor/collision/scan/scan_builder.h"

#include "core/collision/build/scan_voxeliser.h"
#include "core/document/voxel_source.h"
#include "widgets/controls/jobs.h"

namespace daub {

ScanBuilder::ScanBuilder(CollisionState& state) : m_state(state)
{
    Document& document = state.workspace.document;
    document.onChange(ProjectPart::Voxels | ProjectPart::Scan, this,
                      [this, known = std::make_shared<Collision>()](const Change& change) {
                          // Edits are replayed on what is being built. Any other change to the voxels overtakes it.
                          const Collision& now = m_state.collision();
                          const bool isOvertaken = change.touches(ProjectPart::Scan) ||
                                                   change.touches(ProjectPart::Project) || now.file != known->file ||
                                                   now.placement != known->placement;
                          *known = {.file = now.file, .placement = now.placement};
                          if (isOvertaken)
                              cancel();
                      });
    state.workspace.scan.follow(this, [this] { Q_EMIT changed(); });
    connect(&state.workspace.scan, &Observable::changed, this, &ScanBuilder::followScanFile, Qt::QueuedConnection);
    m_ticker.setInterval(std::chrono::milliseconds(100));
    connect(&m_ticker, &QTimer::timeout, this, [this, &document] {
        if (m_finish && !document.isInTransaction() && !isUserKeptWaiting())
            std::exchange(m_finish, {})();
        Q_EMIT changed();
    });
}

VoxelPlacement ScanBuilder::scanPlacement() const
{
    return m_wanted ? m_wanted->placement : m_state.collision().scanPlacement();
}

std::optional<double> ScanBuilder::progress() const
{
    return m_wanted ? std::optional(m_job.fraction()) : std::nullopt;
}

void ScanBuilder::change(const QString& text, const std::function<void(ScanRecipe&)>& edit, Step step)
{
    const ScanPtr scan = *m_state.workspace.scan;
    if (!scan) {
        m_state.workspace.notices.tell(Tr::tr("The voxels are built from the scan, which is not loaded."));
        Q_EMIT changed();
        return;
    }
    const Collision& collision = m_state.collision();
    ScanRecipe wanted = recipe().value_or(ScanRecipe{scanPlacement()});
    if (!m_wanted)
        wanted.inside = collision.audit.spawn;
    edit(wanted);
    wanted.scanTime = m_scanTime;
    m_step = m_wanted ? m_step : step;
    m_wanted = wanted;
    m_finish = {};

    const auto build = [scan, wanted](const Progress& progress) {
        ScanRecipe boxed = wanted;
        boxed.box = wanted.box ? wanted.box : densePartOf(*scan, wanted.placement);
        return std::pair(voxelise(*scan, boxed, progress), boxed);
    };
    m_job.start(
        build,
        [this, text](const std::pair<VoxelFile, ScanRecipe>& built) {
            m_finish = [this, text, built] { take(text, built.first, built.second); };
        },
        [this](const QString& problem) {
            cancel();
            m_state.workspace.notices.warn({Tr::tr("The voxels were not changed: %1.").arg(problem)});
        });
    m_ticker.start();
    Q_EMIT changed();
}

void ScanBuilder::place(const QString& text, const VoxelPlacement& placement, Step step)
{
    if (recipe()) {
        change(text, [&](ScanRecipe& wanted) { wanted = wanted.placedAt(placement); }, step);
        return;
    }
    Collision collision = m_state.collision();
    const bool isTurned = collision.placement.isTurned;
    collision.placement = placement;
    collision.placement.isTurned = isTurned;
    m_state.workspace.document.editCollision(text, collision, step);
}

void ScanBuilder::cancel()
{
    m_job.cancel();
    m_ticker.stop();
    m_wanted.reset();
    m_finish = {};
    Q_EMIT changed();
}

void ScanBuilder::followScanFile()
{
    const Collision& collision = m_state.collision();
    m_scanTime = scanTimeOf(collision.scanPath);
    if (*m_state.workspace.scan && collision.recipe && collision.recipe->scanTime != m_scanTime &&
        !m_state.workspace.document.history().canRedo())
        change(Tr::tr("Build Voxels"), [](ScanRecipe&) {}, Step::New);
}

void ScanBuilder::take(const QString& text, const VoxelFile& voxels, const ScanRecipe& recipe)
{
    cancel();
    try {
        Collision collision = m_state.collision();
        collision.setScanVoxels(voxels, recipe);
        m_state.workspace.document.editCollision(text, collision, m_step);
        m_state.showVoxels();
    } catch (const Error& error) {
        m_state.workspace.notices.warn({Tr::tr("The voxels were not changed: %1.").arg(error.message())});
    }
}

} // namespace daub
