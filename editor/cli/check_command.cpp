#include "core/base/io/file_kinds.h"
#include "core/base/io/files.h"
#include "core/collision/audit/accepted.h"
#include "core/collision/audit/audit.h"
#include "core/collision/audit/audit_json.h"
#include "core/collision/audit/repair_all.h"
#include "core/collision/audit/setup/known_finding.h"
#include "core/collision/player/walkable_floor.h"
#include "core/collision/report/html_report.h"
#include "core/collision/voxel_export.h"
#include "core/document/file/project_file.h"
#include "editor/cli/command.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace daub {
namespace {

/// Overrides the project's audit setup with the options on the command line.
void applyOptions(const Arguments& arguments, AuditSetup& setup)
{
    const auto read = [&](const char* option, double& value, double min, double max) {
        if (arguments.has(option))
            value = arguments.number(option, min, max);
    };
    Player& player = setup.player;
    if (arguments.has("player"))
        setup.choose(playerPresets().at(arguments.choice("player", playerPresetNames)));
    setup.findsTraps = setup.findsTraps || arguments.has("traps");
    read("radius", player.body.radius, Capsule::minRadius, Capsule::maxRadius);
    read("height", player.body.height, 2 * player.body.radius, Capsule::maxHeight);
    read("step", player.step, 0, Capsule::maxHeight);
    read("jump", player.jump, 0, Player::maxJump);
    read("slope", player.slopeDegrees, Player::minSlopeDegrees, 90);
    read("speed", player.speed, 0, Player::maxSpeed);
    read("tolerance", setup.tolerance, AuditSetup::minTolerance, AuditSetup::maxTolerance);
    if (arguments.has("spawn"))
        setup.spawn = arguments.point("spawn");
    if (arguments.has("goal")) {
        setup.goals.clear();
        for (const glm::dvec3& point : arguments.points("goal"))
            setup.goals.push_back({point});
    }
    if (!setup.spawn)
        throw UsageError(Tr::tr("--spawn is needed, or a project that has a spawn"));
}

/// `inspect` sees the project as it was opened, before the options change it.
Project projectToCheck(Invocation& run, const std::function<void(const Project&)>& inspect = {})
{
    const Arguments& arguments = run.arguments;
    const bool isProject = kindOf(run.operand(0)) == FileKind::Project;
    if (arguments.has("voxels") && !isProject)
        throw UsageError(Tr::tr("--voxels takes the place of a project's voxels, and needs a project"));
    Project project = arguments.has("voxels") ? loadProject(run.operand(0), run.warnings, run.progress.part(0, 0.1))
                                              : run.openVoxels(0.1);
    if (inspect)
        inspect(project);
    Collision& collision = project.collision;
    if (arguments.has("voxels")) {
        // The project's edits were made for its own voxel file. Another file, such as an export, is used as it is.
        const QString path = arguments.text("voxels");
        const VoxelFile voxels = loadVoxels(path);
        const Collision own = collision;
        aboutFile(path, [&] { collision.setVoxels(voxels, path); });
        if (!own.isOwnFile(voxels, path) && (collision.placement != own.placement || collision.edits != own.edits))
            run.warnings << Tr::tr(
                                "The project's placement and edits are for its own voxel file, and do not apply to %1.")
                                .arg(path);
    }
    applyOptions(arguments, collision.audit);
    if (arguments.has("baseline")) {
        aboutFile(arguments.text("baseline"), [&] {
            const Json json = parseJson(readFile(arguments.text("baseline")));
            if (!JsonField(json)["findings"])
                throw Error(Tr::tr("this is not what \"voxel check --json\" prints: it has no \"findings\""));
            std::ranges::copy(knownFindingsFromJson(JsonField(json)["findings"], "reason"),
                              std::back_inserter(collision.accepted));
        });
    }
    return project;
}

/// Adds a line for each finding, and fails the command if any has not been accepted.
void listFindings(const std::vector<Finding>& findings, const Collision& collision, Outcome& outcome)
{
    outcome.lines << Tr::tr("Findings: %1").arg(findings.size());
    for (const Finding& finding : findings) {
        const glm::dvec3 at = glm::round(finding.position * 100.0) / 100.0 + 0.0;
        outcome.lines << Tr::tr("%1 at %2,%3,%4, size %5 m: %6")
                             .arg(finding.kind())
                             .arg(at.x, 0, 'f', 2)
                             .arg(at.y, 0, 'f', 2)
                             .arg(at.z, 0, 'f', 2)
                             .arg(finding.size, 0, 'f', 2)
                             .arg(finding.explanation(collision.audit));
        if (isAccepted(collision.accepted, finding))
            outcome.lines.back() += ' ' + Tr::tr("(accepted)");
        else
            outcome.status = ProblemsFound;
    }
}

Outcome runCheck(Invocation& run)
{
    const QString page = run.arguments.has("report") ? run.arguments.text("report") : QString();
    if (run.arguments.has("report") && !page.endsWith(".html", Qt::CaseInsensitive))
        throw UsageError(Tr::tr("the output's name must end in %1").arg(".html"), page);
    const Project project = projectToCheck(run);
    const double share = page.isEmpty() ? 1 : 0.6;
    const AuditReport report = aboutFile(run.operand(0), [&] { return audit(project, run.progress.part(0.1, share)); });
    if (!page.isEmpty())
        writeFile(page,
                  {reportAsHtml(report, project, QFileInfo(run.operand(0)).fileName(), run.progress.part(share, 1))});
    Outcome outcome{reportAsJson(report, project.collision),
                    {Tr::tr("Reachable floor: %1 m²").arg(report.floor->squareMetres, 0, 'f', 1)}};
    if (!report.reachesGoal.empty())
        outcome.lines << Tr::tr("Goals reached: %1 of %2")
                             .arg(std::ranges::count(report.reachesGoal, true))
                             .arg(report.reachesGoal.size());
    for (std::size_t goal = 0; goal < report.goalNeedsJump.size(); ++goal)
        if (report.goalNeedsJump[goal])
            outcome.lines << Tr::tr("%1: needs a jump").arg(goalName(project.collision.audit.goals, goal));
    listFindings(report.findings, project.collision, outcome);
    return outcome;
}

Outcome runRepair(Invocation& run)
{
    const QString path = run.lockVoxelOutput();
    run.protect(run.arguments.texts("baseline") + run.arguments.texts("voxels"));
    Project project = projectToCheck(run, [&](const Project& opened) { run.protectSources(opened); });
    Collision& collision = project.collision;
    const RepairOutcome repair = aboutFile(run.operand(0), [&] {
        // The verdict must be on the voxels that are written.
        if (exportResamples(collision, path))
            collision = {.file = worldVoxels(collision),
                         .audit = collision.audit,
                         .accepted = collision.accepted,
                         .notes = collision.notes};
        return repairAll(project, run.progress.part(0.1, 0.9));
    });
    exportVoxels(repair.collision, path, run.warnings);
    Outcome outcome{{{"repaired", repair.repaired}, {"findings", findingsAsJson(repair.left, repair.collision)}},
                    {Tr::tr("Findings repaired: %1").arg(repair.repaired)}};
    listFindings(repair.left, repair.collision, outcome);
    const auto isLeftOpen = [&](const Finding& finding) {
        return finding.isRoutine() && !isAccepted(collision.accepted, finding);
    };
    if (std::ranges::any_of(repair.left, isLeftOpen))
        run.warnings << Tr::tr(
            "Some are left: no repair was found that spares the goals and the spawn, and makes no trap.");
    return outcome;
}

} // namespace

std::vector<CliCommand> auditCommands()
{
    const AuditSetup usual;
    const QList<QCommandLineOption> options{
        {"spawn", Tr::tr("Where the player starts. It drops to the floor below."), "X,Y,Z"},
        {"goal", Tr::tr("A place that the player must reach. It may be repeated."), "X,Y,Z"},
        {"player",
         Tr::tr("The player of PlayCanvas's viewer (the default, unless a project has its own), or a plain walker for "
                "whom no traps, floaters, openings or weak floors are found. The next six options change it."),
         "viewer|walker"},
        {"radius", Tr::tr("The player's radius (default: %1).").arg(usual.player.body.radius), "M"},
        {"height", Tr::tr("The player's height (default: %1).").arg(usual.player.body.height), "M"},
        {"step", Tr::tr("The highest step (default: %1).").arg(usual.player.step), "M"},
        {"jump", Tr::tr("The highest ledge that a jump gets onto (default: %1; 0 is no jump).").arg(usual.player.jump),
         "M"},
        {"slope", Tr::tr("The steepest slope (default: %1; 90 is no limit).").arg(usual.player.slopeDegrees),
         "DEGREES"},
        {"speed", Tr::tr("Metres a second, which carry the player off a ledge (default: %1).").arg(usual.player.speed),
         "M"},
        {"traps", Tr::tr("Find places that can be entered and not left, whoever the player is.")},
        {"tolerance", Tr::tr("How far a project's mesh and voxels may lie apart (default: %1).").arg(usual.tolerance),
         "M"},
        {"baseline", Tr::tr("An earlier output of --json. Its findings are accepted."), "OLD.json"},
        {"voxels", Tr::tr("Use these voxels in place of the project's."), "V"}};
    return {{"voxel check",
             {"V"},
             Tr::tr("Find holes, leaks, traps, floaters, openings, weak floors and blocked goals. Exits with 3 if "
                    "there are any."),
             options + QList<QCommandLineOption>{{"report", Tr::tr("Also write a report with plans and pictures."),
                                                  "OUT.html"}},
             runCheck},
            {"voxel repair",
             {"V"},
             Tr::tr("Mend holes, leaks, floaters, openings and weak floors. Exits with 3 if any are left, or a trap."),
             QList{outputOption("OUT.voxel.json")} + options,
             runRepair}};
}

} // namespace daub
