#include "core/voxel/collision.h"

#include "core/base/overloaded.h"

#include <QFileInfo>

namespace daub {
namespace {

/// By 180° about Z, as from one version's space to the other's.
void turnOver(VoxelEdit& edit)
{
    const glm::dvec3 turn(-1, -1, 1);
    std::visit(Overloaded{[&](Box3& box) {
                              box = {glm::min(box.min * turn, box.max * turn),
                                     glm::max(box.min * turn, box.max * turn)};
                          },
                          [&](Ball& ball) { ball.centre *= turn; },
                          [&](Triangle3& corners) {
                              for (glm::dvec3& corner : corners)
                                  corner *= turn;
                          },
                          [&](IslandSeed& seed) { seed.point *= turn; }},
               edit.shape);
}

} // namespace

glm::dmat4 Collision::worldFromScan() const
{
    VoxelPlacement ofScan = placement;
    ofScan.isTurned = false;
    return ofScan.worldFromFile();
}

void Collision::addEdits(const VoxelEdits& more)
{
    if (more.empty())
        return;
    VoxelEdits all = edits;
    all.insert(all.end(), more.begin(), more.end());
    checkEditsFit(*voxels(), all);
    editedVoxels = edited(*voxels(), more);
    edits = std::move(all);
}

void Collision::clearEdits()
{
    edits.clear();
    editedVoxels.reset();
}

void Collision::removeGoal(std::size_t goal)
{
    audit.goals.erase(audit.goals.begin() + std::ptrdiff_t(goal));
    for (KnownFinding& known : accepted) {
        std::erase(known.goals, goal);
        for (std::size_t& other : known.goals)
            other -= other > goal ? 1 : 0;
    }
}

void Collision::setVoxels(const VoxelFile& voxels, const QString& path)
{
    const QString header = path.isEmpty() ? path : QFileInfo(voxelHeaderPath(path)).absoluteFilePath();
    if (!header.isEmpty() && header == sourcePath) {
        replaceVoxels(voxels);
        return;
    }
    placement = {.isTurned = voxels.isInSplatSpace()};
    clearEdits();
    file = voxels;
    sourcePath = header;
}

void Collision::setBuiltVoxels(const VoxelFile& voxels, const QString& path)
{
    setVoxels(voxels, path);
    if (std::exchange(placement, {}) != VoxelPlacement())
        clearEdits();
}

void Collision::replaceVoxels(const VoxelFile& voxels)
{
    VoxelEdits replayed = edits;
    if (voxels.isInSplatSpace() != file.isInSplatSpace()) {
        placement.isTurned = !placement.isTurned;
        std::ranges::for_each(replayed, turnOver);
    }
    file = voxels;
    clearEdits();
    addEdits(replayed);
}

} // namespace daub
