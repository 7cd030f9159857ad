#include "editor/collision/clip_drag.h"

#include "editor/collision/probe_display.h"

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
        const glm::dvec3 handle = clipHandle(voxels, *m_state.voxels, m_side);
        const glm::dvec3 along = voxels.rotation()[axis];
        // The point of the axis that is nearest to the pointer's ray.
        const Ray ray = pointer.ray();
        const glm::dvec3 across = along - ray.direction * glm::dot(along, ray.direction);
        if (glm::dot(across, across) < 1e-3)
            return;
        const glm::dvec3 place = handle + along * glm::dot(ray.origin - handle, across) / glm::dot(across, across);
        const double share = voxels.toGrid(place)[axis] / std::max(voxels.voxels().gridSize()[axis], 1);
        m_state.voxels.change([&](VoxelDisplay& display) {
            Box3& clip = display.clip;
            if (m_side < 3)
                clip.min[axis] = std::clamp(share, 0.0, clip.max[axis]);
            else
                clip.max[axis] = std::clamp(share, clip.min[axis], 1.0);
        });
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
