#pragma once

#include "core/collision/collision.h"
#include "core/collision/player/walkable_floor.h"
#include "widgets/render/frame/frame.h"
#include "widgets/render/frame/pass.h"
#include "widgets/render/gl/program.h"
#include "widgets/render/voxels/voxel_pass.h"

namespace daub {

/// Tints the walkable floor, over the level and the voxels.
class FloorPass : public Pass {
public:
    /// The `voxels` pass must run before this one.
    explicit FloorPass(const VoxelPass& voxels) : m_voxels(voxels) {}

private:
    void draw(const Frame& frame) override;
    void upload(const WalkableFloor& floor);

    const VoxelPass& m_voxels;
    std::weak_ptr<const WalkableFloor> m_uploaded;
    std::optional<Program> m_program;
    GlVertexArray m_array;
    GlBuffer m_vertices;
    GLsizei m_vertexCount = 0;
};

} // namespace daub
