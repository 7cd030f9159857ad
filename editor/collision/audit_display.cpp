#include "editor/collision/audit_display.h"

#include "core/base/overloaded.h"
#include "core/collision/audit/accepted.h"

#include <Qt>

#include <ranges>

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
    if (finding.isExit())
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

glm::dvec3 restingPlace(const Collision& collision, glm::dvec3 point)
{
    const PlacedVoxels voxels = collision.placed();
    const std::optional<VoxelHit> floor = voxels.raycast({point, -up});
    return floor ? floor->point : point;
}

Markers playerMarkers(const Player& player, glm::dvec3 foot, bool fits)
{
    Markers markers;
    markers.addCapsule(player.body, foot + up * player.body.halfHeight(), fits ? QColor(Qt::white) : badColor);
    return markers;
}

std::vector<std::size_t> markedFindings(const Collision& collision, const Auditor& auditor)
{
    const std::vector<Finding>& findings = auditor.report().findings;
    std::vector<std::size_t> marked;
    for (std::size_t index = 0; index < findings.size(); ++index)
        if (index == auditor.selected() ||
            (index < mostShownFindings && !isAccepted(collision.accepted, findings[index])))
            marked.push_back(index);
    return marked;
}

Markers auditMarkers(const CollisionState& state, const Auditor& auditor, bool isWalking)
{
    const Collision& collision = state.collision();
    const AuditSetup& setup = collision.audit;
    const AuditReport& report = auditor.report();
    Markers markers;
    if (!*state.showsAudit || !collision.hasVoxels())
        return markers;
    if (setup.spawn && !isWalking) {
        const glm::dvec3 foot = restingPlace(collision, *setup.spawn);
        markers = playerMarkers(setup.player, foot, auditor.state() != Auditor::State::Failed);
        markers.signs.push_back({foot, Markers::Shape::Square, Qt::white, Tr::tr("Spawn")});
    }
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
    for (const std::size_t index : markedFindings(collision, auditor))
        addFinding(markers, report.findings[index], index == auditor.selected());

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

glm::dvec3 pointBeforeEnd(const std::vector<glm::dvec3>& route, double metres)
{
    const auto backwards = std::views::reverse(route);
    const auto point =
        std::ranges::find_if(backwards, [&](glm::dvec3 each) { return glm::distance(each, route.back()) >= metres; });
    return point == backwards.end() ? route.front() : *point;
}

Camera cameraOnFinding(const CollisionState& state, const Auditor& auditor, const View& view)
{
    const Finding& finding = auditor.report().findings[*auditor.selected()];
    const Capsule& body = state.collision().audit.player.body;
    const double distance = body.height * 3 + std::min(finding.size, body.height * 6);
    // The middle of a large hole is empty sky, so the view stays with the edge that the player goes over.
    const glm::dvec3 edge = auditor.route().back();
    const bool isFarOut = finding.isExit() && glm::distance(edge, finding.position) > body.height / 2;
    const glm::dvec3 target = isFarOut ? edge : finding.position;
    // Where there is no route, the place itself says nothing: it is the way from there to the goal that matters.
    const bool lacksRoute = finding.cause == Finding::Cause::NoRoute;
    if (lacksRoute || glm::distance(edge, target) > distance) {
        Box3 bounds = finding.bounds;
        bounds.add(finding.position);
        const std::vector<Goal>& goals = state.collision().audit.goals;
        for (const std::size_t goal : finding.goals)
            if (lacksRoute && goal < goals.size())
                bounds.add(restingPlace(state.collision(), goals[goal].position));
        return view.camera.framing(bounds.grown(body.height), view.aspect());
    }
    const glm::dvec3 stand = pointBeforeEnd(auditor.route(), body.height * 1.5);
    const glm::dvec3 back = unitOr((stand - target) * glm::dvec3(1, 0, 1), {0, 0, 1});
    const Ray upward{auditor.route().back() + up * body.halfHeight(), glm::normalize(back + up)};
    const VoxelDisplay& display = *state.voxels;
    const std::optional<VoxelHit> voxel =
        display.isVisible ? display.pick(state.collision().placed(), upward) : std::nullopt;
    const std::optional<SurfacePoint> mesh = state.workspace.scope.pick(upward);
    const bool isCovered =
        (voxel && voxel->distance < distance) || (mesh && glm::distance(mesh->position, upward.origin) < distance);
    return Camera::lookingAt(isCovered ? stand + up * (2 * body.halfHeight() - body.radius) : upward.at(distance),
                             target);
}

} // namespace daub
