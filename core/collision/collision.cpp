#include "core/collision/collision.h"

#include "core/base/expect.h"
#include "core/collision/edits/carried_edits.h"

#include <QFileInfo>

namespace daub {
namespace {

QString sourcePathFor(const QString& path)
{
    return path.isEmpty() ? path : QFileInfo(voxelHeaderPath(path)).absoluteFilePath();
}

/// Switches to `voxels`, and carries the edits over. `newFromOld` maps the old file's space to the new one's.
Collision withEditsCarriedTo(Collision collision, const VoxelFile& voxels, const QString& path,
                             const glm::dmat4& newFromOld)
{
    const VoxelEdits edits = collision.edits.empty()
                                 ? VoxelEdits()
                                 : carriedEdits(collision.edits, *collision.file.voxels, *voxels.voxels, newFromOld);
    collision.file = voxels;
    collision.sourcePath = sourcePathFor(path);
    collision.clearEdits();
    collision.addEdits(edits);
    return collision;
}

} // namespace

VoxelPlacement Collision::scanPlacement() const
{
    VoxelPlacement ofScan = recipe ? recipe->placement : placement;
    ofScan.isTurned = false;
    return ofScan;
}

void Collision::addEdits(const VoxelEdits& more)
{
    if (more.empty())
        return;
    VoxelEdits all = edits;
    all.insert(all.end(), more.begin(), more.end());
    checkEditsFit(*file.voxels, all);
    editedVoxels = edited(*voxels(), more);
    edits = std::move(all);
}

void Collision::replaceEdits(const VoxelEdits& all)
{
    Collision changed = *this;
    changed.clearEdits();
    changed.addEdits(all);
    *this = std::move(changed);
}

void Collision::clearEdits()
{
    edits.clear();
    editedVoxels.reset();
}

void Collision::removeGoal(std::size_t goal)
{
    DAUB_EXPECT(goal < audit.goals.size());
    audit.goals.erase(audit.goals.begin() + std::ptrdiff_t(goal));
    for (std::vector<KnownFinding>* list : {&accepted, &notes}) {
        for (KnownFinding& known : *list) {
            std::erase(known.goals, goal);
            for (std::size_t& other : known.goals)
                other -= other > goal ? 1 : 0;
        }
    }
}

bool Collision::isOwnFile(const VoxelFile& voxels, const QString& path) const
{
    if (!hasVoxels() || !voxels.voxels)
        return false;
    const QFileInfo own(sourcePath);
    const QFileInfo given(sourcePathFor(path));
    return (own.exists() ? given == own : !path.isEmpty() && given.filePath() == own.filePath()) ||
           voxels.hasSameVoxelsAs(file);
}

void Collision::setVoxels(const VoxelFile& voxels, const QString& path)
{
    if (isOwnFile(voxels, path))
        replaceVoxels(voxels, path);
    else
        startWithVoxels(voxels, path);
}

void Collision::startWithVoxels(const VoxelFile& voxels, const QString& path)
{
    const bool keepsScanInPlace = !scanPath.isEmpty() && (!hasVoxels() || !voxels.voxels);
    placement = keepsScanInPlace ? scanPlacement() : VoxelPlacement();
    placement.isTurned = voxels.isInSplatSpace();
    clearEdits();
    file = voxels;
    sourcePath = sourcePathFor(path);
    build.reset();
    recipe.reset();
}

void Collision::replaceVoxels(const VoxelFile& voxels, const QString& path)
{
    const bool changesSpace = voxels.isInSplatSpace() != file.isInSplatSpace();
    const bool isSame = voxels.hasSameVoxelsAs(file);
    *this = withEditsCarriedTo(*this, voxels, path, VoxelPlacement{.isTurned = changesSpace}.worldFromFile());
    placement.isTurned = placement.isTurned != changesSpace;
    if (!isSame) {
        build.reset();
        recipe.reset();
    }
}

void Collision::setBuiltVoxels(const VoxelFile& voxels, const QString& path, const VoxelBuild& how)
{
    *this = withEditsCarriedTo(*this, voxels, path, placement.worldFromFile());
    placement = {};
    build = how;
    recipe.reset();
}

void Collision::setScanVoxels(const VoxelFile& voxels, const ScanRecipe& how)
{
    const glm::dmat4 motion = how.placement == scanPlacement()
                                  ? glm::dmat4(1)
                                  : how.placement.worldFromFile() * glm::inverse(worldFromScan());
    *this = withEditsCarriedTo(*this, voxels, {}, motion * placement.worldFromFile());
    placement = {};
    build.reset();
    recipe = how;
    const auto carry = [&](glm::dvec3& point) { point = transformPoint(motion, point); };
    if (audit.spawn)
        carry(*audit.spawn);
    std::ranges::for_each(audit.goals, carry, &Goal::position);
    std::ranges::for_each(probes, carry, &Probe::origin);
    std::ranges::for_each(probes, carry, &Probe::target);
    for (std::vector<KnownFinding>* list : {&accepted, &notes})
        for (KnownFinding& known : *list)
            known.place = transformBox(motion, known.place);
}

} // namespace daub
