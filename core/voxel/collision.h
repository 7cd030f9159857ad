#pragma once

#include "core/base/id.h"
#include "core/voxel/capsule.h"
#include "core/voxel/placed_voxels.h"
#include "core/voxel/voxel_edits.h"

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
    /// Without a maximum distance a ray goes on for ever. A capsule stops at its target, and so does a ray that
    /// expects a clear way there.
    double reach() const
    {
        return maxDistance.value_or(endsAtTarget() ? glm::distance(origin, target)
                                                   : std::numeric_limits<double>::infinity());
    }
    bool endsAtTarget() const { return capsule || expectation == Expectation::Clear; }
};

struct Goal {
    glm::dvec3 position{};
    QString name; ///< With none it goes by its number.

    bool operator==(const Goal&) const = default;
};

/// What a finding is known by from one audit to the next.
struct KnownFinding {
    QString kind;
    Box3 place;
    std::vector<std::size_t> goals;
    QString probe;
    bool needsJump = false;

    bool operator==(const KnownFinding&) const = default;
};

/// What the audit is asked. The spawn and the goals are anywhere above their floors.
struct AuditSetup {
    static constexpr double minTolerance = 0.01;
    static constexpr double maxTolerance = 10;

    Player player;
    std::optional<glm::dvec3> spawn;
    std::vector<Goal> goals;
    double tolerance = 0.1; ///< How far mesh and voxels may lie apart, in metres.
    bool findsTraps = false;

    bool operator==(const AuditSetup&) const = default;

    /// That of a project which is new in the editor.
    static AuditSetup forViewer() { return {.player = Player::viewer(), .findsTraps = true}; }
};

/// A project's voxels, and all that is asked of them. A copy is cheap.
struct Collision {
    VoxelFile file;     ///< Its voxels are null if there are none.
    QString sourcePath; ///< Of the .json. Empty for voxels that were never in a file.
    VoxelPlacement placement;
    std::vector<Probe> probes;
    AuditSetup audit;
    std::vector<KnownFinding> accepted;
    QString scanPath; ///< Of the Gaussian splats that the voxels belong to. They are not held.
    // Only the functions below set these two.
    VoxelEdits edits;
    VoxelsPtr editedVoxels; ///< Null without edits.

    bool operator==(const Collision&) const = default;

    bool hasVoxels() const { return file.voxels != nullptr; }
    /// With the edits.
    const VoxelsPtr& voxels() const { return editedVoxels ? editedVoxels : file.voxels; }
    PlacedVoxels placed() const { return {voxels(), placement}; }
    /// The scan is read into the space of version 1.1, and from there it is placed as the voxels are.
    glm::dmat4 worldFromScan() const;
    /// Throws if they pass a limit, and then changes nothing.
    void addEdits(const VoxelEdits& more);
    void clearEdits();
    /// The accepted findings go on naming the same goals.
    void removeGoal(std::size_t goal);
    /// Takes other voxels. The placement and the edits stay if they come from the same file as before.
    void setVoxels(const VoxelFile& voxels, const QString& path);
    /// Takes voxels that were built from the level, and so already lie in their place.
    void setBuiltVoxels(const VoxelFile& voxels, const QString& path);
    /// Takes a newer version of the voxels, wherever it comes from.
    void replaceVoxels(const VoxelFile& voxels);
};

} // namespace daub
