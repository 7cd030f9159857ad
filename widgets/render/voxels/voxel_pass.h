#pragma once

#include "core/collision/collision.h"
#include "widgets/render/frame/frame.h"
#include "widgets/render/frame/pass.h"
#include "widgets/render/gl/program.h"
#include "widgets/render/voxels/voxel_texture.h"

namespace daub {

/// Ray-marches the voxels over a picture, in which they and the level hide each other.
class VoxelPass : public Pass {
public:
    VoxelPass();

    VolumeLimits& limits() { return m_limits; }
    /// How many times the last voxels drawn were halved to fit the GPU.
    int coarsening() const { return m_texture ? m_texture->coarsening() : 0; }

private:
    void draw(const Frame& frame) override;
    VolumeLimits m_limits;
    std::weak_ptr<const VoxelOccupancy> m_uploaded;
    std::optional<VoxelTexture> m_texture;
    std::map<QByteArray, Program> m_programs; ///< Keyed by their defines.
    GlVertexArray m_noVertices;
};

} // namespace daub
