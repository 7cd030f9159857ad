#include "core/audit/audit.h"
#include "editor/cli/command.h"

namespace daub {

namespace {

/// What the command line gives takes the place of what a project has.
void applyOptions(const Arguments& arguments, AuditSetup& setup)
{
    const auto read = [&](const char* option, double& value, double min, double max) {
        if (arguments.has(option))
            value = arguments.number(option, min, max);
    };
    read("radius", setup.player.body.radius, Capsule::minRadius, Capsule::maxRadius);
    read("height", setup.player.body.height, 2 * setup.player.body.radius, Capsule::maxHeight);
    read("step", setup.player.step, 0, Capsule::maxHeight);
    read("tolerance", setup.tolerance, AuditSetup::minTolerance, AuditSetup::maxTolerance);
    if (arguments.has("spawn"))
        setup.spawn = arguments.point("spawn");
    if (arguments.has("goal"))
        setup.goals = arguments.points("goal");
    if (!setup.spawn)
        throw UsageError(Tr::tr("--spawn is needed, or a project that has a spawn"));
}

/// To a tenth of a millimetre, which is the slack that the player is given.
template <class Metres>
Metres rounded(Metres value)
{
    return glm::round(value * 1e4) / 1e4 + 0.0;
}

Json findingJson(const Finding& finding)
{
    Json json = {{"kind", finding.kind()},
                 {"position", components(rounded(finding.position))},
                 {"size", rounded(finding.size)},
                 {"message", finding.explanation().toStdString()}};
    if (!finding.bounds.isEmpty())
        json["bounds"] = toJson(Box3{rounded(finding.bounds.min), rounded(finding.bounds.max)});
    if (!finding.goals.empty())
        json.update({{"goals", finding.goals}, {"clearance", rounded(finding.size)}});
    if (!finding.probe.isNull())
        json["probe"] = finding.probe.toStdString();
    return json;
}

Outcome runCheck(Invocation& run)
{
    Project project = run.openVoxels(0.1);
    applyOptions(run.arguments, project.collision.audit);
    const AuditReport report = aboutFile(run.operand(0), [&] { return audit(project, run.progress.part(0.1, 1)); });

    Outcome outcome{{{"reachableArea", rounded(report.floor->squareMetres)},
                     {"goals", report.reachesGoal},
                     {"findings", Json::array()}},
                    {Tr::tr("Reachable floor: %1 m²").arg(report.floor->squareMetres, 0, 'f', 1)},
                    report.findings.empty() ? Done : ProblemsFound};
    if (!report.reachesGoal.empty())
        outcome.lines << Tr::tr("Goals reached: %1 of %2")
                             .arg(std::ranges::count(report.reachesGoal, true))
                             .arg(report.reachesGoal.size());
    outcome.lines << Tr::tr("Findings: %1").arg(report.findings.size());
    for (const Finding& finding : report.findings) {
        outcome.json["findings"].push_back(findingJson(finding));
        const glm::dvec3 at = glm::round(finding.position * 100.0) / 100.0 + 0.0;
        outcome.lines << Tr::tr("%1 at %2,%3,%4, size %5 m: %6")
                             .arg(finding.kind())
                             .arg(at.x, 0, 'f', 2)
                             .arg(at.y, 0, 'f', 2)
                             .arg(at.z, 0, 'f', 2)
                             .arg(finding.size, 0, 'f', 2)
                             .arg(finding.explanation());
    }
    return outcome;
}

} // namespace

CliCommand checkCommand()
{
    const AuditSetup usual;
    return {"voxel check",
            {"V"},
            Tr::tr("Find holes, leaks and blocked goals. Exits with 3 if there are any."),
            {{"spawn", Tr::tr("Where the player starts. It drops to the floor below."), "X,Y,Z"},
             {"goal", Tr::tr("A place that the player must reach. It may be repeated."), "X,Y,Z"},
             {"radius", Tr::tr("The player's radius (default: %1).").arg(usual.player.body.radius), "M"},
             {"height", Tr::tr("The player's height (default: %1).").arg(usual.player.body.height), "M"},
             {"step", Tr::tr("The highest step (default: %1).").arg(usual.player.step), "M"},
             {"tolerance",
              Tr::tr("How far a project's mesh and voxels may lie apart (default: %1).").arg(usual.tolerance), "M"}},
            runCheck};
}

} // namespace daub
