#include "editor/collision/common/collision_state.h"

#include "core/collision/edits/edit_fitting.h"

namespace daub {

CollisionState::CollisionState(Workspace& shared) : workspace(shared)
{
    workspace.document.onChange(ProjectPart::Project, &voxels, [this] {
        const bool isAlone = !workspace.document.hasLevel();
        const bool hasScan = !collision().scanPath.isEmpty();
        voxels.set({.isVisible = isAlone || !collision().probes.empty(),
                    .style = hasScan ? VoxelStyle::Translucent : VoxelStyle::Solid,
                    .colorsByHeight = isAlone && !hasScan && !collision().audit.spawn});
        voxels.change([&](VoxelDisplay& display) { display.cutHeight = workspace.scope->visibility.cutHeight; });
        showsAudit.set(isAlone);
        showsScan.set(true);
        probe.choose(0);
        edit.set({});
    });
    workspace.document.onChange(ProjectPart::Voxels, &edit, [this] {
        // The selection is an index, which may now mean another edit.
        if (std::exchange(m_editCount, collision().edits.size()) != collision().edits.size())
            edit.set({});
    });
    workspace.scope.follow(&voxels, [this] {
        if (const std::optional<double> cut = workspace.scope->visibility.cutHeight; cut != voxels->cutHeight)
            voxels.change([&](VoxelDisplay& display) { display.cutHeight = cut; });
    });
}

std::optional<VoxelHit> CollisionState::pickVoxel(const Ray& ray) const
{
    if (!voxels->isVisible || !collision().hasVoxels())
        return {};
    const PlacedVoxels placed = collision().placed();
    const std::optional<VoxelHit> hit = voxels->pick(placed, ray);
    const std::optional<SurfacePoint> mesh =
        voxels->style == VoxelStyle::XRay ? std::nullopt : workspace.scope.pick(ray);
    // Voxels that back the mesh may lie a little behind it.
    const bool isBehind =
        hit && mesh &&
        glm::distance(mesh->position, ray.origin) + 4 * placed.voxelMetres() + collision().audit.tolerance <
            hit->distance;
    return isBehind ? std::nullopt : hit;
}

void CollisionState::addEdits(const QString& text, const VoxelEdits& edits) const
{
    changeEdits(text, [&](Collision& edited) { edited.addEdits(edits); });
}

void CollisionState::fitSelectedEdit(const Box3& box) const
{
    const std::optional<std::size_t> index = selectedEdit();
    if (!index || collision().edits[*index].bounds() == box)
        return;
    VoxelEdits edits = collision().edits;
    edits[*index] = fittedTo(edits[*index], box);
    changeEdits(Tr::tr("Change Edit"), [&](Collision& edited) { edited.replaceEdits(edits); });
}

void CollisionState::deleteEdits(const std::set<std::size_t>& indices)
{
    VoxelEdits kept;
    for (std::size_t index = 0; index < collision().edits.size(); ++index)
        if (!indices.contains(index))
            kept.push_back(collision().edits[index]);
    edit.set({});
    changeEdits(Tr::tr("Delete Edits"), [&](Collision& edited) { edited.replaceEdits(kept); });
}

void CollisionState::changeEdits(const QString& text, const std::function<void(Collision&)>& change) const
{
    try {
        Collision edited = collision();
        change(edited);
        workspace.document.editCollision(text, edited);
    } catch (const Error& error) {
        workspace.notices.warn({Tr::tr("The voxels were not changed: %1.").arg(error.message())});
    }
}

void CollisionState::editSetup(const QString& text, const std::function<void(AuditSetup&)>& change, Step step) const
{
    Collision edited = collision();
    change(edited.audit);
    Capsule& body = edited.audit.player.body;
    body.height = std::max(body.height, 2 * body.radius);
    workspace.document.editCollision(text, edited, step);
}

void CollisionState::removeGoal(std::size_t goal) const
{
    Collision edited = collision();
    edited.removeGoal(goal);
    workspace.document.editCollision(Tr::tr("Remove Goal"), edited);
}

void CollisionState::onCollisionChange(const QObject* context, const std::function<void()>& react) const
{
    workspace.document.onChange(ProjectPart::Level | ProjectPart::Voxels | ProjectPart::Probes |
                                    ProjectPart::AuditSetup | ProjectPart::AuditLabels,
                                context, react);
    QObject::connect(&probe, &Observable::changed, context, react);
}

void deleteSelectedProbe(CollisionState& state)
{
    const std::optional<std::size_t> index = state.probe.index();
    if (!index)
        return;
    Collision collision = state.collision();
    collision.probes.erase(collision.probes.begin() + std::ptrdiff_t(*index));
    if (state.workspace.document.editCollision(Tr::tr("Delete Probe"), collision))
        state.probe.choose(std::min(*index, collision.probes.size() - 1));
}

} // namespace daub
