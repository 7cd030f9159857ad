#include "core/document/change.h"

namespace daub {

namespace {

/// Which parts differ between two lists: `labels` if they differ only in what `copyLabels` copies from its second
/// argument to its first, and `content` as well if they differ in more.
template <class Item, class CopyLabels>
ProjectParts partsThatDiffer(std::vector<Item> before, const std::vector<Item>& after, ProjectPart content,
                             ProjectPart labels, const CopyLabels& copyLabels)
{
    if (before == after)
        return {};
    for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index)
        copyLabels(before[index], after[index]);
    return before == after ? labels : content | labels;
}

ProjectParts partsThatDiffer(const Collision& before, const Collision& now)
{
    const auto copyName = [](auto& to, const auto& from) { to.name = from.name; };
    AuditSetup apartFromGoals = before.audit;
    apartFromGoals.goals = now.audit.goals;
    ProjectParts parts;
    parts.setFlag(ProjectPart::Voxels, before.voxels() != now.voxels() || before.file != now.file ||
                                           before.placement != now.placement || before.sourcePath != now.sourcePath ||
                                           before.recipe != now.recipe);
    parts.setFlag(ProjectPart::AuditSetup, apartFromGoals != now.audit);
    parts.setFlag(ProjectPart::AcceptedFindings, before.accepted != now.accepted || before.notes != now.notes);
    parts.setFlag(ProjectPart::Scan, before.scanPath != now.scanPath);
    return parts | partsThatDiffer(before.probes, now.probes, ProjectPart::Probes, ProjectPart::AuditLabels, copyName) |
           partsThatDiffer(before.audit.goals, now.audit.goals, ProjectPart::AuditSetup, ProjectPart::AuditLabels,
                           copyName);
}

} // namespace

Change Change::undoneBy(const ProjectEdit& inverse, const Project& project)
{
    Change change;
    change.parts.setFlag(ProjectPart::Settings, inverse.paint.settings.has_value());
    change.parts.setFlag(ProjectPart::Decals, inverse.paint.decals.has_value());
    change.parts.setFlag(ProjectPart::Paths, inverse.paint.paths.has_value());
    change.parts.setFlag(ProjectPart::Orphans, inverse.paint.orphans.has_value());
    change.parts.setFlag(ProjectPart::CopyRoles, inverse.paint.copyRoles.has_value());
    change.parts.setFlag(ProjectPart::Canvases, !inverse.paint.canvases.empty());
    if (inverse.paint.layers)
        change.parts |= partsThatDiffer(*inverse.paint.layers, project.paint.layers, ProjectPart::Layers,
                                        ProjectPart::LayerLabels, [](Layer& to, const Layer& from) {
                                            to.name = from.name;
                                            to.isLocked = from.isLocked;
                                        });
    if (inverse.collision)
        change.parts |= partsThatDiffer(*inverse.collision, project.collision);
    if (inverse.level)
        change.parts |= ProjectPart::Level | ProjectPart::Settings | ProjectPart::Layers | ProjectPart::LayerLabels |
                        ProjectPart::Decals | ProjectPart::Paths | ProjectPart::Canvases | ProjectPart::Orphans |
                        ProjectPart::CopyRoles;
    for (const auto& [face, before] : inverse.paint.canvases)
        change.canvases.emplace_back(face, compare(before, canvasOrBlank(project.paint, face)));
    return change;
}

const Canvas& canvasOrBlank(const Paint& paint, FaceId face)
{
    static const Canvas blank;
    const auto found = paint.canvases.find(face);
    return found == paint.canvases.end() ? blank : found->second;
}

} // namespace daub
