#pragma once

#include "core/base/id.h"
#include "core/voxel/capsule.h"
#include "core/voxel/placed_voxels.h"

namespace daub {

enum class Expectation { None, Hit, Clear };
inline constexpr std::array expectationNames{"none", "hit", "clear"};

using ProbeId = Id<struct ProbeTag>;

/// A pinned question to the voxels: a ray, or the centre of a capsule, from `origin` through `target`.
struct Probe {
    QString name;
    glm::dvec3 origin{0};
    glm::dvec3 target{0, -1, 0};
    std::optional<double> maxDistance;
    std::optional<Capsule> capsule;
    Expectation expectation = Expectation::None;
    ProbeId id = ProbeId::unique(); ///< It is not saved.

    bool operator==(const Probe&) const = default;

    Ray ray() const { return {origin, unitOr(target - origin, {})}; }
    /// Without a maximum distance a ray goes on for ever, and a capsule stops at its target.
    double reach() const
    {
        return maxDistance.value_or(capsule ? glm::distance(origin, target) : std::numeric_limits<double>::infinity());
    }
};

/// What the audit is asked. The spawn and the goals are anywhere above their floors.
struct AuditSetup {
    static constexpr double minTolerance = 0.01;
    static constexpr double maxTolerance = 10;

    Player player;
    std::optional<glm::dvec3> spawn;
    std::vector<glm::dvec3> goals;
    double tolerance = 0.1; ///< How far mesh and voxels may lie apart, in metres.

    bool operator==(const AuditSetup&) const = default;
};

/// A project's voxels, and all that is asked of them. A copy is cheap.
struct Collision {
    VoxelFile file;     ///< Its voxels are null if there are none.
    QString sourcePath; ///< Of the .json. Empty for voxels that were never in a file.
    VoxelPlacement placement;
    std::vector<Probe> probes;
    AuditSetup audit;

    bool operator==(const Collision&) const = default;

    bool hasVoxels() const { return file.voxels != nullptr; }
    PlacedVoxels placed() const { return {file.voxels, placement}; }

    /// Takes other voxels. The placement stays if they come from the same file as before.
    void setVoxels(const VoxelFile& voxels, const QString& path);
    /// Takes voxels that were built from the level, and so already lie in their place.
    void setBuiltVoxels(const VoxelFile& voxels, const QString& path);
};

} // namespace daub
