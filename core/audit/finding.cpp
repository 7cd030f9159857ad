#include "core/audit/finding.h"

#include "core/base/error.h"

namespace daub {

const char* Finding::kind() const
{
    constexpr std::array kinds{"hole",  "leak",  "blocked",  "blocked", "blocked",
                               "probe", "probe", "mismatch", "mismatch"};
    return kinds.at(std::size_t(cause));
}

QString Finding::title() const
{
    return std::array{Tr::tr("Hole"),           Tr::tr("Leak"),      Tr::tr("Too narrow"),
                      Tr::tr("Too low"),        Tr::tr("No route"),  Tr::tr("Probe hits"),
                      Tr::tr("Probe is clear"), Tr::tr("Bare mesh"), Tr::tr("Stray voxels")}
        .at(std::size_t(cause));
}

QString Finding::explanation() const
{
    QStringList numbers;
    for (const std::size_t goal : goals)
        numbers << QString::number(goal + 1);
    const QString unreached =
        (goals.size() == 1 ? Tr::tr("Goal %1 cannot be reached.") : Tr::tr("Goals %1 cannot be reached."))
            .arg(numbers.join(", ")) +
        ' ';
    switch (cause) {
    case Cause::Hole:
        return Tr::tr("The player falls out through the bottom of the grid.");
    case Cause::Leak:
        return Tr::tr("The player walks out through the side of the grid.");
    case Cause::TooNarrow:
        return unreached + Tr::tr("The widest route is %L1 m wide here.").arg(size, 0, 'f', 2);
    case Cause::TooLow:
        return unreached + Tr::tr("The highest route is %L1 m high here.").arg(size, 0, 'f', 2);
    case Cause::NoRoute:
        return unreached + Tr::tr("There is no route, and this is the nearest that the player gets.");
    case Cause::ProbeHits:
        return Tr::tr("\"%1\" should be clear, but hits the voxels.").arg(probe);
    case Cause::ProbeIsClear:
        return Tr::tr("\"%1\" should hit the voxels, but is clear.").arg(probe);
    case Cause::BareMesh:
        return Tr::tr("The mesh has no voxels behind it.");
    case Cause::StrayVoxels:
        return Tr::tr("These voxels stand in open air, away from the mesh.");
    }
    return {};
}

} // namespace daub
