#include "editor/collision/probes/clip_drag.h"

#include "editor/collision/common/box_handles.h"
#include "editor/collision/probes/probe_display.h"

namespace daub {

namespace {

class ClipDrag : public Drag {
public:
    ClipDrag(CollisionState& state, int side) : m_state(state), m_side(side), m_before(state.voxels->clip) {}
    ClipDrag(const ClipDrag&) = delete;
    ClipDrag& operator=(const ClipDrag&) = delete;

    ~ClipDrag() override
    {
        if (m_before)
            m_state.voxels.change([&](VoxelDisplay& display) { display.clip = *m_before; });
    }

    void moveTo(const Pointer& pointer) override
    {
        const PlacedVoxels voxels = m_state.collision().placed();
        const int axis = m_side % 3;
        const std::optional<glm::dvec3> place =
            slidTowards(pointer.ray(), clipHandle(voxels, *m_state.voxels, m_side), voxels.rotation()[axis]);
        if (!place)
            return;
        const double share = voxels.toGrid(*place)[axis] / std::max(voxels.voxels().gridSize()[axis], 1);
        m_state.voxels.change(
            [&](VoxelDisplay& display) { moveSide(display.clip, m_side, std::clamp(share, 0.0, 1.0)); });
    }

    void finish() override { m_before.reset(); }

private:
    CollisionState& m_state;
    int m_side;
    std::optional<Box3> m_before;
};

} // namespace

std::unique_ptr<Drag> makeClipDrag(CollisionState& state, int side)
{
    return std::make_unique<ClipDrag>(state, side);
}

} // namespace daub
