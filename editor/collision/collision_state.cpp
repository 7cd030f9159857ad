#include "editor/collision/collision_state.h"

namespace daub {

CollisionState::CollisionState(Workspace& shared) : workspace(shared)
{
    QObject::connect(&workspace.document, &Document::wasReset, &voxels, [this] {
        const bool isAlone = !workspace.document.hasLevel();
        voxels.set({.isVisible = isAlone || !collision().probes.empty(), .colorsByHeight = isAlone});
        showsAudit.set(isAlone);
        probe.choose(0);
    });
}

void CollisionState::onCollisionChange(const QObject* context, const std::function<void()>& react) const
{
    for (const auto signal : {&Document::levelChanged, &Document::voxelsChanged, &Document::auditSetupChanged})
        QObject::connect(&workspace.document, signal, context, react);
    QObject::connect(&workspace.document, &Document::probesChanged, context, react);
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
