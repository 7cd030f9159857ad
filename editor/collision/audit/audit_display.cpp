#include "editor/collision/audit/audit_display.h"

#include "core/base/overloaded.h"
#include "core/collision/audit/accepted.h"

#include <Qt>

namespace daub {

namespace {

const QColor goodColor(0x8CF0A8);
const QColor badColor(0xFF7A6B);
const QColor routeColor(0xFFFFFF);
const glm::dvec3 up(0, 1, 0);
/// More markers would hide the level. The list shows all findings.
constexpr std::size_t mostShownFindings = 100;

void addFinding(Markers& markers, const Finding& finding, bool isSelected)
{
    const QString label = finding.measure().isEmpty() ? finding.title() : finding.title() + ", " + finding.measure();
    markers.signs.push_back(
        {finding.position, Markers::Shape::Cross, colorOf(finding), isSelected ? label : QString()});
    if (isSelected && !finding.bounds.isEmpty())
        markers.addBox(finding.bounds, glm::dmat4(1), colorOf(finding), 1.5);
}

/// The edits of a repair that are near `inFile`. The outlines of all of a large repair would hide the place.
VoxelEdits partAround(const VoxelEdits& repair, glm::dvec3 inFile)
{
    constexpr std::size_t mostShown = 400;
    const auto distanceOf = [&](const VoxelEdit& edit) { return edit.bounds().distanceTo(inFile); };
    VoxelEdits part(std::min(repair.size(), mostShown));
    std::ranges::partial_sort_copy(repair, part, {}, distanceOf, distanceOf);
    return part;
}

} // namespace

QColor colorOf(const Finding& finding)
{
    if (finding.isExit() || finding.cause == Finding::Cause::Opening)
        return badColor;
    return finding.cause < Finding::Cause::BareMesh ? QColor(0xFFD75E) : QColor(0xF0A6FF);
}

Markers editMarkers(const Collision& collision, const VoxelEdits& edits)
{
    const glm::dmat4 worldFromFile = collision.placement.worldFromFile();
    Markers markers;
    for (const VoxelEdit& edit : edits) {
        const QColor color(edit.fills ? 0x6FD3FF : 0xFFA94D);
        std::visit(Overloaded{[&](const Box3& box) { markers.addBox(box, worldFromFile, color); },
                              [&](const Ball& ball) {
                                  markers.addCapsule(Capsule::sphere(ball.radius * collision.placement.scale),
                                                     transformPoint(worldFromFile, ball.centre), color);
                              },
                              [&](const Triangle3& corners) {
                                  for (std::size_t edge = 0; edge < 3; ++edge)
                                      markers.lines.push_back({transformPoint(worldFromFile, corners[edge]),
                                                               transformPoint(worldFromFile, corners[(edge + 1) % 3]),
                                                               color});
                              },
                              [&](const IslandSeed& seed) {
                                  markers.signs.push_back(
                                      {transformPoint(worldFromFile, seed.point), Markers::Shape::Diamond, color});
                              }},
                   edit.shape);
    }
    return markers;
}

Markers playerMarkers(const Player& player, glm::dvec3 foot, bool fits)
{
    Markers markers;
    markers.addCapsule(player.body, foot + up * player.body.halfHeight(), fits ? QColor(Qt::white) : badColor);
    return markers;
}

std::vector<std::size_t> markedFindings(const Collision& collision, const AuditReport& report,
                                        std::optional<std::size_t> selected)
{
    const std::vector<Finding>& findings = report.findings;
    std::vector<std::size_t> marked;
    for (std::size_t index = 0; index < findings.size(); ++index)
        if (index == selected || (index < mostShownFindings && !isAccepted(collision.accepted, findings[index])))
            marked.push_back(index);
    return marked;
}

Markers reportMarkers(const Collision& collision, const AuditReport& report, std::optional<std::size_t> selected)
{
    const AuditSetup& setup = collision.audit;
    Markers markers;
    for (std::size_t goal = 0; goal < setup.goals.size(); ++goal) {
        const bool isKnown = goal < report.reachesGoal.size();
        const bool isBlocked = isKnown && !report.reachesGoal[goal];
        const QString label = isBlocked                               ? Tr::tr("%1: blocked")
                              : isKnown && report.goalNeedsJump[goal] ? Tr::tr("%1: needs a jump")
                                                                      : "%1";
        markers.signs.push_back({restingPlace(collision, setup.goals[goal].position), Markers::Shape::Ring,
                                 isBlocked ? badColor
                                 : isKnown ? goodColor
                                           : Qt::white,
                                 label.arg(goalName(setup.goals, goal).left(40))});
    }
    for (const std::size_t index : markedFindings(collision, report, selected))
        addFinding(markers, report.findings[index], index == selected);
    return markers;
}

Markers spawnMarkers(const Collision& collision, bool fits)
{
    const glm::dvec3 foot = restingPlace(collision, *collision.audit.spawn);
    Markers markers = playerMarkers(collision.audit.player, foot, fits);
    markers.signs.push_back({foot, Markers::Shape::Square, Qt::white, Tr::tr("Spawn")});
    return markers;
}

Markers auditMarkers(const CollisionState& state, const Auditor& auditor, bool isWalking)
{
    const Collision& collision = state.collision();
    const AuditSetup& setup = collision.audit;
    const AuditReport& report = auditor.report();
    if (!*state.showsAudit || !collision.hasVoxels())
        return {};
    Markers markers =
        setup.spawn && !isWalking ? spawnMarkers(collision, auditor.state() != Auditor::State::Failed) : Markers();
    markers.add(reportMarkers(collision, report, auditor.selected()));
    const std::vector<glm::dvec3>& route = auditor.route();
    for (std::size_t index = 1; index < route.size(); ++index)
        markers.lines.push_back({route[index - 1], route[index], routeColor, 2.5});
    if (auditor.selected()) {
        const Finding& finding = report.findings[*auditor.selected()];
        if (!isWalking) {
            const VoxelEdits nearby = partAround(finding.repair, collision.placed().toFile(route.back()));
            markers.add(editMarkers(collision, shrunkToChange(*collision.voxels(), nearby)));
        }
        markers.lines.push_back({route.back(), finding.position, routeColor, 1.5, Qt::DotLine});
        for (const std::size_t goal : finding.goals)
            if (goal < setup.goals.size())
                markers.lines.push_back({finding.position, restingPlace(collision, setup.goals[goal].position),
                                         badColor, 1.5, Qt::DashLine});
    }
    return markers;
}

} // namespace daub
