#pragma once

#include "core/collision/audit/setup/audit_setup.h"
#include "core/collision/audit/setup/known_finding.h"
#include "core/collision/audit/setup/probe.h"
#include "core/collision/build/scan_recipe.h"
#include "core/collision/edits/voxel_edits.h"
#include "core/collision/voxels/placed_voxels.h"
#include "core/level/surface.h"

#include <set>

namespace daub {

/// How voxels were built from the project's level, so that they can be built again when it changes.
struct VoxelBuild {
    std::set<SurfaceId> leftOut;

    bool operator==(const VoxelBuild&) const = default;
};

/// A project's voxels, with their placement, edits, probes and audit settings. A copy is cheap.
struct Collision {
    VoxelFile file;     ///< The voxels without edits. `file.voxels` is null if there are none.
    QString sourcePath; ///< The path of the .voxel.json. Empty for voxels that are in no file.
    VoxelPlacement placement;
    std::vector<Probe> probes;
    AuditSetup audit;
    std::vector<KnownFinding> accepted;
    std::vector<KnownFinding> notes;
    QString scanPath;                ///< The path of the Gaussian splat scan that the voxels belong to.
    std::optional<VoxelBuild> build; ///< None unless the voxels are known to be built from the level.
    /// None unless the voxels are built from the scan. They then need no `placement`, and the scan has its own.
    std::optional<ScanRecipe> recipe;
    // Only the member functions may set `edits` and `editedVoxels`.
    VoxelEdits edits;
    VoxelsPtr editedVoxels; ///< The voxels with the edits applied. Null if there are no edits.

    bool operator==(const Collision&) const = default;

    bool hasVoxels() const { return file.voxels != nullptr; }
    /// The voxels with the edits applied.
    const VoxelsPtr& voxels() const { return editedVoxels ? editedVoxels : file.voxels; }
    PlacedVoxels placed() const { return {voxels(), placement}; }
    /// The recipe's, or else that of the voxels without `isTurned`, as a scan is read into the space of format 1.1.
    VoxelPlacement scanPlacement() const;
    glm::dmat4 worldFromScan() const { return scanPlacement().worldFromFile(); }
    /// Appends and applies edits. If they exceed a limit, throws and changes nothing.
    void addEdits(const VoxelEdits& more);
    /// Like addEdits, but `all` take the place of the earlier edits.
    void replaceEdits(const VoxelEdits& all);
    void clearEdits();
    /// Removes a goal, and renumbers the goals that known findings refer to.
    void removeGoal(std::size_t goal);
    /// Whether `voxels` are the project's own: they come from its source file, or equal its copy. A matching file name
    /// is not enough, since an export, which already contains the edits, often has the name of its source.
    bool isOwnFile(const VoxelFile& voxels, const QString& path) const;

    // `path` is the file that the voxels are in, if any. If the edits do not fit, these throw and change nothing.

    /// Calls replaceVoxels if isOwnFile is true, and otherwise startWithVoxels.
    void setVoxels(const VoxelFile& voxels, const QString& path);
    /// Switches to other voxels, or none, and clears the edits. The placement is reset unless a placed scan needs it.
    void startWithVoxels(const VoxelFile& voxels, const QString& path);
    /// Switches to a newer version of the voxels. The placement stays, and the edits are applied again.
    void replaceVoxels(const VoxelFile& voxels, const QString& path);
    /// Switches to voxels that were built from the level, and so need no placement. The edits keep their world
    /// positions.
    void setBuiltVoxels(const VoxelFile& voxels, const QString& path, const VoxelBuild& how);
    /// Switches to voxels that were built from the scan. The edits keep their places on the scan.
    void setScanVoxels(const VoxelFile& voxels, const ScanRecipe& how);
};

} // namespace daub
