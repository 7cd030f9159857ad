#pragma once

#include "core/base/id.h"
#include "core/level/surface.h"
#include "core/voxel/capsule.h"
#include "core/voxel/placed_voxels.h"
#include "core/voxel/voxel_edits.h"

#include <set>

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

struct PlayerPreset {
    Player player;
    bool findsTraps = false;
};

inline constexpr std::array playerPresetNames{"viewer", "walker"};

/// In the order of their names.
inline std::array<PlayerPreset, playerPresetNames.size()> playerPresets()
{
    return {{{Player::viewer(), true}, {Player::walker(), false}}};
}

/// What the audit is asked. The spawn and the goals are anywhere above their floors.
struct AuditSetup {
    static constexpr double minTolerance = 0.01;
    static constexpr double maxTolerance = 10;

    Player player = Player::viewer();
    std::optional<glm::dvec3> spawn;
    std::vector<Goal> goals;
    double tolerance = 0.1; ///< How far mesh and voxels may lie apart, in metres.
    bool findsTraps = true;

    bool operator==(const AuditSetup&) const = default;

    /// Takes that player, with the checks that suit it.
    void choose(const PlayerPreset& preset)
    {
        player = preset.player;
        findsTraps = preset.findsTraps;
    }
};

/// How voxels were built from the project's level, so that they can be built again when it changes.
struct VoxelBuild {
    std::set<SurfaceId> leftOut;

    bool operator==(const VoxelBuild&) const = default;
};

/// A project's voxels, and all that is asked of them. A copy is cheap.
struct Collision {
    VoxelFile file;     ///< Its voxels are null if there are none.
    QString sourcePath; ///< Of the .json. Empty for voxels that are in no file.
    VoxelPlacement placement;
    std::vector<Probe> probes;
    AuditSetup audit;
    std::vector<KnownFinding> accepted;
    QString scanPath;                ///< Of the Gaussian splats that the voxels belong to. They are not held.
    std::optional<VoxelBuild> build; ///< None unless the voxels are known to be built from the level.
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
    /// Whether these are the project's own voxels: they come from its file, or are the same as its copy. A name proves
    /// nothing, since an export, which has the edits in it already, often has the name of its source.
    bool isOwnFile(const VoxelFile& voxels, const QString& path) const;

    // `path` is the file that the voxels are in, if any. If the edits do not fit, these throw and change nothing.

    /// Takes the project's own voxels as replaceVoxels does, and any others as startWithVoxels does.
    void setVoxels(const VoxelFile& voxels, const QString& path);
    /// Takes other voxels, or none, with no edits. They lie as their file says, unless they join a scan that is placed.
    void startWithVoxels(const VoxelFile& voxels, const QString& path);
    /// Takes a newer version of the voxels. The placement stays, and the edits are repeated.
    void replaceVoxels(const VoxelFile& voxels, const QString& path);
    /// Takes voxels that were built from the level, and so need no placement. The edits stay where they are in the
    /// world.
    void setBuiltVoxels(const VoxelFile& voxels, const QString& path, const VoxelBuild& how);
};

} // namespace daub
