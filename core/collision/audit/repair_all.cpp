#include "core/collision/audit/repair_all.h"

#include "core/collision/audit/accepted.h"
#include "core/collision/audit/audit.h"
#include "core/collision/player/reach.h"

namespace daub {
namespace {

VoxelEdits repairsOf(std::span<const Finding> findings)
{
    VoxelEdits edits;
    for (const Finding& finding : findings)
        edits.insert(edits.end(), finding.repair.begin(), finding.repair.end());
    return edits;
}

class RoutineRepair {
public:
    RoutineRepair(const Project& project, Progress progress)
        : m_level(project.level), m_progress(std::move(progress)), m_outcome{project.collision},
          m_report(auditWalk(project, m_progress.takeShare(0.35)))
    {
    }

    RepairOutcome run()
    {
        // A wall can be a place to jump from, and a plug leads to floor that was out of reach.
        constexpr int mostRounds = 6;
        for (int round = 0; round < mostRounds; ++round) {
            std::vector<Finding> open = m_report.findings;
            std::erase_if(open, [&](const Finding& finding) {
                return !finding.isRoutine() || isAccepted(m_outcome.collision.accepted, finding) ||
                       isAccepted(m_refused, finding);
            });
            if (open.empty())
                break;
            // Only walls may cut floor off, so they are tried apart from the rest.
            const auto flaws = std::ranges::stable_partition(open, &Finding::isExit);
            for (const std::span<const Finding> batch :
                 {std::span<const Finding>(flaws), {open.begin(), flaws.begin()}})
                if (!batch.empty())
                    attempt(batch);
        }
        m_outcome.left = m_report.findings;
        return m_outcome;
    }

private:
    /// Tries to repair all `findings` at once. If that does harm, tries each half separately.
    void attempt(std::span<const Finding> findings)
    {
        Collision collision = m_outcome.collision;
        const VoxelEdits edits = repairsOf(findings);
        collision.addEdits(edits);
        std::optional<AuditReport> report = edits.empty() ? std::nullopt : auditIfHarmless(collision);
        if (report && (findings.front().isExit() || !losesFloor(*report, findings))) {
            m_outcome.collision = std::move(collision);
            for (const Finding& finding : findings) {
                const auto isUnchanged = [&](const Finding& left) {
                    return left.cause == finding.cause && left.bounds == finding.bounds;
                };
                if (std::ranges::any_of(report->findings, isUnchanged))
                    m_refused.push_back(toKnown(finding));
                else
                    ++m_outcome.repaired;
            }
            m_report = std::move(*report);
        } else if (findings.size() == 1) {
            m_refused.push_back(toKnown(findings.front()));
        } else {
            attempt(findings.first(findings.size() / 2));
            attempt(findings.subspan(findings.size() / 2));
        }
    }

    /// Whether the player gets to much less floor in `after`, than was on top of the `repaired` flaws.
    bool losesFloor(const AuditReport& after, std::span<const Finding> repaired) const
    {
        double allowedSquareMetres = 1;
        for (const Finding& finding : repaired)
            allowedSquareMetres += finding.bounds.size().x * finding.bounds.size().z;
        return after.floor->squareMetres < m_report.floor->squareMetres - allowedSquareMetres;
    }

    /// Audits the repaired voxels, and adds steps to them where the repair has made a trap. None if harm is left.
    std::optional<AuditReport> auditIfHarmless(Collision& collision, int triesLeft = 3)
    {
        Ground ground(std::make_shared<Heightfield>(collision.placed()), collision.audit.player);
        if (!ground.standAt(ground.heightfield().toGround(*collision.audit.spawn)))
            return {};
        AuditReport report = auditWalk({.level = m_level, .collision = collision}, m_progress.takeShare(0.35));
        for (std::size_t goal = 0; goal < report.reachesGoal.size(); ++goal)
            if (m_report.reachesGoal[goal] && !report.reachesGoal[goal])
                return {};
        std::vector<Finding> traps;
        std::ranges::copy_if(report.findings, std::back_inserter(traps),
                             [&](const Finding& finding) { return isNewTrap(finding); });
        if (traps.empty())
            return report;
        if (triesLeft == 0)
            return {};
        collision.addEdits(repairsOf(traps));
        return auditIfHarmless(collision, triesLeft - 1);
    }

    /// Whether `finding` is a trap at a place that the player could enter and leave until now.
    bool isNewTrap(const Finding& finding) const
    {
        const auto isSameTrap = [&](const Finding& old) {
            return old.cause == finding.cause && old.bounds.grown(0.5).overlaps(finding.bounds);
        };
        Reach& reach = *m_report.reach;
        return finding.cause == Finding::Cause::Trap && std::ranges::none_of(m_report.findings, isSameTrap) &&
               reach.placeOver(reach.ground().heightfield().toGround(finding.position));
    }

    LevelPtr m_level;
    Progress m_progress;
    RepairOutcome m_outcome;
    AuditReport m_report;
    std::vector<KnownFinding> m_refused;
};

} // namespace

RepairOutcome repairAll(const Project& project, const Progress& progress)
{
    return RoutineRepair(project, progress).run();
}

} // namespace daub
