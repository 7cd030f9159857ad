#include "core/collision/audit/finding.h"

#include "core/base/error.h"

namespace daub {
namespace {

struct CauseWords {
    const char* kind;
    const char* name;
    QString title;
    QString repair;
};

CauseWords wordsFor(Finding::Cause cause)
{
    return std::array<CauseWords, 16>{
        {{"hole", "hole", Tr::tr("Hole"), Tr::tr("Plug the Hole")},
         {"leak", "leak", Tr::tr("Leak"), Tr::tr("Wall Off the Leak")},
         {"trap", "trap", Tr::tr("Trap"), Tr::tr("Add Steps Out")},
         {"opening", "opening", Tr::tr("Opening"), Tr::tr("Plug the Opening")},
         {"weakFloor", "weakFloor", Tr::tr("Weak floor"), Tr::tr("Patch the Floor")},

         {"blocked", "narrow", Tr::tr("Too narrow"), Tr::tr("Widen the Way")},
         {"blocked", "low", Tr::tr("Too low"), Tr::tr("Raise the Ceiling")},
         {"blocked", "step", Tr::tr("Step too high"), Tr::tr("Add Steps")},
         {"blocked", "slope", Tr::tr("Too steep"), Tr::tr("Add Steps")},
         {"blocked", "gap", Tr::tr("Gap too wide"), Tr::tr("Bridge the Gap")},
         {"blocked", "noRoute", Tr::tr("No route"), Tr::tr("Make a Way")},
         {"probe", "hits", Tr::tr("Probe hits"), Tr::tr("Clear Its Way")},
         {"probe", "clear", Tr::tr("Probe is clear"), Tr::tr("Block Its Way")},
         {"floater", "floater", Tr::tr("Floater"), Tr::tr("Remove the Floater")},
         {"mismatch", "bareMesh", Tr::tr("Bare mesh"), Tr::tr("Fill Along the Mesh")},
         {"mismatch", "strayVoxels", Tr::tr("Stray voxels"), Tr::tr("Remove the Voxels")}}}
        .at(std::size_t(cause));
}

QString whatIsWrong(const Finding& finding, const Player& player)
{
    using enum Finding::Cause;
    const auto sized = [&](const QString& text) { return text.arg(finding.size, 0, 'f', 2); };
    switch (finding.cause) {
    case Hole:
        return player.hovers
                   ? Tr::tr("There is no floor here, so collision goes off, and the player can walk through walls.")
                   : Tr::tr("The player falls out through the bottom of the grid.");
    case Leak:
        return Tr::tr("The player walks out through the side of the grid.");
    case Trap:
        return Tr::tr("The player gets in here, and cannot get back to the spawn.");
    case Opening:
        return Tr::tr("The fly camera gets out of the room here.");
    case WeakFloor:
        return Tr::tr("The floor is ragged here, and only just bears the player.");
    case Floater:
        return Tr::tr("These voxels float in the player's way.");
    case TooNarrow:
        return sized(Tr::tr("The widest route is %L1 m wide here."));
    case TooLow:
        return sized(Tr::tr("The highest route is %L1 m high here."));
    case StepTooHigh:
        return sized(Tr::tr("The easiest route has a step of %L1 m here."));
    case TooSteep:
        return Tr::tr("The easiest route has a slope of %L1° here.").arg(finding.degrees, 0, 'f', 0);
    case GapTooWide:
        return sized(Tr::tr("The easiest route has a gap of %L1 m here."));
    case NoRoute:
        return !finding.bounds.isEmpty() ? Tr::tr("A wall is in the way here.")
                                         : Tr::tr("There is no route, and this is the nearest that the player gets.");
    case ProbeHits:
        return Tr::tr("\"%1\" should be clear, but hits the voxels.").arg(finding.probe);
    case ProbeIsClear:
        return Tr::tr("\"%1\" should hit the voxels, but is clear.").arg(finding.probe);
    case BareMesh:
        return Tr::tr("The mesh has no voxels behind it.");
    case StrayVoxels:
        return Tr::tr("These voxels stand in open air, away from the mesh.");
    }
    return {};
}

} // namespace

const char* Finding::kind() const
{
    return wordsFor(cause).kind;
}

const char* Finding::causeName() const
{
    return wordsFor(cause).name;
}

QString Finding::title() const
{
    return wordsFor(cause).title;
}

QString Finding::headline(const std::vector<Goal>& allGoals) const
{
    QStringList names(probe.isEmpty() ? 0 : 1, probe);
    for (const std::size_t goal : goals)
        if (goal < allGoals.size())
            names << goalName(allGoals, goal);
    const QString what = needsJump ? Tr::tr("%1, by a jump").arg(title()) : title();
    return names.isEmpty() ? what : Tr::tr("%1: %2").arg(what, names.join(", "));
}

QString Finding::repairTitle() const
{
    return needsWall ? Tr::tr("Wall Off the Hole") : wordsFor(cause).repair;
}

QString Finding::measure() const
{
    if (cause == Cause::TooSteep)
        return QString("%L1°").arg(degrees, 0, 'f', 0);
    return size > 0 ? Tr::tr("%L1 m").arg(size, 0, 'f', 2) : QString();
}

QString Finding::explanation(const AuditSetup& setup) const
{
    const std::vector<Goal>& allGoals = setup.goals;
    QStringList names;
    for (const std::size_t goal : goals)
        names << (goal < allGoals.size() && !allGoals[goal].name.isEmpty() ? '"' + allGoals[goal].name + '"'
                                                                           : QString::number(goal + 1));
    QStringList sentences{whatIsWrong(*this, setup.player)};
    if (!goals.empty())
        sentences.prepend(
            (goals.size() == 1 ? Tr::tr("Goal %1 cannot be reached.") : Tr::tr("Goals %1 cannot be reached."))
                .arg(names.join(", ")));
    if (needsJump)
        sentences << Tr::tr("It takes a jump to get there.");
    return sentences.join(' ');
}

QString goalName(const std::vector<Goal>& goals, std::size_t index)
{
    return goals[index].name.isEmpty() ? Tr::tr("Goal %1").arg(index + 1) : goals[index].name;
}

} // namespace daub
